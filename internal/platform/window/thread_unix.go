//go:build unix

package window

// #include <pthread.h>
import "C"

// Packages are initialised on the main thread.
var mainThread = C.pthread_self()

func onMainThread() bool { return C.pthread_equal(mainThread, C.pthread_self()) != 0 }

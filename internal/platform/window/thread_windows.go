package window

import "golang.org/x/sys/windows"

// Packages are initialised on the main thread.
var mainThread = windows.GetCurrentThreadId()

func onMainThread() bool { return windows.GetCurrentThreadId() == mainThread }

package gpu

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

import "runtime/debug"

// ReturnMemory hands the system what Go and the driver no longer use. GNU's C library keeps the driver's otherwise, and
// the holes that each level's buffers leave there add up.
func ReturnMemory() {
	debug.FreeOSMemory()
	C.trim()
}

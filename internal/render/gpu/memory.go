package gpu

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
static void mapFrom(int size) { mallopt(M_MMAP_THRESHOLD, size); mallopt(M_TRIM_THRESHOLD, 64 << 20); }
#else
static void trim(void) {}
static void mapFrom(int size) {}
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

// inFreshPages has the C library take new pages for blocks of 32 kB while something runs. Mesa keeps dozens of those
// for each shader and fills little of each, and a new page takes no memory until it is written to. In play that would be slow.
func inFreshPages(run func() error) error {
	const slab, buffer = 32000, 2 << 20 // bytes
	C.mapFrom(slab)
	defer C.mapFrom(buffer)
	return run()
}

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

// ReturnDriverMemory hands the system what the driver has freed. GNU's C library keeps it otherwise, and the holes that
// each level's buffers leave there add up.
func ReturnDriverMemory() { C.trim() }

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void quiet(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// quietDriver stops ALSA from printing a dozen lines about each device that it cannot open.
func quietDriver() { C.quiet() }

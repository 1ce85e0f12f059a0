package speaker

/*
#cgo pkg-config: alsa
#cgo LDFLAGS: -ldl
#include <alsa/asoundlib.h>
#include <dlfcn.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void ignoreJack(const char *message) {}

static void quiet(void) {
	snd_lib_error_set_handler(ignore);
	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
	void (*setHandler)(void (*)(const char *)) = jack ? dlsym(jack, "jack_set_error_function") : NULL;
	if (setHandler) setHandler(ignoreJack);
}
*/
import "C"

// quietDriver stops ALSA, and the JACK library that one of its plugins loads, from printing about each device that
// they cannot open.
func quietDriver() { C.quiet() }

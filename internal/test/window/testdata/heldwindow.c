// Preloaded, this holds the game inside glfwPollEvents for as long as the file $HELD_WINDOW exists, as Windows does
// while a window is dragged. It writes to that file to say that it is holding.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

int XPending(void *display) {
	static int (*pending)(void *);
	if (!pending) pending = dlsym(RTLD_NEXT, "XPending");
	const char *flag = getenv("HELD_WINDOW");
	while (truncate(flag, 1) == 0) usleep(10000);
	return pending(display);
}

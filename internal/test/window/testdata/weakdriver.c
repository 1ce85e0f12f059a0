// Preloaded, this makes the graphics driver fail to allocate some framebuffers, as one that is short of memory does.
// WEAK_DRIVER lists what fails: "multisample", "depth" (of every offscreen picture) and "shadow".
#define _GNU_SOURCE
#include <GL/glx.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef void (*Function)(void);

static Function real(const char *name) {
    Function (*lookUp)(const char *) = dlsym(RTLD_NEXT, "glXGetProcAddress");
    return lookUp(name);
}

static int fails(const char *what) { return strstr(getenv("WEAK_DRIVER"), what) != NULL; }

static void renderbufferStorage(GLenum target, GLsizei samples, GLenum format, GLsizei width, GLsizei height) {
    if (fails("depth") || (samples > 0 && fails("multisample"))) return;
    ((__typeof__(&renderbufferStorage))real("glRenderbufferStorageMultisample"))(target, samples, format, width, height);
}

static void texImage(GLenum target, GLint level, GLint format, GLsizei width, GLsizei height, GLint border,
                     GLenum channels, GLenum type, const void *texels) {
    if (channels == GL_DEPTH_COMPONENT && fails(format == GL_DEPTH_COMPONENT16 ? "shadow" : "depth")) return;
    ((__typeof__(&texImage))real("glTexImage2D"))(target, level, format, width, height, border, channels, type, texels);
}

Function glXGetProcAddress(const GLubyte *name) {
    if (!strcmp((const char *)name, "glRenderbufferStorageMultisample")) return (Function)renderbufferStorage;
    if (!strcmp((const char *)name, "glTexImage2D")) return (Function)texImage;
    return real((const char *)name);
}

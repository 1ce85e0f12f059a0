/*
 * virtualpad: virtual Xbox 360 pads for testing GLFW 3.3 programs on Linux.
 *
 * Loaded with LD_PRELOAD, it points the process's view of /dev/input at a
 * private temporary folder. A plugged pad is an empty file named eventN there,
 * so GLFW's own directory scan and inotify watch find it; ioctl() and read()
 * on that file are answered the way the kernel's xpad driver would.
 *
 * Commands come from the FIFO or file named by $VIRTUALPAD, one a line, and
 * are applied whenever GLFW polls, so there is no thread and no timing race:
 *
 *   N plug | N unplug                     N is 0 to 7
 *   N axis lx|ly|rx|ry V                  -1 to 1; y is positive downwards
 *   N axis lt|rt V                        0 to 1
 *   N button NAME 0|1                     a b x y lb rb ls rs back start guide up down left right
 *   N tap NAME                            down for exactly one frame, after any earlier taps
 *
 * Variables make pad N pose as another device:
 *
 *   PADN_ID="3 045e 0b12 0517"            bus, vendor, product and version; adds the buttons k0 to k4
 *   PADN_NAME, PADN_SERIAL, PADN_PORT     what EVIOCGNAME, EVIOCGUNIQ and EVIOCGPHYS answer
 *   PADN_ONLY="lx ly a"                   the controls that it has, which may include touch, tool and letter
 *
 * Each rumble that is played adds "N HEAVY LIGHT MILLISECONDS" to the file $VIRTUALPAD_RUMBLE.
 *
 * Without $VIRTUALPAD every call passes straight through.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE /* its inline open() and read() would clash with ours */
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define COUNT(a) ((int)(sizeof(a) / sizeof *(a)))
/* The C library's version of a function that this file replaces. */
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define INPUT_DIR "/dev/input"
enum { MAX_PADS = 8, QUEUE = 256 };

/* Every control of the pad. "sign" is the direction of a d-pad button. */
static const struct control { const char *kind, *name; int type, code, min, max, sign; } controls[] = {
#define KEY(name, code) {"button", name, EV_KEY, code, 0, 1, 1}
#define HAT(name, code, sign) {"button", name, EV_ABS, code, -1, 1, sign}
#define AXIS(name, code, min, max) {"axis", name, EV_ABS, code, min, max, 0}
    KEY("a", BTN_A), KEY("b", BTN_B), KEY("x", BTN_X), KEY("y", BTN_Y),
    KEY("lb", BTN_TL), KEY("rb", BTN_TR), KEY("ls", BTN_THUMBL), KEY("rs", BTN_THUMBR),
    KEY("back", BTN_SELECT), KEY("start", BTN_START), KEY("guide", BTN_MODE),
    KEY("k0", BTN_TRIGGER_HAPPY1), KEY("k1", BTN_TRIGGER_HAPPY2), KEY("k2", BTN_TRIGGER_HAPPY3),
    KEY("k3", BTN_TRIGGER_HAPPY4), KEY("k4", BTN_TRIGGER_HAPPY5),
    KEY("touch", BTN_TOUCH), KEY("tool", BTN_TOOL_FINGER), KEY("letter", KEY_A),
    HAT("left", ABS_HAT0X, -1), HAT("right", ABS_HAT0X, 1),
    HAT("up", ABS_HAT0Y, -1), HAT("down", ABS_HAT0Y, 1),
    AXIS("lx", ABS_X, -32768, 32767), AXIS("ly", ABS_Y, -32768, 32767),
    AXIS("rx", ABS_RX, -32768, 32767), AXIS("ry", ABS_RY, -32768, 32767),
    AXIS("lt", ABS_Z, 0, 255), AXIS("rt", ABS_RZ, 0, 255),
};

static struct pad {
    int plugged;
    int fd;    /* the descriptor GLFW holds, or 0 */
    int stale; /* fd predates an unplug, so reading it gives ENODEV */
    int abs[ABS_CNT];
    struct input_event queue[QUEUE];
    unsigned head, tail;
    const struct control *taps[QUEUE];
    unsigned taps_done, taps_asked;
    int tap_down;
    int polled;              /* since the last tap went down or up */
    struct ff_effect effect; /* the one that it has room for */
    int effect_fd;           /* the descriptor that uploaded it, or 0 */
} pads[MAX_PADS];

static char folder[PATH_MAX - 32]; /* stands in for /dev/input; "" until started */
static pid_t owner;                /* the process that made the folder */
static int command_fd = -1, watch_fd = -1;

static const char *node_path(int n) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/event%d", folder, n);
    return path;
}

static struct pad *pad_of(int fd) {
    for (int n = 0; fd > 0 && n < MAX_PADS; n++)
        if (pads[n].fd == fd) return &pads[n];
    return NULL;
}

static void set_plugged(int n, int plugged) {
    struct pad *p = &pads[n];
    if (p->plugged == plugged) return;
    *p = (struct pad){.plugged = plugged, .fd = p->fd, .stale = p->fd != 0};
    if (plugged) close(creat(node_path(n), 0600));
    else unlink(node_path(n));
}

/* Queues a change; returns 0 if the program has left too many unread. */
static int set_control(struct pad *p, const struct control *c, double v) {
    int value = c->sign ? (v != 0) * c->sign : v < 0 ? (int)(-v * c->min - .5) : (int)(v * c->max + .5);
    if (c->type == EV_ABS) {
        /* Releasing one d-pad button must not release its opposite. */
        if (c->sign && !value && p->abs[c->code] != c->sign) return 1;
        p->abs[c->code] = value;
    } else {
        if (p->tail - p->head == QUEUE) return 0;
        p->queue[p->tail++ % QUEUE] = (struct input_event){.type = EV_KEY, .code = c->code, .value = value};
    }
    return 1;
}

/* Runs as GLFW looks for events, before a frame's polls: presses or releases the next tap. */
static void advance_taps(struct pad *p) {
    if (p->taps_done == p->taps_asked || !p->polled) return;
    p->polled = 0;
    p->tap_down = !p->tap_down;
    set_control(p, p->taps[p->taps_done % QUEUE], p->tap_down);
    p->taps_done += !p->tap_down;
}

/* Applies one command line; returns 0 if it is not valid. */
static int apply(const char *line) {
    int n;
    char verb[16], name[16], extra;
    double v;
    int fields = sscanf(line, "%d %15s %15s %lf %c", &n, verb, name, &v, &extra);
    if (fields < 2 || n < 0 || n >= MAX_PADS) return 0;
    int tap = fields == 3 && !strcmp(verb, "tap");
    if (fields == 2 && (!strcmp(verb, "plug") || !strcmp(verb, "unplug"))) {
        set_plugged(n, verb[0] == 'p');
        return 1;
    }
    if ((fields != 4 && !tap) || !pads[n].plugged) return 0;
    for (const struct control *c = controls; c < controls + COUNT(controls); c++) {
        if (tap && c->sign && !strcmp(c->name, name) && pads[n].taps_asked - pads[n].taps_done < QUEUE) {
            pads[n].taps[pads[n].taps_asked++ % QUEUE] = c;
            return 1;
        }
        if (tap) continue;
        if (strcmp(c->kind, verb) || strcmp(c->name, name)) continue;
        int in_range = c->sign ? v == 0 || v == 1 : v <= 1 && v >= (c->min ? -1 : 0);
        return in_range && set_control(&pads[n], c, v);
    }
    return 0;
}

/* Applies every complete line that has arrived since the last call. */
static void pump(void) {
    static char line[128];
    static size_t len;
    char buf[512];
    for (ssize_t got; (got = REAL(read)(command_fd, buf, sizeof buf)) > 0;)
        for (ssize_t i = 0; i < got; i++) {
            if (buf[i] != '\n') {
                if (len < sizeof line - 1) line[len++] = buf[i];
                continue;
            }
            line[len] = 0;
            if (len && line[0] != '#' && (len == sizeof line - 1 || !apply(line)))
                fprintf(stderr, "virtualpad: ignored: %s\n", line);
            len = 0;
        }
}

/* Reports whether path is /dev/input and is being faked; starts on first use. */
static int is_faked_dir(const char *path) {
    if (strcmp(path, INPUT_DIR)) return 0;
    if (*folder) return 1;
    const char *source = getenv("VIRTUALPAD"), *tmp = getenv("TMPDIR");
    if (!source) return 0;
    snprintf(folder, sizeof folder, "%s/virtualpad-XXXXXX", tmp && *tmp ? tmp : "/tmp");
    command_fd = REAL(open)(source, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (command_fd < 0 || !mkdtemp(folder)) {
        fprintf(stderr, "virtualpad: %s: %s\n", command_fd < 0 ? source : folder, strerror(errno));
        _exit(125);
    }
    owner = getpid();
    pump(); /* pads plugged by now are present from the start */
    return 1;
}

/* Runs when GLFW ends its watch, since Go programs exit without C destructors. */
static void stop(void) {
    for (int n = 0; n < MAX_PADS; n++) set_plugged(n, 0);
    rmdir(folder);
    REAL(close)(command_fd);
    *folder = 0;
    command_fd = watch_fd = -1;
}

DIR *opendir(const char *path) { return REAL(opendir)(is_faked_dir(path) ? folder : path); }

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
    if (is_faked_dir(path)) watch_fd = fd, path = folder;
    return REAL(inotify_add_watch)(fd, path, mask);
}

int open(const char *path, int flags, ...) {
    va_list args;
    va_start(args, flags);
    mode_t mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(args, mode_t) : 0;
    va_end(args);
    int n;
    if (!*folder || sscanf(path, INPUT_DIR "/event%d", &n) != 1) return REAL(open)(path, flags, mode);
    if (n < 0 || n >= MAX_PADS) return errno = ENOENT, -1;
    int fd = REAL(open)(node_path(n), O_RDONLY | O_CLOEXEC);
    if (fd > 0) pads[n].fd = fd, pads[n].stale = 0;
    return fd;
}

int close(int fd) {
    struct pad *p = pad_of(fd);
    if (p) p->fd = 0;
    if (fd >= 0 && fd == watch_fd && owner == getpid()) stop();
    return REAL(close)(fd);
}

ssize_t read(int fd, void *buf, size_t size) {
    static int reported; /* this round of reads has had its SYN_REPORT */
    struct pad *p = pad_of(fd);
    if (p || (fd >= 0 && fd == watch_fd)) pump();
    for (int n = 0; fd >= 0 && fd == watch_fd && n < MAX_PADS; n++) advance_taps(&pads[n]);
    if (!p) return REAL(read)(fd, buf, size);
    if (p->stale) return reported = 0, errno = ENODEV, -1;
    struct input_event event = {.type = EV_SYN, .code = SYN_REPORT};
    if (size < sizeof event) return errno = EINVAL, -1;
    /* Buttons first, then one SYN_REPORT, on which GLFW re-reads every axis. */
    if (p->head != p->tail) event = p->queue[p->head++ % QUEUE];
    else if (!(reported = !reported)) return p->polled = 1, errno = EAGAIN, -1;
    memcpy(buf, &event, sizeof event);
    return sizeof event;
}

/* Returns the variable PADn_WHAT, with which pad n poses as another device, or NULL. */
static const char *pose(const struct pad *p, const char *what) {
    char key[32];
    snprintf(key, sizeof key, "PAD%d_%s", (int)(p - pads), what);
    return getenv(key);
}

static int has(const struct pad *p, const struct control *c) {
    const char *only = pose(p, "ONLY");
    if (!only)
        return c->type != EV_KEY || (c->code >= BTN_A && c->code <= BTN_THUMBR) || (c->code >= BTN_TRIGGER_HAPPY1 && pose(p, "ID"));
    char list[256], word[16];
    snprintf(list, sizeof list, " %s ", only);
    snprintf(word, sizeof word, " %s ", c->name);
    return strstr(list, word) != NULL;
}

/* Answers the evdev queries that describe a pad. */
static int describe(const struct pad *p, unsigned long request, void *out) {
    unsigned nr = _IOC_NR(request), size = _IOC_SIZE(request);
    if (_IOC_TYPE(request) != 'E' || _IOC_DIR(request) != _IOC_READ) return errno = EINVAL, -1;
    memset(out, 0, size);
    if (request == EVIOCGID) {
        struct input_id *id = out;
        sscanf(pose(p, "ID") ?: "3 045e 028e 0114", "%hx %hx %hx %hx", &id->bustype, &id->vendor, &id->product, &id->version);
        return 0;
    }
    if (request == EVIOCGNAME(size)) return snprintf(out, size, "%s", pose(p, "NAME") ?: "Microsoft X-Box 360 pad");
    if (request == EVIOCGUNIQ(size) || request == EVIOCGPHYS(size)) {
        const char *text = pose(p, request == EVIOCGUNIQ(size) ? "SERIAL" : "PORT");
        return text ? snprintf(out, size, "%s", text) : (errno = ENOENT, -1);
    }
    if (request == EVIOCGBIT(EV_FF, size) && size > FF_RUMBLE / 8) {
        ((unsigned char *)out)[FF_RUMBLE / 8] |= 1 << FF_RUMBLE % 8;
        return 0;
    }
    int known = nr == _IOC_NR(EVIOCGBIT(EV_KEY, 0));
    for (const struct control *c = controls; c < controls + COUNT(controls); c++) {
        if (!has(p, c)) continue;
        if (c->type == EV_ABS && request == EVIOCGABS(c->code)) {
            *(struct input_absinfo *)out = (struct input_absinfo){.value = p->abs[c->code], .minimum = c->min, .maximum = c->max};
            return 0;
        }
        int bit = nr == _IOC_NR(EVIOCGBIT(0, 0)) ? c->type : nr == _IOC_NR(EVIOCGBIT(c->type, 0)) ? c->code : -1;
        if (bit < 0 || (unsigned)bit / 8 >= size) continue;
        ((unsigned char *)out)[bit / 8] |= 1 << bit % 8;
        known = 1;
    }
    return known ? 0 : (errno = EINVAL, -1);
}

/* Takes a rumble for the pad whose node fd is, however it was opened. */
static int upload(int fd, struct ff_effect *effect) {
    struct stat opened, node;
    for (int n = 0; *folder && n < MAX_PADS; n++) {
        if (fstat(fd, &opened) || stat(node_path(n), &node) || opened.st_dev != node.st_dev || opened.st_ino != node.st_ino) continue;
        if (effect->type != FF_RUMBLE || effect->id > 0) return errno = EINVAL, -1;
        if (effect->id < 0 && pads[n].effect_fd) return errno = ENOSPC, -1;
        effect->id = 0;
        pads[n].effect = *effect, pads[n].effect_fd = fd;
        return 0;
    }
    return errno = ENODEV, -1;
}

ssize_t write(int fd, const void *buf, size_t size) {
    const struct input_event *event = buf;
    for (int n = 0; fd > 0 && n < MAX_PADS; n++) {
        if (pads[n].effect_fd != fd) continue;
        if ((fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY) return errno = EBADF, -1;
        if (size != sizeof *event || event->type != EV_FF || event->code != 0) return errno = EINVAL, -1;
        const struct ff_effect *e = &pads[n].effect;
        FILE *log = event->value ? fopen(getenv("VIRTUALPAD_RUMBLE") ?: "/dev/null", "a") : NULL;
        if (log) {
            fprintf(log, "%d %d %d %d\n", n, e->u.rumble.strong_magnitude, e->u.rumble.weak_magnitude, e->replay.length);
            fclose(log);
        }
        return size;
    }
    return REAL(write)(fd, buf, size);
}

int ioctl(int fd, unsigned long request, ...) {
    va_list args;
    va_start(args, request);
    void *arg = va_arg(args, void *);
    va_end(args);
    if (request == EVIOCSFF) return upload(fd, arg);
    const struct pad *p = pad_of(fd);
    return p ? describe(p, request, arg) : REAL(ioctl)(fd, request, arg);
}

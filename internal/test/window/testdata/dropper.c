// dropper WINDOW URI drops a file on a window by the XDND protocol, as a file manager does, and waits until it is taken.
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Display *display;
static Window source, target;

static Atom atom(const char *name) { return XInternAtom(display, name, False); }

static void tell(const char *type, long a, long b, long c, long d) {
  XEvent event = {.xclient = {.type = ClientMessage, .window = target, .message_type = atom(type), .format = 32,
                              .data.l = {source, a, b, c, d}}};
  XSendEvent(display, target, False, NoEventMask, &event);
}

static void hand_over(XSelectionRequestEvent *asked, const char *uri) {
  XChangeProperty(display, asked->requestor, asked->property, asked->target, 8, PropModeReplace, (unsigned char *)uri, strlen(uri));
  XEvent event = {.xselection = {.type = SelectionNotify, .requestor = asked->requestor, .selection = asked->selection,
                                 .target = asked->target, .property = asked->property, .time = asked->time}};
  XSendEvent(display, asked->requestor, False, NoEventMask, &event);
}

int main(int argc, char **argv) {
  const long version = 5, patience = 90; // seconds
  if (argc != 3 || !(display = XOpenDisplay(NULL))) return 2;
  alarm(patience);
  target = strtoul(argv[1], NULL, 10);
  source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
  tell("XdndEnter", version << 24, atom("text/uri-list"), 0, 0);
  tell("XdndPosition", 0, 5 << 16 | 5, CurrentTime, atom("XdndActionCopy"));
  for (XEvent event;;) {
    XNextEvent(display, &event);
    if (event.type == SelectionRequest) hand_over(&event.xselectionrequest, argv[2]);
    if (event.type != ClientMessage) continue;
    if (event.xclient.message_type == atom("XdndFinished")) return 0;
    if (!(event.xclient.data.l[1] & 1)) return 1; // the window will not take it
    tell("XdndDrop", 0, CurrentTime, 0, 0);
  }
}

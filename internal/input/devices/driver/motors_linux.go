package driver

/*
#include <linux/input.h>
#include <sys/ioctl.h>
#include <unistd.h>

// play uploads a rumble under an id, or under a new one for -1, and starts it. It returns the id, or -1.
static int play(int fd, int id, __u16 heavy, __u16 light, __u16 milliseconds) {
	struct ff_effect effect = {.type = FF_RUMBLE, .id = id, .replay.length = milliseconds, .u.rumble = {heavy, light}};
	if (ioctl(fd, EVIOCSFF, &effect) < 0) return id;
	struct input_event start = {.type = EV_FF, .code = effect.id, .value = 1};
	return write(fd, &start, sizeof start) < 0 ? -1 : effect.id;
}
*/
import "C"

import (
	"os"
	"time"
)

// motors keep one effect in the kernel, which stops it on time, and removes it when the file is closed.
type motors struct {
	node   *os.File // nil if there are none
	effect C.int
}

// open opens the node again, because GLFW opens it only for reading. If that is not allowed, the pad stays still.
func (m *motors) open(path string) {
	m.node, _ = os.OpenFile(path, os.O_RDWR, 0)
	m.effect = -1
}

// Rumble runs the two motors, each from 0 to 1, for a time.
func (m *motors) Rumble(heavy, light float64, length time.Duration) {
	if m.node != nil {
		m.effect = C.play(C.int(m.node.Fd()), m.effect, C.__u16(magnitude(heavy)), C.__u16(magnitude(light)), C.__u16(length.Milliseconds()))
	}
}

func (m *motors) stop() {
	if m.node != nil {
		m.node.Close()
		m.node = nil
	}
}

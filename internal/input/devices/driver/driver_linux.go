package driver

/*
#include <linux/input.h>
#include <sys/ioctl.h>

// Go can call neither a variadic function nor a macro.
static int get_id(int fd, struct input_id *out) { return ioctl(fd, EVIOCGID, out); }
static int get_name(int fd, void *out, int size) { return ioctl(fd, EVIOCGNAME(size), out); }
static int get_serial(int fd, void *out, int size) { return ioctl(fd, EVIOCGUNIQ(size), out); }
static int get_port(int fd, void *out, int size) { return ioctl(fd, EVIOCGPHYS(size), out); }
static int get_properties(int fd, void *out, int size) { return ioctl(fd, EVIOCGPROP(size), out); }
static int get_keys(int fd, void *out, int size) { return ioctl(fd, EVIOCGBIT(EV_KEY, size), out); }
static int get_effects(int fd, void *out, int size) { return ioctl(fd, EVIOCGBIT(EV_FF, size), out); }
*/
import "C"

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"rudi-foodi/internal/input/mapping"
)

const descriptors = "/proc/self/fd"

var nodeName = regexp.MustCompile(`/event\d+$`)

// find looks among the evdev nodes that GLFW holds open. When a device arrives, its node is the only one not claimed.
// At the start GLFW numbers its joysticks in the order of their paths.
func (f *Finder) find(name string, d *Device) string {
	nodes := openNodes()
	for _, path := range slices.Sorted(maps.Keys(nodes)) {
		// GLFW cuts a long name short.
		if fd := nodes[path]; !f.claimed[path] && strings.HasPrefix(nameOf(fd), name) {
			d.describe(fd, path)
			return path
		}
	}
	return ""
}

// openNodes returns this process's descriptor for each evdev node, by its path.
func openNodes() map[string]C.int {
	nodes := map[string]C.int{}
	entries, _ := os.ReadDir(descriptors)
	for _, entry := range entries {
		path, _ := os.Readlink(filepath.Join(descriptors, entry.Name()))
		if fd, err := strconv.Atoi(entry.Name()); err == nil && nodeName.MatchString(path) {
			nodes[path] = C.int(fd)
		}
	}
	return nodes
}

// answer holds a text or a set of bits from the kernel. A query that fails leaves it empty.
type answer [256]byte

func (a *answer) buffer() unsafe.Pointer { return unsafe.Pointer(a) }
func (a *answer) text() string           { return unix.ByteSliceToString(a[:]) }

// hasAny reports whether any bit from first to last is set.
func (a *answer) hasAny(first, last int) bool {
	for bit := first; bit <= last; bit++ {
		if a[bit/8]&(1<<(bit%8)) != 0 {
			return true
		}
	}
	return false
}

func (a *answer) has(bit int) bool { return a.hasAny(bit, bit) }

const answerSize = C.int(len(answer{}))

func nameOf(fd C.int) string {
	var name answer
	C.get_name(fd, name.buffer(), answerSize)
	return name.text()
}

func (d *Device) describe(fd C.int, path string) {
	var id C.struct_input_id
	if C.get_id(fd, &id) >= 0 && id.vendor != 0 {
		d.GUID = mapping.NewGUID(uint16(id.bustype), uint16(id.vendor), uint16(id.product), uint16(id.version))
	}
	var serial, port, properties, keys, effects answer
	C.get_serial(fd, serial.buffer(), answerSize)
	C.get_port(fd, port.buffer(), answerSize)
	C.get_properties(fd, properties.buffer(), answerSize)
	C.get_keys(fd, keys.buffer(), answerSize)
	C.get_effects(fd, effects.buffer(), answerSize)

	d.Serial, d.Port = serial.text(), cmp.Or(port.text(), path)
	padButtons := keys.hasAny(C.BTN_JOYSTICK, C.BTN_THUMBR) || keys.hasAny(C.BTN_TRIGGER_HAPPY1, C.BTN_TRIGGER_HAPPY40)
	otherButtons := keys.hasAny(C.KEY_ESC, C.KEY_MICMUTE) || keys.hasAny(C.BTN_MOUSE, C.BTN_TASK) ||
		keys.hasAny(C.BTN_DIGI, C.BTN_TOOL_QUADTAP)
	d.NoPad = !padButtons && (otherButtons || properties.has(C.INPUT_PROP_ACCELEROMETER))
	if !d.NoPad && effects.has(C.FF_RUMBLE) {
		d.open(filepath.Join(descriptors, strconv.Itoa(int(fd))))
	}
}

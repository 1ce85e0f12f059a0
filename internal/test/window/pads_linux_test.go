package window

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// pose makes a virtual pad another device. An id is the bus, vendor, product and version; more are as in "ONLY=lx ly".
func (d *desktop) pose(number int, id, name string, more ...string) {
	for _, variable := range append(more, "ID="+id, "NAME="+name) {
		d.env = append(d.env, fmt.Sprintf("PAD%d_%s", number, variable))
	}
}

const mysteryID = "3 f00d 028e 0114"

// awaitTicks lets play go on for a while.
func (w *window) awaitTicks(count int) {
	w.Helper()
	w.await("the state", func() bool { return true })
	end := w.Tick + count
	w.await("play to go on", func() bool { return w.Tick >= end })
}

func TestPadsThatGLFWDoesNotKnowPlayAtOnce(t *testing.T) {
	d := newDesktop(t)
	pads := []struct{ id, name, zoomies string }{ // the last is the virtual button that is this pad's X
		{"3 045e 0b12 0517", "Xbox Series", "x"},
		{"3 045e 0b12 0777", "Xbox Series with future firmware", "x"},
		{"3 045e 0b12 0", "Xbox Series with no version", "x"},
		{"3 2dc8 3106 0114", "8BitDo Ultimate", "x"},
		{"3 28de 1205 0111", "Steam Deck", "rb"},
	}
	for number, each := range pads {
		d.pose(number, each.id, each.name)
	}
	d.pose(len(pads), "3 057e 2019 8111", "N64 Controller") // its line has +rightx:b2
	w := d.startInYard()
	for number, each := range pads {
		w.key("F3") // with the keys in use, a pad may go without a pause
		p, zooming := w.plug(number), w.Rudi.Zooming
		p.tap(each.zoomies)
		w.await(each.name+" to switch zoomies", func() bool { return w.Rudi.Zooming != zooming })
		w.key("F3")
		p.unplug()
	}
	w.plug(len(pads)).send("button x 1")
	w.await("the half axis to turn the camera right", func() bool { return math.Sin(w.Camera.Yaw) < -0.1 })
}

func TestSensorsTouchpadsKeyboardsAndHiddenPadsGetNoNotice(t *testing.T) {
	d := newDesktop(t)
	const dualShock = "3 054c 09cc 8111"
	d.pose(0, dualShock, "Wireless Controller Motion Sensors", "ONLY=lx ly rx ry lt rt")
	d.pose(1, dualShock, "Wireless Controller Touchpad")
	d.pose(2, "3 3434 d030 0111", "Keychron Link Keyboard")
	d.pose(3, "18 04f3 3195 0100", "ELAN1200:00 04F3:3195", "ONLY=lx ly touch tool")
	d.pose(4, "19 0 0 0", "ST LIS3LV02DL", "ONLY=lx ly lt")
	d.pose(5, "3 054c 0ce6 8111", "A pad that Steam stands in for")
	d.env = append(d.env, "SDL_GAMECONTROLLER_IGNORE_DEVICES=0x1234/0x5678,0x054c/0x0ce6")
	w := d.startInYard()
	for number := range 6 {
		pad{w, number}.send("plug")
	}
	w.plug(6).tap("x")
	for number := range 6 {
		pad{w, number}.send("tap start")
	}
	w.awaitTicks(30)
	if w.Window.Pads != 1 || w.Players != 1 || w.Notice != "" || w.Paused {
		t.Errorf("%d pads, %d players, the notice %q", w.Window.Pads, w.Players, w.Notice)
	}
}

func TestAPadThatShowsTwiceSeatsOnePlayer(t *testing.T) {
	w := newDesktop(t).startInYard()
	w.plug(0)
	w.plug(1)
	for _, button := range []string{"a", "start", "start", "a"} {
		w.pressing(button, func() {
			_, err := fmt.Fprintf(w.pads, "0 tap %s\n1 tap %[1]s\n", button)
			w.check(err)
		})
	}
	w.awaitTicks(30)
	if w.Players != 1 {
		t.Fatalf("%d players", w.Players)
	}
	w.plug(2).tap("a")
	w.await("a real second pad to join with A", func() bool { return w.Players == 2 })
}

func TestTwinPadsThatReturnInAnotherOrderGetTheirOwnDogs(t *testing.T) {
	d := newDesktop(t)
	// They come back under each other's node numbers, as Bluetooth pads do.
	for number, serial := range []string{"first", "second", "second", "first"} {
		d.pose(number, "5 045e 02e0 0903", "Xbox Wireless Controller", "SERIAL="+serial, "PORT=adapter")
	}
	w := d.startInYard()
	first := w.plug(0)
	first.tap("b")
	second := w.plug(1)
	second.tap("a")
	w.await("the second dog", func() bool { return w.Players == 2 })
	first.unplug()
	second.unplug()
	w.await("the pause", func() bool { return w.Paused })

	second = w.plug(2)
	second.tap("b")
	w.awaitPlay()
	second.lean("l", -0.3, -1)
	w.awaitTreat()
	if w.Rudi.Speed != 0 {
		t.Errorf("the second player's pad moves the first dog: %+v", w.Rudi)
	}
	w.plug(3).lean("l", 0, 1)
	w.await("the first dog to move", func() bool { return w.Rudi.Speed > 1 })
}

func TestThePlayersOwnMappingsAreReadFromHisFileAndTheEnvironment(t *testing.T) {
	d := newDesktop(t)
	d.pose(0, mysteryID, "Mystery Pad")
	d.write(d.saved("gamecontrollerdb.txt"), "\ufeff030000000df000008e02000014010000,Mystery Pad,x:b3,platform:Linux,\r\n")
	d.pose(1, "3 f00d 028f 0114", "Other Pad")
	d.env = append(d.env, "SDL_GAMECONTROLLERCONFIG=030000000df000008f02000014010000,Other Pad,x:b3,platform:Linux,")
	w := d.startInYard()
	for number, zooming := range []bool{true, false} {
		p := w.plug(number)
		p.tap("y")
		w.await("zoomies to switch", func() bool { return w.Rudi.Zooming == zooming })
		w.key("F3") // with the keys in use, a pad may go without a pause
		p.unplug()
	}
	if strings.Contains(w.console(), "line") {
		t.Error(w.console())
	}
}

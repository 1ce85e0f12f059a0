package window

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// playAdventure presses Play on a first start.
func (d *desktop) playAdventure() *window {
	d.Helper()
	w := d.start()
	w.choose(keyboard{w}, "Play")
	w.awaitPlay()
	return w
}

// pointerEscapes reports whether the pointer can be put in the screen's corner, outside the window.
func (w *window) pointerEscapes() bool {
	w.Helper()
	var x, y int
	_, err := fmt.Sscanf(w.run("xdotool", "mousemove", "0", "0", "getmouselocation"), "x:%d y:%d", &x, &y)
	w.check(err)
	return x == 0 && y == 0
}

func TestAdventureLocksThePointerOnlyWhileItIsPlayed(t *testing.T) {
	d := newDesktop(t)
	d.write(d.saved("settings.toml"), quickSettings+"keys.jump = 'Middle Click'")
	w := d.playAdventure()
	w.xdotool("windowfocus", "--sync", w.id) // or the focus would follow the pointer
	w.awaitTicks(10)
	start := w.Camera.Yaw
	for turn := 1.0; turn <= 5; turn++ { // further than the screen is wide
		w.xdotool("mousemove_relative", "--", "-100", "0")
		w.await("the camera to turn without a drag", func() bool { return math.Abs(w.Camera.Yaw-start-0.32*turn) < 1e-3 })
		w.awaitTicks(2)
	}
	w.expectJump(func() { w.click("2") })
	if w.pointerEscapes() {
		t.Error("the pointer is free in play")
	}

	w.key("Escape")
	w.await("the pause to free the pointer", func() bool { return w.Paused && w.pointerEscapes() })
	w.clickOn("Resume")
	w.await("play to lock it again", func() bool { return !w.Paused && !w.pointerEscapes() })
	w.xdotool("windowfocus", "0")
	w.await("another window to get it", func() bool { return w.Paused && w.pointerEscapes() })
}

func TestClassicLeavesThePointerFreeAndTurnsTheCameraByADrag(t *testing.T) {
	w := newDesktop(t).startInYard()
	w.xdotool("windowfocus", "--sync", w.id)
	w.point(100, 100)
	free := w.pointerEscapes()
	if w.awaitTicks(10); !free || w.Camera.Yaw != 0 {
		t.Errorf("free: %v; the camera's yaw is %v", free, w.Camera.Yaw)
	}

	w.point(200, 100)
	w.pressing("the button", func() { w.xdotool("mousedown", leftButton) })
	w.point(100, 150)
	w.await("a turn of 0.8 and 0.3", func() bool { return math.Abs(w.Camera.Yaw-0.8) < 1e-3 && math.Abs(w.Camera.Pitch-0.2) < 1e-3 })
}

func TestBBarksAndYSniffsAndEachIsFelt(t *testing.T) {
	w := newDesktop(t).playAdventure()
	p := w.plug(0)
	for _, c := range []struct{ button, rumble string }{{"b", "0 29490 19660 90"}, {"y", "0 0 13107 120"}} {
		p.tap(c.button)
		w.await("the rumble of "+c.button, func() bool { return slices.Contains(w.rumbles(), c.rumble) })
		w.awaitTicks(30)
	}
}

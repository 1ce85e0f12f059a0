package devices

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
)

// fixture is a DeviceState with its settings and its players.
type fixture struct {
	DeviceState
	settings settings.Settings
	seated   [input.Seats]bool
}

func newFixture() *fixture { return &fixture{settings: settings.Default()} }

func (t *fixture) step() input.Step { return t.Step(&t.settings, t.seated) }

func (t *fixture) tap(keys ...input.Control) {
	for _, key := range keys {
		t.key(key, true)
		t.key(key, false)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestEveryDefaultKeyDoesItsJob(t *testing.T) {
	const full = input.FullTilt
	pressing := func(b input.Buttons) input.Command { return input.Command{Held: b, Pressed: b} }
	steering := func(right, forward int16, b input.Buttons) input.Command {
		return input.Command{Right: right, Forward: forward, Held: b, Pressed: b}
	}
	for key, want := range map[input.Control]input.Command{
		'W': steering(0, full, input.Up), input.KeyUp: steering(0, full, input.Up),
		'S': steering(0, -full, input.Down), input.KeyDown: steering(0, -full, input.Down),
		'A': steering(-full, 0, input.Left), input.KeyLeft: steering(-full, 0, input.Left),
		'D': steering(full, 0, input.Right), input.KeyRight: steering(full, 0, input.Right),
		input.KeySpace: pressing(input.Jump | input.Confirm), input.KeyEnter: pressing(input.Confirm),
		input.KeyLeftShift: pressing(input.Zoomies), settings.Default().Keys[settings.Heel][0]: pressing(input.Heel),
		'R': pressing(input.Shake), 'C': pressing(input.Home), input.KeyEscape: pressing(input.Pause | input.Cancel),
	} {
		rig := newFixture()
		rig.key(key, true)
		if step := rig.step(); step.Commands[0] != want || step.Control != key {
			t.Errorf("%v gives %+v and the control %v, want %+v", key, step.Commands[0], step.Control, want)
		}
	}
}

func TestTapsShorterThanAFrameEachCountOnce(t *testing.T) {
	rig := newFixture()
	rig.tap('R', 'R', 'W')
	for i, want := range []input.Buttons{input.Shake | input.Up, input.Shake, 0} {
		got := rig.step().Commands[0]
		if got.Pressed != want || got.Held != want || (got.Forward != 0) != (i == 0) {
			t.Errorf("step %d: %+v, want the buttons %b", i, got, want)
		}
	}
}

func TestTheSystemsKeyRepeatIsNoNewPress(t *testing.T) {
	rig := newFixture()
	rig.key(input.KeySpace, true)
	rig.step()
	rig.key(input.KeySpace, true)
	if got := rig.step().Commands[0]; got.Pressed != 0 || !got.Held.Has(input.Jump) {
		t.Errorf("got %+v", got)
	}
}

func TestAHeldDirectionRepeatsAfterAWhile(t *testing.T) {
	rig := newFixture()
	rig.key(input.KeyDown, true)
	for i := range 40 {
		want := i == 0 || i == 24 || i == 30 || i == 36
		if got := rig.step().Commands[0].Pressed == input.Down; got != want {
			t.Errorf("step %d: pressed is %v", i, got)
		}
	}
	rig.key(input.KeyDown, false)
	for range 40 {
		if got := rig.step().Commands[0].Pressed; got != 0 {
			t.Fatalf("%b is pressed after the release", got)
		}
	}
}

func TestReboundKeysActAndTheMenuKeysStay(t *testing.T) {
	rig := newFixture()
	rig.settings.Keys.Bind(settings.Jump, 0, 'J')
	rig.tap('J')
	rebound := rig.step().Commands[0].Pressed
	rig.tap(input.KeySpace)
	if old := rig.step().Commands[0].Pressed; rebound != input.Jump || old != input.Confirm {
		t.Errorf("J presses %b and Space %b", rebound, old)
	}
}

func TestLosingTheFocusLetsGoOfEverything(t *testing.T) {
	rig := newFixture()
	rig.connect(0, xboxPad, resting)
	rig.press(0, input.PadSouth)
	rig.key('W', true)
	rig.mouse.button(true, true)
	rig.step()

	rig.setAway(true)
	pushed := holding(input.PadStart)
	pushed.sticks[0].y = -1
	rig.set(0, pushed)
	if step := rig.step(); !step.Away || step.Commands[0].Forward != 0 || step.Pressed() != 0 || step.Pointer.Down {
		t.Errorf("got %+v", step)
	}
	rig.setAway(false)
	if step := rig.step(); step.Away || step.Commands[0].Forward != 0 || step.Pressed() != 0 {
		t.Errorf("back again: got %+v", step)
	}
}

func TestADragTurnsTheCameraByTheWindowsUnits(t *testing.T) {
	for _, c := range []struct {
		change     func(*settings.Settings)
		yaw, pitch float64
	}{
		{func(*settings.Settings) {}, -0.8, 0.3},
		{func(s *settings.Settings) { s.CameraSpeed = 2 }, -1.6, 0.6},
		{func(s *settings.Settings) { s.InvertX = true }, 0.8, 0.3},
		{func(s *settings.Settings) { s.InvertY = true }, -0.8, -0.3},
	} {
		rig := newFixture()
		c.change(&rig.settings)
		rig.mouse.resize(1600, 1200, density{perUnit: 2, perPoint: 2})
		rig.mouse.move(300, 10)
		rig.mouse.move(10, 10)
		rig.mouse.button(true, true)
		rig.mouse.move(110, 60)
		rig.mouse.button(true, false)
		step := rig.step()
		if look := step.Looks[0]; !near(look.Yaw, c.yaw) || !near(look.Pitch, c.pitch) {
			t.Errorf("got %+v, want %v and %v", look, c.yaw, c.pitch)
		}
		if want := (input.Pointer{X: 220, Y: 120, Width: 1600, Height: 1200, Moved: true, Clicked: true}); step.Pointer != want {
			t.Errorf("got %+v, want %+v", step.Pointer, want)
		}
		if next := rig.step(); next.Looks[0].Yaw != 0 || next.Pointer.Clicked || next.Pointer.Moved {
			t.Errorf("the next step has %+v and %+v", next.Looks[0], next.Pointer)
		}
	}
}

func TestATouchpadsFractionsAddUpToNotches(t *testing.T) {
	rig, notches := newFixture(), 0
	for range 10 {
		rig.mouse.scrolled -= 0.25
		notches += rig.step().Pointer.Wheel
	}
	if notches != -2 {
		t.Errorf("got %d notches", notches)
	}
}

func TestBackspaceErasesInOrder(t *testing.T) {
	rig := newFixture()
	rig.tap(input.KeyBackspace, 'A')
	rig.character('Z')
	rig.character('é')
	rig.tap(input.KeyBackspace)
	rig.character('ë')
	if got, want := rig.step().Typing, (input.Typing{Text: "Zë", Erased: 1, Busy: true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFunctionKeysHaveTheirFixedJobs(t *testing.T) {
	rig := newFixture()
	for _, key := range []input.Control{input.KeyF3, input.KeyF11, input.KeyF12} {
		rig.tap(key)
		s := rig.step()
		if s.Figures != (key == input.KeyF3) || s.Fullscreen != (key == input.KeyF11) || s.Screenshot != (key == input.KeyF12) {
			t.Errorf("%v gives %+v", key, s)
		}
	}
}

func TestADragTurnsAsFarOnADenseScreenWhoseMouseCountsPixels(t *testing.T) {
	var m mouse
	m.resize(1600, 1200, density{perUnit: 1, perPoint: 2})
	m.move(20, 20)
	m.button(true, true)
	m.move(220, 120)
	var look input.Look
	if pointer := m.take(&look); look.Yaw != -100*dragYaw || look.Pitch != 50*dragPitch || pointer.X != 220 {
		t.Errorf("got %+v and %+v", look, pointer)
	}
}

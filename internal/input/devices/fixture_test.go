package devices

import (
	"time"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/mapping"
)

func guidOf(digits string) mapping.GUID {
	guid, _ := mapping.ParseGUID(digits)
	return guid
}

// The tests' pads. The first two number their parts as input.Control does.
var (
	xboxPad    = joystick{name: "Xbox", guid: mapping.NewGUID(3, 0xf00d, 1, 1)}
	sonyPad    = joystick{name: "DualSense", guid: mapping.NewGUID(3, 0xf00d, 2, 1)}
	unknownPad = joystick{name: "Mystery", guid: mapping.NewGUID(3, 0xf00d, 3, 1)}
)

func testMappings() *mapping.Database {
	const controls = ",a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8,leftstick:b9,rightstick:b10," +
		"dpup:b11,dpright:b12,dpdown:b13,dpleft:b14,leftx:a0,lefty:a1,rightx:a2,righty:a3,lefttrigger:a4,righttrigger:a5"
	mappings := mapping.NewDatabase("linux")
	for _, j := range []joystick{xboxPad, sonyPad} {
		m, _ := mapping.Parse(j.guid.String() + "," + j.name + controls)
		mappings.Put(m)
	}
	return mappings
}

func (s padState) raw() mapping.Raw {
	raw := mapping.Raw{Buttons: s.buttons[:]}
	for _, value := range [...]float64{s.sticks[0].x, s.sticks[0].y, s.sticks[1].x, s.sticks[1].y, s.triggers[0], s.triggers[1]} {
		raw.Axes = append(raw.Axes, float32(value))
	}
	return raw
}

var resting = padState{triggers: [2]float64{-1, -1}}

func holding(button input.Control) padState {
	r := resting
	r.buttons[button-input.PadSouth] = true
	return r
}

func leaning(x, y float64) padState {
	r := resting
	r.sticks[0] = stick{x, y}
	return r
}

// shakes records the heavy motor of each pulse.
type shakes []float64

func (s *shakes) Rumble(heavy, _ float64, _ time.Duration) { *s = append(*s, heavy) }

func (t *fixture) connect(slot int, j joystick, first padState) *shakes {
	if t.mappings == nil {
		t.mappings = testMappings()
	}
	felt := new(shakes)
	j.motors = felt
	t.plug(slot, j, first.raw())
	return felt
}

func (t *fixture) set(slot int, state padState) { t.readPad(slot, state.raw()) }

func (t *fixture) tapPad(slot int, button input.Control) {
	t.set(slot, holding(button))
	t.set(slot, resting)
}

func (t *fixture) press(slot int, button input.Control) input.Step {
	t.tapPad(slot, button)
	return t.step()
}

// settle steps until no echo can come, seating whoever joins. It returns the presses and joins of all those steps.
func (t *fixture) settle() (sum input.Step) {
	for range 2*echoSteps + 2 {
		step := t.step()
		for seat, joins := range step.Joins {
			sum.Commands[seat].Pressed |= step.Commands[seat].Pressed
			sum.Joins[seat] = sum.Joins[seat] || joins
			t.seated[seat] = t.seated[seat] || joins
		}
		sum.FreePad = step.FreePad
		t.SetupOpen = step.PadSetup.Running
	}
	return sum
}

// use presses a button on several pads at once, and settles.
func (t *fixture) use(button input.Control, slots ...int) input.Step {
	for _, slot := range slots {
		t.tapPad(slot, button)
	}
	return t.settle()
}

// withOnePad has one pad, in the first seat.
func withOnePad() *fixture {
	rig := newFixture()
	rig.connect(0, xboxPad, resting)
	rig.use(input.PadSouth, 0)
	return rig
}

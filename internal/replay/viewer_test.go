package replay

import (
	"errors"
	"testing"

	"rudi-foodi/internal/input"
)

// watch returns a viewer, and a function that presses a button and then lets so many steps pass, that one included.
func watch(recording *Recording) (*Viewer, func(input.Buttons, int)) {
	player := must(recording.NewPlayer())
	viewer, s := NewViewer(player), &session{world: player.World}
	return viewer, func(button input.Buttons, steps int) {
		for range steps {
			viewer.Step(input.Step{Commands: input.Commands{{Pressed: button}}}, s)
			button = 0
		}
	}
}

func TestAViewerPausesStepsAndChangesSpeed(t *testing.T) {
	recording, _ := recordMash(1, 200)
	viewer, press := watch(recording)
	for i, test := range []struct {
		button input.Buttons
		steps  int
		want   Status
	}{
		{0, 10, Status{Tick: 10, Speed: 1}},
		{input.Confirm, 10, Status{Tick: 10, Speed: 1, Paused: true}},
		{input.Right, 10, Status{Tick: 11, Speed: 1, Paused: true}},
		{input.Up, 10, Status{Tick: 11, Speed: 2, Paused: true}},
		{input.Confirm, 10, Status{Tick: 31, Speed: 2}},
		{input.Down, 1, Status{Tick: 32, Speed: 1}},
		{input.Down, 10, Status{Tick: 37, Speed: 0.5}},
		{input.Down, 8, Status{Tick: 39, Speed: 0.25}},
		{input.Down, 8, Status{Tick: 41, Speed: 0.25}},
		{input.Up, 1000, Status{Tick: 200, Speed: 0.5, Over: true}},
	} {
		press(test.button, test.steps)
		if test.want.Ticks = 200; viewer.Status() != test.want {
			t.Fatalf("after press %d: got %+v, want %+v", i, viewer.Status(), test.want)
		}
	}
}

func TestSlowMotionGlidesBetweenTicks(t *testing.T) {
	recording, _ := recordMash(1, 200)
	viewer, press := watch(recording)
	press(input.Down, 2)
	for step := range 6 {
		shown := float64(viewer.Status().Tick) + viewer.Between(0.5)
		if want := 1.25 + 0.5*float64(step); shown != want {
			t.Errorf("step %d shows tick %v, want %v", step, shown, want)
		}
		press(0, 1)
	}
}

func TestAViewerStopsWhereTheReplayDeparts(t *testing.T) {
	recording, _ := recordMash(1, 200)
	recording.marks[49]++
	viewer, press := watch(recording)
	press(input.Up, 200)
	if status := viewer.Status(); status.Tick != 50 || !status.Over || !errors.Is(status.Fault, DepartureError{50}) {
		t.Errorf("got %+v, want it over at tick 50", status)
	}
}

package scenario

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

const mostFrames = 64 // in a strip

// Strip is one picture made of several frames, laid out in rows. The steps that follow it supply the motion.
type Strip struct {
	Name    string
	Frames  int
	Every   int // ticks from one frame to the next
	Columns int
}

// ticks returns the time from the strip's first frame to its last.
func (s Strip) ticks() int { return (s.Frames - 1) * s.Every }

// openStrip is a strip that still lacks frames.
type openStrip struct {
	Strip
	began int // the Runner's tick of its first frame
}

// Shots returns the names of the scenario's shots and strips, in order.
func (s *Scenario) Shots() []string {
	var names []string
	for _, step := range s.steps {
		if step.shot != "" {
			names = append(names, step.shot)
		}
	}
	return names
}

func readShot(f fields) (step, error) {
	name, err := pictureName(f, "shot")
	return step{shot: name, start: func(r *Runner) {
		if r.OnShot != nil {
			r.OnShot(name)
		}
	}}, err
}

func readStrip(f fields) (step, error) {
	name, badName := pictureName(f, "strip")
	frames, badFrames := f.whole("frames", 2, mostFrames)
	every, badEvery := f.whole("every", 1, mostTicks)
	if err := errors.Join(badName, badFrames, badEvery); err != nil {
		return step{}, err
	}
	rows := int(math.Sqrt(float64(frames)))
	strip := Strip{Name: name, Frames: frames, Every: every, Columns: (frames + rows - 1) / rows}
	var err error
	if f.has("columns") {
		strip.Columns, err = f.whole("columns", 1, frames)
	}
	return step{shot: name, needs: strip.ticks(), start: func(r *Runner) {
		r.strips = append(r.strips, openStrip{strip, r.tick})
		r.takeFrame(strip, 0)
	}}, err
}

func pictureName(f fields, key string) (string, error) {
	name, err := field[string](f, key, "a name in quotes")
	if err == nil && name == "" {
		err = fmt.Errorf("%s: the name is empty", key)
	}
	return name, err
}

// checkStrips refuses a strip whose last frame would come after the scenario's end.
func checkStrips(steps []step) error {
	left := 0
	for i, step := range slices.Backward(steps) {
		if short := step.needs - left; short > 0 {
			return fmt.Errorf("step %d: the scenario ends before the strip does: add { wait = %d }", i+1, short)
		}
		left += step.ticks
	}
	return nil
}

// takeDueFrames takes the frames that fall on the tick just run, and closes the strips that they complete.
func (r *Runner) takeDueFrames() {
	for _, strip := range r.strips {
		if elapsed := r.tick - strip.began; elapsed%strip.Every == 0 {
			r.takeFrame(strip.Strip, elapsed/strip.Every)
		}
	}
	r.strips = slices.DeleteFunc(r.strips, func(strip openStrip) bool { return r.tick-strip.began >= strip.ticks() })
}

func (r *Runner) takeFrame(strip Strip, frame int) {
	if r.OnFrame != nil {
		r.OnFrame(strip, frame)
	}
}

package scenario

import (
	"errors"
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/internal/sim/motion"
)

// A free camera's vertical field of view, in degrees.
const defaultFOV, narrowestFOV, widestFOV = 60, 1, 150

// freeCamera is a camera that only draws. The game's own cameras, which steer the dogs, go on as before.
type freeCamera struct {
	camera.View
	follows bool // x and z are measured from the seat's dog
	seat    int
}

// View returns where the scenario's free camera is now, if it has set one.
func (r *Runner) View() (view camera.View, set bool) {
	if r.free == nil {
		return view, false
	}
	view = r.free.View
	if dog := r.game.World.Player(r.free.seat); r.free.follows && dog != nil {
		view.Eye, view.Target = view.Eye.Add(dog.Position.Flat()), view.Target.Add(dog.Position.Flat())
	}
	return view, true
}

func readView(f fields) (step, error) {
	if on, err := field[bool](f, "view", ""); err == nil && !on {
		return step{start: func(r *Runner) { r.free = nil }}, f.only("view", "player")
	}
	eye, badEye := f.point("view")
	target, badTarget := f.point("target")
	fov, follows := new(float64(defaultFOV)), new(false)
	err := errors.Join(badEye, badTarget, optional(f, "fov", "a number of degrees", &fov), optional(f, "follow", "true or false", &follows))
	if err != nil {
		return step{}, err
	}
	if err := checkRange("fov", *fov, narrowestFOV, widestFOV); err != nil {
		return step{}, err
	}
	if eye == target {
		return step{}, errors.New("target: it is where the camera is, so the view has no direction")
	}
	free := freeCamera{View: camera.View{Eye: eye, Target: target, FOV: *fov * math.Pi / 180}, follows: *follows, seat: f.seat}
	return step{start: func(r *Runner) { r.free = &free }}, nil
}

func (f fields) point(key string) (motion.Vec, error) {
	at, err := f.numbers(key, farthest, "x", "y", "z")
	if err != nil {
		return motion.Vec{}, err
	}
	return motion.Vec{X: at[0], Y: at[1], Z: at[2]}, nil
}

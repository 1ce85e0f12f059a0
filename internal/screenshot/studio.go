// Package screenshot takes the shots of scenarios: off screen, on a stepped clock, through the same stage as play.
package screenshot

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render/frame"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/scenario"
)

// Studio is the one hidden window of a run. An X server may reset when its last client leaves, and refuse the next.
type Studio struct {
	Driver string // the name of the OpenGL renderer

	hidden *window.Window
}

// Open opens the window. Use the Studio only from the goroutine that opened it.
func Open() (*Studio, error) {
	hidden, err := window.OpenHidden()
	if err != nil {
		return nil, err
	}
	studio := &Studio{Driver: hidden.Device.Name, hidden: hidden}
	hidden.Device.Name = "Screenshot" // the frame figures show it, and must be the same for every driver
	return studio, nil
}

// Close closes the window.
func (s *Studio) Close() { s.hidden.Close() }

// Shoot plays a scenario as far as the last of the named shots, and hands each of them to save. Every tick is animated,
// and only those shots are drawn. It stops at the first error, and anything that OpenGL reports is one.
func (s *Studio) Shoot(script *scenario.Scenario, names []string, save func(name string, picture *image.RGBA) error) error {
	device := s.hidden.Device
	defer device.FreeAll() // each scenario has a stage of its own, so that no picture depends on those before it
	runner := script.NewRunner()
	run := loop.Loop{Game: script.NewGame(), Source: runner}
	stage := frame.New(device, run.Game)
	stage.FreeView = runner.View
	run.AfterStep = func() {
		stage.Observe()
		stage.Animate(clock.Step)
	}
	c := capture{
		device: device, stage: stage, size: image.Point(script.Size), wanted: slices.Clone(names), save: save,
		colorBits: script.ColorBits, strips: map[string]*image.RGBA{},
	}
	runner.OnShot, runner.OnFrame = c.shot, c.stripFrame
	for playing := true; playing && c.err == nil && len(c.wanted) > 0; {
		playing = run.Frame(clock.Step)
	}
	if c.err == nil && len(c.wanted) > 0 {
		return cmp.Or(runner.Err(), errors.New("the scenario ended before the picture was complete"))
	}
	return c.err
}

// capture draws the pictures of one scenario.
type capture struct {
	device    *gpu.Device
	stage     *frame.Stage
	size      image.Point
	colorBits int
	wanted    []string // the pictures that are still to come
	save      func(name string, picture *image.RGBA) error

	target gpu.Target
	strips map[string]*image.RGBA
	err    error
}

func (c *capture) shot(name string) {
	if picture := c.draw(name, c.size); picture != nil {
		c.finish(name, picture)
	}
}

// draw returns the game as it is now, or nil if the named picture is not wanted or cannot be drawn.
func (c *capture) draw(name string, size image.Point) *image.RGBA {
	c.stage.Animate(0) // so that it sees what has been given or placed since the last tick
	if c.err != nil || !slices.Contains(c.wanted, name) {
		return nil
	}
	if c.target.Bounds().Size() != size {
		c.device.Free(&c.target)
		c.target = c.device.NewTarget(size.X, size.Y)
	}
	err := c.stage.Draw(c.target, 1)
	picture := c.target.Read()
	c.err = errors.Join(err, c.device.Finish())
	if c.err != nil {
		return nil
	}
	return picture
}

func (c *capture) finish(name string, picture *image.RGBA) {
	c.wanted = slices.DeleteFunc(c.wanted, func(wanted string) bool { return wanted == name })
	reduceColor(picture, c.colorBits)
	c.err = c.save(name, picture)
}

// reduceColor keeps the highest bits of each channel. The lowest are mostly dither, which a PNG cannot compress.
func reduceColor(picture *image.RGBA, bits int) {
	step := uint8(1) << (8 - bits)
	for i, value := range picture.Pix {
		if isAlpha := i%4 == 3; !isAlpha {
			picture.Pix[i] = value&^(step-1) | step/2
		}
	}
}

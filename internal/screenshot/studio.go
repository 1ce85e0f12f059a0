// Package screenshot takes the shots of a scenario: off screen, on a stepped clock, through the same stage as play.
package screenshot

import (
	"image"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render/frame"
	"rudi-foodi/internal/scenario"
)

// Shoot plays a scenario and hands each of its shots to develop. Every tick is animated, and only the shots are drawn.
// It opens a hidden window of its own, so that no picture depends on the scenarios that went before.
func Shoot(script *scenario.Scenario, size image.Point, develop func(name string, picture *image.RGBA) error) error {
	hidden, err := window.OpenHidden()
	if err != nil {
		return err
	}
	defer hidden.Close()
	runner := script.NewRunner()
	run := loop.Loop{Game: script.NewGame(), Source: runner}
	view, err := frame.New(hidden.Device, run.Game)
	if err != nil {
		return err
	}
	film, left := hidden.Device.NewTarget(size.X, size.Y), len(script.Shots())

	run.AfterStep = func() {
		view.Observe()
		view.Animate(clock.Step)
	}
	runner.OnShot = func(name string) {
		view.Animate(0) // so that it sees what has been given or placed since the last tick
		if left--; err == nil {
			err = view.Draw(film, 1)
		}
		if err == nil {
			err = develop(name, film.Read())
		}
	}
	for err == nil && left > 0 {
		run.Frame(clock.Step)
	}
	return err
}

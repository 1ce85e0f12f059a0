package settings

import (
	"math"

	"rudi-foodi/scene"
)

// Group is a page of the settings menu.
type Group string

// The groups.
const (
	Game     Group = "Game"
	Picture  Group = "Picture"
	Sound    Group = "Sound"
	Controls Group = "Controls"
	Comfort  Group = "Comfort"
)

// Groups lists the groups in the menu's order.
var Groups = [...]Group{Game, Picture, Sound, Controls, Comfort}

// Option describes one setting to the menus and the settings file.
type Option struct {
	Group Group
	Name  string // in the file
	Label string // in the menu
	value func(*Settings) value
}

var difficultyNames = scene.DifficultyNames()

// Options lists every setting but the bindings, in the menu's order.
var Options = [...]Option{
	{Game, "difficulty", "Difficulty", func(s *Settings) value { return choice[scene.Difficulty]{&s.Difficulty, difficultyNames} }},
	{Game, "spin_mode", "Spin mode", func(s *Settings) value { return toggle{&s.SpinMode} }},
	{Game, "title_colour", "Title colour", func(s *Settings) value { return swatch{&s.TitleColour} }},
	{Game, "meteor_colour", "Meteor colour", func(s *Settings) value { return swatch{&s.MeteorColour} }},

	{Picture, "fullscreen", "Full screen", func(s *Settings) value { return toggle{&s.Fullscreen} }},
	{Picture, "vsync", "Vsync", func(s *Settings) value { return toggle{&s.VSync} }},
	{Picture, "frame_cap", "Frame cap", func(s *Settings) value { return frameCap{&s.FrameCap} }},
	{Picture, "quality", "Quality", func(s *Settings) value { return choice[Quality]{&s.Quality, qualityNames[:]} }},
	{Picture, "render_scale", "Render scale", func(s *Settings) value { return slider{&s.RenderScale, 0.25, 2, 0.05} }},

	{Sound, "music_volume", "Music", func(s *Settings) value { return slider{&s.MusicVolume, 0, 1, 0.1} }},
	{Sound, "effects_volume", "Effects", func(s *Settings) value { return slider{&s.EffectsVolume, 0, 1, 0.1} }},

	{Controls, "camera_speed", "Camera speed", func(s *Settings) value { return slider{&s.CameraSpeed, 0.2, 3, 0.1} }},
	{Controls, "invert_x", "Invert left and right", func(s *Settings) value { return toggle{&s.InvertX} }},
	{Controls, "invert_y", "Invert up and down", func(s *Settings) value { return toggle{&s.InvertY} }},
	{Controls, "auto_follow", "Camera follows Rudi", func(s *Settings) value { return toggle{&s.AutoFollow} }},
	{Controls, "dead_zone", "Stick dead zone", func(s *Settings) value { return slider{&s.DeadZone, 0, 0.5, 0.05} }},
	{Controls, "hold_zoomies", "Hold for zoomies", func(s *Settings) value { return toggle{&s.HoldZoomies} }},

	{Comfort, "reduce_flashes", "Reduce flashes", func(s *Settings) value { return toggle{&s.ReduceFlashes} }},
	{Comfort, "reduce_motion", "Reduce motion", func(s *Settings) value { return toggle{&s.ReduceMotion} }},
	{Comfort, "text_size", "Text size", func(s *Settings) value { return slider{&s.TextSize, 1, 1.3, 0.1} }},
}

// Text returns the setting as a menu shows it: "On", "70%", "Medium".
func (o Option) Text(s *Settings) string { return o.value(s).text() }

// Adjust moves the setting one notch: up for 1, down for −1. A slider stops at its ends; the others go round.
func (o Option) Adjust(s *Settings, direction int) { o.value(s).adjust(direction) }

// Switch returns whether the setting is on, if it is a switch.
func (o Option) Switch(s *Settings) (on, isSwitch bool) {
	t, isSwitch := o.value(s).(toggle)
	return isSwitch && *t.on, isSwitch
}

// Colour returns the setting's colour, if it is one.
func (o Option) Colour(s *Settings) (colour Colour, isColour bool) {
	if w, ok := o.value(s).(swatch); ok {
		return *w.colour, true
	}
	return Colour{}, false
}

// Share returns how far along its range the setting is, from 0 to 1, if it is a slider.
func (o Option) Share(s *Settings) (share float64, isSlider bool) {
	if l, ok := o.value(s).(slider); ok {
		return (*l.number - l.least) / (l.most - l.least), true
	}
	return 0, false
}

// SetShare moves a slider to the notch nearest to share. It leaves other settings alone.
func (o Option) SetShare(s *Settings, share float64) {
	if l, ok := o.value(s).(slider); ok {
		l.moveTo(math.Round(share * (l.most - l.least) / l.notch))
	}
}

package settings

import (
	"fmt"
	"math"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/userfile"
	"rudi-foodi/scene"
)

// Group is a page of the settings menu.
type Group uint8

// The groups.
const (
	Game Group = iota
	Picture
	Sound
	Controls
	Comfort
	Help
)

// Groups lists the groups in the menu's order.
var Groups = [...]Group{Game, Picture, Sound, Controls, Comfort, Help}

var groupLabels = [len(Groups)]text.Message{
	Game: text.MarkIn("settings", "Game"), Picture: text.MarkIn("settings", "Picture"), Sound: text.MarkIn("settings", "Sound"),
	Controls: text.MarkIn("settings", "Controls"), Comfort: text.MarkIn("settings", "Comfort"), Help: text.MarkIn("settings", "Help"),
}

// String returns the group's heading in the file.
func (g Group) String() string { return groupLabels[g].Key() }

// Label returns the group's name in a menu.
func (g Group) Label() string { return groupLabels[g].Get() }

// Option describes one setting to the menus and the settings file.
type Option struct {
	Group Group
	Name  string       // in the file
	Label text.Message // in the menu
	value func(*Settings) value
}

var (
	difficultyNames  = scene.DifficultyNames()
	difficultyLabels = [scene.Difficulties]text.Message{
		text.MarkIn("difficulty", "Easy"), text.MarkIn("difficulty", "Medium"), text.MarkIn("difficulty", "Hard"),
	}
)

// Options lists every setting but the bindings, in the menu's order.
var Options = [...]Option{
	{Game, "difficulty", text.Mark("Difficulty"), func(s *Settings) value {
		return choice[scene.Difficulty]{&s.Difficulty, difficultyNames, difficultyLabels[:]}
	}},
	{Game, "spin_mode", text.Mark("Spin mode"), func(s *Settings) value { return toggle{&s.SpinMode} }},
	{Game, "shared_view", text.Mark("One view for two"), func(s *Settings) value { return toggle{&s.SharedView} }},
	{Game, "title_colour", text.Mark("Title colour"), func(s *Settings) value { return swatch{&s.TitleColour} }},
	{Game, "meteor_colour", text.Mark("Meteor colour"), func(s *Settings) value { return swatch{&s.MeteorColour} }},
	{Game, "language", text.Mark("Language"), func(s *Settings) value { return language{&s.Language} }},

	{Picture, "fullscreen", text.Mark("Full screen"), func(s *Settings) value { return toggle{&s.Fullscreen} }},
	{Picture, "vsync", text.Mark("Vsync"), func(s *Settings) value { return toggle{&s.VSync} }},
	{Picture, "frame_cap", text.Mark("Frame cap"), func(s *Settings) value { return frameCap{&s.FrameCap} }},
	{Picture, "quality", text.Mark("Quality"), func(s *Settings) value {
		return choice[Quality]{&s.Quality, qualityNames[:], qualityLabels[:]}
	}},
	{Picture, "render_scale", text.Mark("Render scale"), func(s *Settings) value { return slider{&s.RenderScale, 0.25, 2, 0.05} }},
	{Picture, "field_of_view", text.Mark("Field of view"), func(s *Settings) value { return slider{&s.FieldOfView, 0.8, 1.3, 0.05} }},

	{Sound, "music_volume", text.Mark("Music"), func(s *Settings) value { return slider{&s.MusicVolume, 0, 1, 0.1} }},
	{Sound, "effects_volume", text.Mark("Effects"), func(s *Settings) value { return slider{&s.EffectsVolume, 0, 1, 0.1} }},
	{Sound, "mono", text.Mark("Mono"), func(s *Settings) value { return toggle{&s.Mono} }},
	{Sound, "sound_pictures", text.Mark("Show sounds"), func(s *Settings) value { return toggle{&s.SoundPictures} }},

	{Controls, "camera_speed", text.Mark("Camera speed"), func(s *Settings) value { return slider{&s.CameraSpeed, 0.2, 3, 0.1} }},
	{Controls, "invert_x", text.Mark("Invert left and right"), func(s *Settings) value { return toggle{&s.InvertX} }},
	{Controls, "invert_y", text.Mark("Invert up and down"), func(s *Settings) value { return toggle{&s.InvertY} }},
	{Controls, "auto_follow", text.Mark("Camera follows Rudi"), func(s *Settings) value { return toggle{&s.AutoFollow} }},
	{Controls, "dead_zone", text.Mark("Stick dead zone"), func(s *Settings) value { return slider{&s.DeadZone, 0, 0.5, 0.05} }},
	{Controls, "hold_zoomies", text.Mark("Hold for zoomies"), func(s *Settings) value { return toggle{&s.HoldZoomies} }},
	{Controls, "rumble", text.Mark("Rumble"), func(s *Settings) value { return toggle{&s.Rumble} }},

	{Comfort, "reduce_flashes", text.Mark("Reduce flashes"), func(s *Settings) value { return toggle{&s.ReduceFlashes} }},
	{Comfort, "reduce_motion", text.Mark("Reduce motion"), func(s *Settings) value { return toggle{&s.ReduceMotion} }},
	{Comfort, "soft_focus", text.Mark("Soft focus"), func(s *Settings) value { return toggle{&s.SoftFocus} }},
	{Comfort, "text_size", text.Mark("Text size"), func(s *Settings) value { return slider{&s.TextSize, 1, LargestText, 0.1} }},

	{Help, "game_speed", text.Mark("Game speed"), func(s *Settings) value { return slider{&s.GameSpeed, 0.5, 1, 0.1} }},
	{Help, "toggle_holds", text.Mark("No holding"), func(s *Settings) value { return toggle{&s.ToggleHolds} }},
	{Help, "one_stick", text.Mark("One stick"), func(s *Settings) value { return toggle{&s.OneStick} }},
	{Help, "lines_wait", text.Mark("Lines wait"), func(s *Settings) value { return toggle{&s.LinesWait} }},
	{Help, "read_aloud", text.Mark("Read aloud"), func(s *Settings) value { return toggle{&s.ReadAloud} }},
	{Help, "outlines", text.Mark("Strong outlines"), func(s *Settings) value { return toggle{&s.Outlines} }},
}

// LargestText is the most that TextSize can be.
const LargestText = 1.6

// Set gives a setting, by its name in the file, a value as TOML has decoded it.
func (s *Settings) Set(name string, raw any) error {
	i, err := userfile.Choose("setting", name, optionNames())
	if err != nil {
		return err
	}
	if err := Options[i].value(s).parse(raw); err != nil {
		return fmt.Errorf("%s = %.40s: %w", Options[i].Name, printable(fmt.Sprint(raw)), err)
	}
	return nil
}

func optionNames() (names []string) {
	for _, option := range Options {
		names = append(names, option.Name)
	}
	return names
}

// Text returns the setting as a menu shows it: "On", "70%", "Medium".
func (o Option) Text(s *Settings) string { return o.value(s).label() }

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

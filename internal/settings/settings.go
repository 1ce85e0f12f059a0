// Package settings holds what a player can set, as one comparable value, and the table that describes it to the
// menus and the settings file.
package settings

import (
	"runtime"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/text/languages"
	"rudi-foodi/scene"
)

// Settings is everything that a player can set. [Options] gives each field's range.
type Settings struct {
	Difficulty  scene.Difficulty
	HoldZoomies bool // in Classic, zoomies last while the button is held, instead of toggling
	SpinMode    bool
	SharedView  bool   // two players on the couch have one view while they keep close
	Language    string // one of languages.Codes

	Fullscreen  bool
	VSync       bool
	FrameCap    int // frames per second; 0 is none
	Quality     Quality
	RenderScale float64 // the world's pixels for each of the window's, along one side
	FieldOfView float64 // a factor, for the camera in play

	MusicVolume, EffectsVolume float64 // 0 to 1
	Mono                       bool

	CameraSpeed      float64 // a factor
	InvertX, InvertY bool
	AutoFollow       bool    // the camera swings behind the dog by itself
	DeadZone         float64 // of a stick's full tilt
	Rumble           bool

	ReduceFlashes, ReduceMotion bool
	SoftFocus                   bool    // what is far from the dog is a little blurred
	TextSize                    float64 // a factor
	TitleColour, MeteorColour   Colour

	GameSpeed     float64 // a factor
	ToggleHolds   bool    // a press stands for every button that is otherwise held
	OneStick      bool    // he jumps, glides, barks and noses by himself
	LinesWait     bool    // a line stays until a button is pressed
	ReadAloud     bool    // by the system's voice
	Outlines      bool    // round the dogs and their targets
	SoundPictures bool

	Keys, Pad   Bindings
	PadMappings PadMappings
}

// ForNewPlayer returns the settings of a first start.
func ForNewPlayer() Settings {
	s := Default()
	s.Quality = QualityAuto
	return s
}

// Default returns the settings of a scenario, which are a new player's with a picture that depends on no machine.
func Default() Settings {
	return Settings{
		SpinMode: true, Language: languages.English,
		VSync: true, Quality: QualityMedium, RenderScale: 1, FieldOfView: 1, GameSpeed: 1,
		MusicVolume: 0.7, EffectsVolume: 0.8,
		CameraSpeed: 1, AutoFollow: true, DeadZone: 0.15, Rumble: true,
		SoftFocus: true, TextSize: 1, TitleColour: gold, MeteorColour: ember,
		Keys: defaultKeysOn(runtime.GOOS), Pad: defaultPad,
	}
}

// Quality is a preset of the picture.
type Quality uint8

// The presets, and the choice that leaves the preset and a share of the render scale to the game.
const (
	QualityLow Quality = iota
	QualityMedium
	QualityHigh
	QualityAuto
)

var qualityNames = [...]string{QualityLow: "low", QualityMedium: "medium", QualityHigh: "high", QualityAuto: "auto"}

var qualityLabels = [len(qualityNames)]text.Message{
	text.MarkIn("quality", "Low"), text.MarkIn("quality", "Medium"), text.MarkIn("quality", "High"), text.MarkIn("quality", "Automatic"),
}

// String returns the preset's name in files.
func (q Quality) String() string { return qualityNames[q] }

// UnmarshalText reads a preset's name.
func (q *Quality) UnmarshalText(name []byte) error {
	return choice[Quality]{chosen: q, names: qualityNames[:QualityAuto]}.parse(string(name))
}

package level

import "rudi-foodi/internal/sim/motion"

// Color is a colour in sRGB, as 0xRRGGBB.
type Color uint32

// RGB returns the three channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Look is a level's ground, edge, sky and light.
type Look struct {
	Floor      Material
	Wall       Material // the room's edge
	WallHeight float64  // the floor runs on to the horizon behind a low one

	Sky     Color   // overhead
	Horizon Color   // also the fog's
	Sun     bool    // whether the sky shows a sun; the light shines either way
	Clouds  float64 // how much of the sky they cover, from 0 to 1
	Stars   float64 // how many show, from 0 to 1

	ToLight motion.Vec // a unit vector
	Light   Color      // the sun, or what stands in for it
	Ambient Color      // light from the sky
	Bounce  Color      // light from the ground
	Grade   Grade

	Weather      Weather
	WeatherColor Color
	Flowers      Flowers
}

// Flowers is what grows among a level's grass.
type Flowers uint8

// The kinds of flowers.
const (
	Daisies Flowers = iota
	Tulips
	Toadstools
	Lanterns // glowing bulbs on stalks
	Crystals
	Lollipops
	NoFlowers
)

// Weather is the specks that drift through the air.
type Weather uint8

// The kinds of weather.
const (
	Still   Weather = iota
	Falling         // snow, petals, leaves
	Rising          // embers, bubbles
	Hanging         // dust, fireflies
	Blowing         // sand, spray
)

// Material is how a surface is painted.
type Material struct {
	Color       Color
	Accent      Color // the pattern's colour
	Pattern     Pattern
	PatternSize float64 // world units for one repeat
	Glow        float64 // from 0 to 1: how much Color shines by itself
	AccentGlow  float64 // likewise for Accent
	Gloss       float64 // from 0, matt, to 1
}

// Pattern is a repeating design in a Material's two colours.
type Pattern uint8

// The patterns. Waves, Cracks and Arrows move.
const (
	Plain Pattern = iota
	Checker
	Stripes
	Dots
	Grid // thin lines
	Tiles
	Planks
	Bricks
	Weave   // cloth, carpet
	Speckle // stone, snow, regolith
	Grass
	Dunes
	Hexes
	Windows
	Waves  // water, milk
	Cracks // lava
	Arrows // belts: they point and run along the part's own +z
	Stones // paving of uneven, rounded stones
)

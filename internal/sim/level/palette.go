package level

import (
	"maps"
	"math"
	"strconv"
	"strings"

	"rudi-foodi/internal/sim/motion"
)

const (
	white Color = 0xffffff
	black Color = 0x000000
)

// palette is the colours that a file can name.
type palette map[string]Color

// readPalette returns the colours that every file has, and a file's own on top of them.
func readPalette(v value) palette {
	colors := palette{
		"white": 0xf8f6f0, "cream": 0xfbeccb, "grey": 0x9aa0a8, "slate": 0x4d5566, "black": 0x22222a,
		"red": 0xe5483f, "orange": 0xf58a34, "yellow": 0xfad648, "gold": 0xe8b53a, "lime": 0xa6d94c,
		"green": 0x4caf58, "teal": 0x2bb5a6, "cyan": 0x4fd8f0, "blue": 0x3f7fe0, "navy": 0x27386e,
		"purple": 0x8e5bd9, "pink": 0xf78fb8, "brown": 0x7a4e2d, "wood": 0xcf9a5f,
	}
	own, added := v.table(), palette{}
	own.each(func(name string, v value) {
		if name == mainName || name == accentName {
			v.fail("this name is taken: it means the colour that a model is placed with")
		}
		added[name] = colors.color(v, white)
	})
	maps.Copy(colors, added)
	return colors
}

// color reads "#rrggbb" or a name.
func (p palette) color(v value, fallback Color) Color {
	const digits = 6
	text := strings.ToLower(v.text(""))
	if !is[string](v) {
		return fallback
	}
	hex, marked := strings.CutPrefix(text, "#")
	_, isName := p[text] // such as "facade"
	if number, err := strconv.ParseUint(hex, 16, 32); err == nil && len(hex) == digits && !isName {
		return Color(number)
	}
	if marked {
		v.fail("%q is not a colour: write six digits, as in \"#ff8800\"", text)
		return fallback
	}
	color, _ := named(v, "colour", p)
	return color
}

// mix returns the colour that lies the given share of the way to other.
func (c Color) mix(other Color, share float64) Color {
	var mixed Color
	for shift := 0; shift < 24; shift += 8 {
		mixed |= Color(math.Round(motion.Lerp(float64(uint8(c>>shift)), float64(uint8(other>>shift)), share))) << shift
	}
	return mixed
}

// shade goes from black at −1, through the colour itself, to white at 1.
func (c Color) shade(by float64) Color {
	if by < 0 {
		return c.mix(black, min(1, -by))
	}
	return c.mix(white, min(1, by))
}

func (c Color) dark() bool {
	const darkest = 3 * 64 // the sum of the channels
	r, g, b := c.RGB()
	return int(r)+int(g)+int(b) < darkest
}

// companion returns a colour that shows as a quiet pattern on this one.
func (c Color) companion() Color {
	const contrast = 0.12
	if c.dark() {
		return c.shade(contrast)
	}
	return c.shade(-contrast)
}

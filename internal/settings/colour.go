package settings

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Colour is a colour in sRGB.
type Colour struct{ R, G, B uint8 }

var (
	gold  = Colour{0xf6, 0xc3, 0x4f}
	ember = Colour{0xff, 0x5a, 0x1f}
)

type namedColour struct {
	name string
	Colour
}

// palette is what the menu offers. The file may give any colour.
var palette = []namedColour{
	{"gold", gold},
	{"ember", ember},
	{"cherry", Colour{0xf0, 0x32, 0x4b}},
	{"pink", Colour{0xff, 0x7e, 0xc4}},
	{"violet", Colour{0x9b, 0x6b, 0xff}},
	{"blue", Colour{0x1e, 0x9b, 0xff}},
	{"mint", Colour{0x3f, 0xe0, 0xc0}},
	{"lime", Colour{0x8f, 0xe0, 0x3a}},
	{"white", Colour{0xff, 0xff, 0xff}},
}

// String returns the colour's name if it has one, and otherwise "#rrggbb".
func (c Colour) String() string {
	if i := c.paletteIndex(); i >= 0 {
		return palette[i].name
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

func (c Colour) paletteIndex() int {
	return slices.IndexFunc(palette, func(named namedColour) bool { return named.Colour == c })
}

type swatch struct{ colour *Colour }

func (w swatch) text() string    { return capitalised(w.colour.String()) }
func (w swatch) literal() string { return strconv.Quote(w.colour.String()) }

func (w swatch) adjust(direction int) {
	*w.colour = palette[goRound(max(0, w.colour.paletteIndex()), direction, len(palette))].Colour
}

func (w swatch) accepts() string {
	choices := `"#rrggbb"`
	for _, named := range palette {
		choices += ", " + strconv.Quote(named.name)
	}
	return "one of " + choices
}

func (w swatch) parse(raw any) error {
	text, _ := raw.(string)
	text = strings.ToLower(strings.TrimSpace(text))
	if i := slices.IndexFunc(palette, func(named namedColour) bool { return named.name == text }); i >= 0 {
		*w.colour = palette[i].Colour
		return nil
	}
	rgb, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	if err != nil || len(rgb) != len("rgb") {
		return refuse(w)
	}
	*w.colour = Colour{rgb[0], rgb[1], rgb[2]}
	return nil
}

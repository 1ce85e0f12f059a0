package settings

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rudi-foodi/internal/text"
)

// Colour is a colour in sRGB.
type Colour struct{ R, G, B uint8 }

var (
	gold  = Colour{0xf6, 0xc3, 0x4f}
	ember = Colour{0xff, 0x5a, 0x1f}
)

type namedColour struct {
	label text.Message
	Colour
}

// name is for the file.
func (n namedColour) name() string { return strings.ToLower(n.label.Key()) }

// palette is what the menu offers. The file may give any colour.
var palette = []namedColour{
	{text.MarkIn("colour", "Gold"), gold},
	{text.MarkIn("colour", "Ember"), ember},
	{text.MarkIn("colour", "Cherry"), Colour{0xf0, 0x32, 0x4b}},
	{text.MarkIn("colour", "Pink"), Colour{0xff, 0x7e, 0xc4}},
	{text.MarkIn("colour", "Violet"), Colour{0x9b, 0x6b, 0xff}},
	{text.MarkIn("colour", "Blue"), Colour{0x1e, 0x9b, 0xff}},
	{text.MarkIn("colour", "Mint"), Colour{0x3f, 0xe0, 0xc0}},
	{text.MarkIn("colour", "Lime"), Colour{0x8f, 0xe0, 0x3a}},
	{text.MarkIn("colour", "White"), Colour{0xff, 0xff, 0xff}},
}

// String returns the colour's name if it has one, and otherwise "#rrggbb".
func (c Colour) String() string {
	if i := c.paletteIndex(); i >= 0 {
		return palette[i].name()
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

func (c Colour) paletteIndex() int {
	return slices.IndexFunc(palette, func(named namedColour) bool { return named.Colour == c })
}

type swatch struct{ colour *Colour }

func (w swatch) label() string {
	if i := w.colour.paletteIndex(); i >= 0 {
		return palette[i].label.Get()
	}
	return w.colour.String()
}

func (w swatch) literal() string { return strconv.Quote(w.colour.String()) }

func (w swatch) adjust(direction int) {
	*w.colour = palette[wrapIndex(max(0, w.colour.paletteIndex()), direction, len(palette))].Colour
}

func (w swatch) accepts() string {
	choices := `"#rrggbb"`
	for _, named := range palette {
		choices += ", " + strconv.Quote(named.name())
	}
	return "one of " + choices
}

func (w swatch) parse(raw any) error {
	name, _ := raw.(string)
	name = strings.ToLower(strings.TrimSpace(name))
	if i := slices.IndexFunc(palette, func(named namedColour) bool { return named.name() == name }); i >= 0 {
		*w.colour = palette[i].Colour
		return nil
	}
	rgb, err := hex.DecodeString(strings.TrimPrefix(name, "#"))
	if err != nil || len(rgb) != len("rgb") {
		return refuse(w)
	}
	*w.colour = Colour{rgb[0], rgb[1], rgb[2]}
	return nil
}

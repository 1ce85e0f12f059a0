package level

import "strings"

// The names by which a part asks for the colours that its model was placed with.
const (
	mainName   = "main"
	accentName = "accent"
)

const defaultPatternSize = 4 // world units

var patternNames = []string{
	Plain: "plain", Checker: "checker", Stripes: "stripes", Dots: "dots", Grid: "grid", Tiles: "tiles",
	Planks: "planks", Bricks: "bricks", Weave: "weave", Speckle: "speckle", Grass: "grass", Dunes: "dunes",
	Hexes: "hexes", Windows: "windows", Waves: "waves", Cracks: "cracks", Arrows: "arrows", Stones: "stones",
}

// option is something that a file may leave out.
type option[T any] struct {
	value T
	given bool
}

func optional[T any](v value, read T) option[T] { return option[T]{read, v.given()} }

func (o option[T]) or(fallback T) T {
	if o.given {
		return o.value
	}
	return fallback
}

// tint is a colour as written: fixed, or one of the two that are handed down.
type tint struct {
	fixed Color
	name  string // mainName, accentName or empty
}

func (p palette) tint(v value) tint {
	if name, _ := v.raw.(string); strings.EqualFold(name, mainName) || strings.EqualFold(name, accentName) {
		return tint{name: strings.ToLower(name)}
	}
	return tint{fixed: p.color(v, white)}
}

func (t tint) within(outer Material) Color {
	switch t.name {
	case mainName:
		return outer.Color
	case accentName:
		return outer.Accent
	}
	return t.fixed
}

// paint is what an item says about its Material.
type paint struct {
	colors                               []tint // copies take them in turn
	accent                               option[tint]
	pattern                              option[Pattern]
	patternSize, glow, accentGlow, gloss option[float64]
	shade                                float64
}

func (p palette) paint(t *table) paint {
	number := func(key string, low, high float64) option[float64] {
		return optional(t.get(key), t.get(key).number(low, low, high))
	}
	read := paint{
		accent:      optional(t.get("accent"), p.tint(t.get("accent"))),
		pattern:     optional(t.get("pattern"), Pattern(t.get("pattern").choice("pattern", patternNames))),
		patternSize: number("pattern_size", minSize, maxDistance),
		glow:        number("glow", 0, 1),
		accentGlow:  number("accent_glow", 0, 1),
		gloss:       number("gloss", 0, 1),
		shade:       t.get("shade").number(0, -1, 1),
	}
	for _, color := range t.get("colors").list() {
		read.colors = append(read.colors, p.tint(color))
	}
	if color := t.get("color"); color.given() {
		if len(read.colors) > 0 {
			color.fail("give color or colors, not both")
		}
		read.colors = []tint{p.tint(color)}
	}
	return read
}

// plain returns the Material of a colour about which nothing more is said.
func plain(color Color) Material {
	return Material{Color: color, Accent: color.companion(), PatternSize: defaultPatternSize}
}

// over returns the Material of the nth copy, from the one that is handed down.
// A colour of its own starts afresh, so that a striped lamp does not get a striped bulb.
func (p paint) over(outer Material, nth int) Material {
	material := outer
	if len(p.colors) > 0 {
		if color := p.colors[nth%len(p.colors)]; color.name != mainName {
			material = plain(color.within(outer))
		}
	}
	return p.finish(material, outer).shaded(p.shade)
}

// overModel is over for a copy of a model, whose own paint holds wherever this one is silent.
func (p paint) overModel(model paint, outer Material, nth int) Material {
	material := model.over(outer, nth)
	if len(p.colors) > 0 {
		material.Color = p.colors[nth%len(p.colors)].within(outer)
		if !model.accent.given {
			material.Accent = material.Color.companion()
		}
	}
	return p.finish(material, outer).shaded(p.shade)
}

// finish sets all that is given but the colour.
func (p paint) finish(m, outer Material) Material {
	return Material{
		Color:       m.Color,
		Accent:      p.accent.or(tint{fixed: m.Accent}).within(outer),
		Pattern:     p.pattern.or(m.Pattern),
		PatternSize: p.patternSize.or(m.PatternSize),
		Glow:        p.glow.or(m.Glow),
		AccentGlow:  p.accentGlow.or(m.AccentGlow),
		Gloss:       p.gloss.or(m.Gloss),
	}
}

func (m Material) shaded(by float64) Material {
	m.Color, m.Accent = m.Color.shade(by), m.Accent.shade(by)
	return m
}

package level

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rudi-foodi/internal/userfile"
)

// This file knows what a beginner is likely to have meant. None of it changes what a file means.

// otherWords holds, for each sort of name, what people say in place of the game's word.
var otherWords = map[string]map[string]string{
	"shape": {
		"cube": "box", "block": "box", "square": "box", "rectangle": "box", "cuboid": "box", "brick": "box", "wall": "box", "platform": "box",
		"ball": "sphere", "circle": "sphere", "globe": "sphere", "oval": "sphere", "egg": "sphere", "triangle": "pyramid",
		"slope": "ramp", "wedge": "ramp", "slide": "ramp", "pipe": "tube", "tunnel": "tube", "ring": "torus", "donut": "torus",
		"doughnut": "torus", "pole": "cylinder", "pillar": "cylinder", "disc": "cylinder", "mountain": "hill", "diamond": "gem",
		"crystal": "gem", "stone": "rock", "pill": "capsule",
	},
	"colour": {
		"violet": "purple", "magenta": "pink", "silver": "grey", "turquoise": "teal", "aqua": "cyan", "beige": "cream", "tan": "wood",
		"light blue": "cyan", "lightblue": "cyan", "dark blue": "navy", "darkblue": "navy", "light green": "lime", "dark grey": "slate",
	},
	"surface":         {"lava": "hazard", "fire": "hazard", "spikes": "hazard", "slippery": "ice", "bouncy": "spring", "trampoline": "spring", "mud": "rough"},
	"pattern":         {"spots": "dots", "spotty": "dots", "squares": "checker", "lines": "stripes", "wood": "planks", "water": "waves", "sand": "dunes"},
	"power-up":        {"fast": "speed", "giant": "big", "grow": "big", "tiny": "small", "shrink": "small", "clone": "clone1", "puppies": "clone3"},
	"weather":         {"rain": "falling", "snow": "falling", "wind": "blowing", "windy": "blowing", "bubbles": "rising", "sunny": "still", "none": "still"},
	"kind of flowers": {"mushrooms": "toadstools", "gems": "crystals", "lights": "lanterns", "sweets": "lollipops"},
	"key": {
		"position": "at", "pos": "at", "place": "at", "location": "at", "x": "at", "y": "at", "z": "at", "rotation": "turn", "rotate": "turn",
		"angle": "turn", "width": "size", "height": "size", "length": "size", "radius": "size", "type": "shape", "title": "name",
		"music": "tune", "song": "tune", "ground": "floor", "objects": "props", "food": "treats", "animals": "creatures", "spawn": "start",
		"steps": "job", "jobs": "job", "message": "say", "if": "when", "then": "do", "notes": "melody",
	},
}

// unknown words the mistake of a name that is not among names.
func (d *document) unknown(sort, name string, names []string) error {
	lower := strings.ToLower(name)
	shape := otherWords["shape"][lower]
	if slices.Contains(shapeNames, lower) {
		shape = lower
	}
	switch meant := otherWords[sort][lower]; {
	case sort == "shape" && meant == "" && d.hasModel != nil && d.hasModel(lower):
		return fmt.Errorf("%.40q is a model, not a shape: write model = %.40q", name, lower)
	case sort == "model" && shape != "":
		return fmt.Errorf("%.40q is a shape, not a model: write shape = %q", name, shape)
	case slices.Contains(names, meant) && meant != "":
		return fmt.Errorf("unknown %s %.40q: did you mean %q?", sort, name, meant)
	case sort == "colour" && strings.Contains(lower, " "):
		return fmt.Errorf(`unknown colour %.40q: use one word, with shade = 0.4 to lighten it or -0.4 to darken it, or a code like "#ff8800"`, name)
	}
	return userfile.Unknown(sort, name, names)
}

// remedy says how to make a T of a value that is something else, if that is plain to see.
func remedy[T any](v value) string {
	var wanted T
	text, quoted := v.raw.(string)
	switch any(wanted).(type) {
	case float64:
		if number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
			return fmt.Sprintf(": write %v, without quotes", number)
		}
	case bool:
		if quoted {
			return ", without quotes"
		}
	case string:
		if strings.HasSuffix(v.key, "color") {
			return `: a colour is a name like "red", or a code like "#ff8800"`
		}
		if is[float64](v) || is[bool](v) {
			return fmt.Sprintf(": write %.40q", v.written())
		}
	case []value:
		return listRemedy(v)
	case map[string]value:
		if quoted && v.doc.hasModel != nil && v.doc.hasModel(strings.ToLower(text)) {
			return fmt.Sprintf(": write { model = %.40q, at = [10, 20] }", text)
		}
		if list, _ := v.raw.([]value); len(list) > 0 && list[0].node.Heading {
			return fmt.Sprintf(": write [%.40s], with one pair of brackets", v.key)
		}
	}
	return ""
}

func listRemedy(v value) string {
	text, quoted := v.raw.(string)
	switch {
	case v.node.Heading:
		return fmt.Sprintf(": write [[%.40s]], with two pairs of brackets", v.key)
	case is[map[string]value](v):
		return ": put [ before the { and ] after the }"
	case quoted && strings.ContainsAny(text, "0123456789") && !strings.HasPrefix(text, "#"):
		return ", without quotes"
	}
	return ""
}

var tightComma = regexp.MustCompile(`(\d),(\d)`)

// withDots returns a list such as [1,5, 2] as it was probably meant, or nothing if its commas are all alike.
func (v value) withDots() string {
	if written := v.written(); len(written) < maxLine && strings.Contains(written, ", ") && tightComma.MatchString(written) {
		return tightComma.ReplaceAllString(written, "$1.$2")
	}
	return ""
}

// levelKeys are the keys that belong at the top of a level's file, above every heading.
var levelKeys = []string{
	"version", "name", "motto", "number", "tune", "par", "job_par", "reach", "gravity", "start", "goal", "catcher", "palette", "floor", "wall", "sky",
	"light", "weather", "flowers", "props", "treats", "powerups", "stars", "prompts", "things", "creatures", "zones", "mounds", "toys", "gates", "hints",
}

// strayed reports whether a key of a table may be one of the level's own, which was written below a heading.
func (t *table) strayed(key string) bool {
	return t.doc.hasModel != nil && t.node.Heading && !t.fields[key].node.Heading && slices.Contains(levelKeys, key)
}

func (t *table) strayAdvice(key string) string {
	return fmt.Sprintf("%s is below the heading %.40s, so it counts as a part of that: move it up, above the first line in [ ]", key, t.written())
}

// each reads the entries of a table whose keys are the file's own names. It words the mistakes of a key that has strayed
// into it as that, unless the file uses the name.
func (t *table) each(read func(name string, v value)) {
	for _, name := range t.keys() {
		mistakes, failures := len(t.doc.mistakes), t.doc.failures
		if read(name, t.fields[name]); t.doc.failures > failures && t.strayed(name) && !t.doc.uses(name) {
			t.doc.mistakes, t.doc.failures = t.doc.mistakes[:mistakes], failures
			t.failStrayed(name)
		}
	}
}

func (t *table) failStrayed(key string) {
	origin{doc: t.doc}.failAt(t.fields[key].node.Key, "%s", t.strayAdvice(key))
}

// uses reports whether the file asks for a model, a map or a mind of some name.
func (d *document) uses(name string) bool {
	if d.used == nil {
		d.used = map[string]bool{}
		for _, found := range use.FindAllStringSubmatch(d.text, -1) {
			d.used[strings.ToLower(strings.TrimSpace(found[1]))] = true
		}
	}
	return d.used[name]
}

var use = regexp.MustCompile(`(?i)\b(?:model|picture|map|mind)["']?\s*=\s*["']([^"'\n]*)`)

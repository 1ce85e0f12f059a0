package level

// Grade is how a level's light and colours are balanced. Its zero value leaves them as they are.
type Grade struct {
	Warmth   float64 // from 0 to 1: how much stronger and warmer the sun is made, and the sky's light weaker and cooler
	Haze     float64 // from 0 to 1: how soon the air pales what lies behind it
	Vignette float64 // from 0 to 1: how much the picture's corners darken

	Exposure, Contrast, Saturation float64 // from −1 to 1
	Shadows, Highlights            Color   // the hues that dark and bright tones lean to; a grey has none
}

// readGrade takes its defaults from the sky and the light, which must be read already.
func (l *Look) readGrade(t *table, colors palette) {
	const (
		warmth, haze, vignette, contrast = 0.7, 0.5, 0.5, 0.3

		dusk  Color = 0x4838d0
		amber Color = 0xffd8a0
	)
	l.Grade = Grade{
		Warmth: t.get("warmth").share(warmth), Haze: t.get("haze").share(haze), Vignette: t.get("vignette").share(vignette),
		Exposure:   t.get("exposure").number(0, -1, 1),
		Contrast:   t.get("contrast").number(contrast, -1, 1),
		Saturation: t.get("saturation").number(0, -1, 1),
		Shadows:    colors.color(t.get("shadows"), dusk.mix(l.Sky, 0.4)),
		Highlights: colors.color(t.get("highlights"), amber.mix(l.Light, 0.5)),
	}
	t.close()
}

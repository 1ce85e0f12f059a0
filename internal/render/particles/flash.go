package particles

const (
	flashFade = 0.7 // per second
	flashGap  = 0.5 // seconds before another may start: well under three a second
	calmFlash = 0.2 // of the full strength
)

// flash is light over the whole picture.
type flash struct{ strength, wait float64 }

func (f *flash) start(strength float64) {
	if f.wait == 0 && strength > f.strength {
		*f = flash{strength, flashGap}
	}
}

func (f *flash) animate(dt float64) {
	f.strength, f.wait = max(0, f.strength-flashFade*dt), max(0, f.wait-dt)
}

// Flash returns how strongly light covers the picture, from 0 to 1.
func (s *System) Flash() float64 {
	if s.ReduceFlashes {
		return s.flash.strength * calmFlash
	}
	return s.flash.strength
}

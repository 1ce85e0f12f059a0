package canvas

import "rudi-foodi/internal/sim/motion"

// Color is a colour in sRGB with its opacity, as 0xRRGGBBAA. The zero Color draws nothing.
type Color uint32

// RGB returns an opaque colour.
func RGB(r, g, b uint8) Color { return Color(r)<<24 | Color(g)<<16 | Color(b)<<8 | 0xff }

// Faded returns c with its opacity multiplied by share.
func (c Color) Faded(share float64) Color {
	return c&^0xff | Color(float64(c&0xff)*motion.Clamp(share, 0, 1)+0.5)
}

// Mixed returns the colour that lies share of the way from c to other.
func (c Color) Mixed(other Color, share float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		channel := motion.Lerp(float64(c>>shift&0xff), float64(other>>shift&0xff), motion.Clamp(share, 0, 1))
		mixed |= Color(channel+0.5) << shift
	}
	return mixed
}

func (c Color) bytes() [4]uint8 {
	return [4]uint8{uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)}
}

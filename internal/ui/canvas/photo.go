package canvas

import "image"

// The album is a square texture of square slots, each of which holds one photo.
const (
	PhotoSide = 256 // texels: the most that a photo can be wide or high
	AlbumSide = albumRow * PhotoSide

	albumRow = 7
)

// Album is the coloured pictures that a canvas can draw. When it is full, the one longest unused makes room.
type Album struct {
	// Fresh has the pictures that have changed, by slot. Whoever uploads one sets it to nil.
	Fresh [albumRow * albumRow]*image.NRGBA

	slots [albumRow * albumRow]albumSlot
	uses  int
}

type albumSlot struct {
	key     string
	photo   Photo
	lastUse int
}

// Corner returns the top left texel of a slot.
func (a *Album) Corner(slot int) image.Point {
	return image.Pt(slot%albumRow, slot/albumRow).Mul(PhotoSide)
}

// Photo is a picture in the album. It is good for one frame.
type Photo struct{ texture Rect }

// Photo returns the picture with a key, which it has painted if the album lacks it. If paint returns nil, that
// is the zero Photo.
func (c *Canvas) Photo(key string, paint func() *image.NRGBA) Photo {
	a, oldest := &c.Album, 0
	a.uses++
	for i := range a.slots {
		if slot := &a.slots[i]; slot.key == key && slot.lastUse > 0 {
			slot.lastUse = a.uses
			return slot.photo
		} else if slot.lastUse < a.slots[oldest].lastUse {
			oldest = i
		}
	}
	const margin = 2 // texels, so that filtering never reaches the neighbours
	picture, corner := paint(), a.Corner(oldest)
	if picture == nil {
		a.slots[oldest] = albumSlot{key: key, lastUse: a.uses}
		return Photo{}
	}
	box := Rect{X: float64(corner.X), Y: float64(corner.Y), W: float64(picture.Rect.Dx()), H: float64(picture.Rect.Dy())}.Inset(margin, margin)
	photo := Photo{Rect{X: box.X / AlbumSide, Y: box.Y / AlbumSide, W: box.W / AlbumSide, H: box.H / AlbumSide}}
	a.Fresh[oldest], a.slots[oldest] = picture, albumSlot{key, photo, a.uses}
	return photo
}

// Cropped returns as much of the photo's middle as has the proportions of a box.
func (p Photo) Cropped(box Rect) Photo {
	scale := min(p.texture.W/box.W, p.texture.H/box.H)
	return Photo{p.texture.Middle().Around(box.W*scale, box.H*scale)}
}

// Stick draws a photo in a box with round corners. The wash covers its colours as far as it is opaque.
func (c *Canvas) Stick(photo Photo, box Rect, radius float64, wash Color) {
	if box.W <= 0 || box.H <= 0 || c.Opacity <= 0 {
		return
	}
	middle := box.Middle()
	c.Quads = append(c.Quads, Quad{
		Place: [4]float32{c.pixels(middle.X), c.pixels(middle.Y), 1}, Box: scaled(Point{}.Around(box.W, box.H), c.Scale),
		Texture: scaled(photo.texture, 1), Edge: [3]float32{0, 1}, Top: wash.bytes(), Below: wash.bytes(),
		Shape: [4]float32{c.pixels(box.W / 2), c.pixels(box.H / 2), c.pixels(min(radius, box.W/2, box.H/2)), -float32(c.Opacity)},
	})
}

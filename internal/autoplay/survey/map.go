package survey

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui/poster"
)

// Pixels.
const (
	mapSide     = 880
	margin      = 44
	legendWidth = 230
	textSize    = 15
)

func rgb(code uint32) color.RGBA {
	return color.RGBA{uint8(code >> 16), uint8(code >> 8), uint8(code), 0xff}
}

// sign is how one sort of thing is shown.
type sign struct {
	name   string
	color  color.RGBA
	radius float64 // 0 for a kind of ground
}

var (
	reachable = sign{"he can get here", rgb(0x9fd48a), 0}
	raised    = sign{"and it is high up", rgb(0xf3e6b4), 0}
	barred    = sign{"he cannot get here", rgb(0x8b8794), 0}
	hazard    = sign{"hazard", rgb(0x7a3b35), 0}
	water     = sign{"water, ice or flow", rgb(0x8fcdf2), 0}
	spring    = sign{"spring", rgb(0xf2a3dc), 0}
	route     = sign{"his route", rgb(0x1f63d6), 1.5}
	start     = sign{"start", rgb(0xffffff), 8}
	treat     = sign{"treat", rgb(0xffc933), 3}
	powerUp   = sign{"power-up", rgb(0x2fd3d8), 5}
	star      = sign{"star", rgb(0xff8a1e), 6}
	toy       = sign{"toy", rgb(0xa661ff), 7}
	figure    = sign{"thing or creature", rgb(0xc9a27a), 4}
	rescue    = sign{"he fell in here", rgb(0x33263a), 4}
	doubt     = sign{"hard to reach", rgb(0xff9db0), 8}
	trouble   = sign{"trouble", rgb(0xf01f35), 7}

	legend = []sign{reachable, raised, barred, hazard, water, spring, route, start, treat, powerUp, star, toy, figure, rescue, doubt, trouble}
)

// drawing is a square of a level from above, with +x to the right and +z downward, as in a level file's maps.
type drawing struct {
	*poster.Poster
	corner motion.Vec // at the top left
	scale  float64    // pixels for each unit
}

// Map draws the level from above, with the ground that he can reach, his route, the pickups and what was found.
func (s *Survey) Map() (image.Image, error) {
	sheet, err := poster.New(mapSide+2*margin+legendWidth, mapSide+2*margin, textSize)
	if err != nil {
		return nil, err
	}
	d, l := s.frame(sheet), s.Level
	d.ground(s)
	d.grid()
	d.route(s.route)
	for _, warning := range s.Warnings {
		d.mark(doubt, warning.Places...)
	}
	for _, fault := range s.Faults {
		for _, at := range fault.Places {
			d.Disc(d.pixel(at), max(trouble.radius+4, 2*d.scale), trouble.color)
		}
	}
	for _, thing := range l.Things {
		d.mark(figure, thing.At)
	}
	for _, creature := range l.Creatures {
		d.mark(figure, creature.At)
	}
	d.mark(treat, l.Treats...)
	d.mark(powerUp, l.PowerUps...)
	d.mark(star, l.Stars...)
	d.mark(rescue, s.Play.Rescues...)
	d.mark(start, l.Start)
	for _, hidden := range l.Toys {
		d.mark(toy, hidden.At)
		d.label(hidden.Title, d.pixel(hidden.At))
	}
	d.legend(l.Name)
	return d.RGBA, nil
}

// frame shows the whole room or, in a large one, the part that matters.
func (s *Survey) frame(sheet *poster.Poster) drawing {
	const border, snug = 30, 120
	l := s.Level
	places := slices.Concat(s.route, l.Treats, l.PowerUps, l.Stars)
	for _, toy := range l.Toys {
		places = append(places, toy.At)
	}
	for _, fault := range s.Faults {
		places = append(places, fault.Places...)
	}
	half := float64(snug)
	for _, at := range places {
		half = max(half, math.Abs(at.X)+border, math.Abs(at.Z)+border)
	}
	half = min(half, l.Reach)
	return drawing{sheet, motion.Vec{X: -half, Z: -half}, mapSide / (2 * half)}
}

func (d drawing) pixel(at motion.Vec) image.Point {
	at = at.Sub(d.corner).Scale(d.scale)
	return image.Pt(margin+int(at.X), margin+int(at.Z))
}

// ground paints the highest top everywhere, and outlines its edges.
func (d drawing) ground(s *Survey) {
	const sky, halfPale, edge = 1e6, 10, 0.6
	field := collide.NewField(s.Level.Solids, s.Level.Movers, s.Level.Floor)
	var above [mapSide]float64 // the heights of the row before
	for y := range mapSide {
		for x := range mapSide {
			at := d.corner.Add(motion.Vec{X: float64(x) + 0.5, Z: float64(y) + 0.5}.Scale(1 / d.scale))
			top := field.Ground(at.Raised(sky))
			if at.Y = top.Height; field.Zone(at).Kind != collide.Plain {
				top.Surface = field.Zone(at)
			}
			height, covered := s.covers(at)
			paint := groundColor(top.Surface.Kind, covered, height/(height+halfPale))
			if step := edge + 1/d.scale; y > 0 && math.Abs(at.Y-above[x]) > step || x > 0 && math.Abs(at.Y-above[x-1]) > step {
				paint = poster.Mix(paint, poster.Ink, 0.6)
			}
			above[x] = at.Y
			d.SetRGBA(margin+x, margin+y, paint)
		}
	}
}

// covers returns the height at which he can stand at a point of a top, or else that of the top.
func (s *Survey) covers(at motion.Vec) (float64, bool) {
	for _, ground := range s.ground {
		if height, ok := ground.Covers(at); ok {
			return height, true
		}
	}
	return at.Y, false
}

func groundColor(surface collide.SurfaceKind, covered bool, height float64) color.RGBA {
	switch {
	case surface == collide.Hazard:
		return hazard.color
	case !covered:
		return poster.Mix(barred.color, poster.Paper, height/2)
	case surface == collide.Water || surface == collide.Ice || surface == collide.Flow:
		return water.color
	case surface == collide.Spring:
		return spring.color
	}
	return poster.Mix(reachable.color, raised.color, height)
}

// grid rules the map and numbers its lines, so that a place can be read off for the file.
func (d drawing) grid() {
	const closest = 70 // pixels
	faint, every := color.NRGBA{A: 30}, 200
	for _, finer := range []int{100, 50, 20, 10} {
		if float64(finer)*d.scale >= closest {
			every = finer
		}
	}
	for n := int(d.corner.X) / every * every; float64(n) <= -d.corner.X; n += every {
		at, number := d.pixel(motion.Vec{X: float64(n), Z: float64(n)}), strconv.Itoa(n)
		d.Fill(image.Rect(at.X, margin, at.X+1, margin+mapSide), faint)
		d.Fill(image.Rect(margin, at.Y, margin+mapSide, at.Y+1), faint)
		d.Write(number, image.Pt(at.X-d.Width(number)/2, margin-textSize), poster.Pencil)
		d.Write(number, image.Pt(margin-6-d.Width(number), at.Y), poster.Pencil)
	}
	d.Write("x runs to the right, and z downward", image.Pt(margin, margin+mapSide+margin/2), poster.Pencil)
}

// route leaves a gap where he was put somewhere else.
func (d drawing) route(places []motion.Vec) {
	const longestStride = 5
	for i := 1; i < len(places); i++ {
		length := places[i-1].Distance(places[i])
		for along := 0.0; along < length && length < longestStride; along += 1 / d.scale {
			d.Disc(d.pixel(places[i-1].Lerp(places[i], along/length)), route.radius, route.color)
		}
	}
}

func (d drawing) mark(s sign, places ...motion.Vec) {
	for _, at := range places {
		d.stamp(s, d.pixel(at))
	}
}

func (d drawing) stamp(s sign, at image.Point) {
	const swatch = 9
	switch s.radius {
	case 0:
		d.Fill(image.Rectangle{at, at}.Inset(-swatch), s.color)
	case route.radius:
		d.Fill(image.Rect(at.X-swatch, at.Y-1, at.X+swatch, at.Y+2), s.color)
	default:
		d.Disc(at, s.radius+1.2, poster.Ink)
		d.Disc(at, s.radius, s.color)
	}
}

func (d drawing) label(text string, beside image.Point) {
	const gap = 14
	width := d.Width(text)
	at := image.Pt(beside.X+gap, beside.Y)
	if at.X+width > margin+mapSide {
		at.X = beside.X - gap - width
	}
	d.Fill(image.Rect(at.X-3, at.Y-10, at.X+width+3, at.Y+10), poster.Paper)
	d.Write(text, at, poster.Ink)
}

func (d drawing) legend(name string) {
	const lineHeight = 30
	at := image.Pt(mapSide+margin+28, margin+10)
	d.Write(name, at, poster.Ink)
	for _, s := range legend {
		at.Y += lineHeight
		d.stamp(s, at.Add(image.Pt(9, 0)))
		d.Write(s.name, at.Add(image.Pt(28, 0)), poster.Ink)
	}
}

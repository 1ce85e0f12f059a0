package canvas

import "rudi-foodi/internal/ui/icons"

// iconShapes draws each icon within a square from −0.5 to 0.5.
var iconShapes = [...]shape{
	icons.Bone: union(line(0.115, -0.3, 0, 0.3, 0), disc(0.33, -0.125, 0.16), disc(0.33, 0.125, 0.16)).mirrored(),
	icons.Paw: union(disc(0, 0.15, 0.19), line(0.15, 0, 0.22, 0.14, 0.27), line(0.11, 0.15, -0.31, 0.14, -0.24),
		line(0.1, 0.38, -0.08, 0.36, -0.02)).mirrored(),
	icons.Bolt:    polygon(0.045, 0.1, -0.45, -0.28, 0.07, -0.02, 0.07, -0.1, 0.45, 0.28, -0.09, 0.02, -0.09),
	icons.Chevron: line(0.1, -0.14, -0.32, 0.17, 0, -0.14, 0.32),
	icons.Pointer: polygon(0.08, -0.25, -0.36, 0.34, 0, -0.25, 0.36, -0.12, 0),
	icons.Arrow:   union(line(0.08, -0.35, 0, 0.33, 0), line(0.08, 0.05, -0.3, 0.35, 0, 0.05, 0.3)),
	icons.Swell:   polygon(0.06, 0, -0.4, 0.37, 0.02, 0.13, 0.02, 0.13, 0.38, -0.13, 0.38, -0.13, 0.02, -0.37, 0.02),
	icons.Shrink:  union(line(0.09, -0.29, -0.33, 0, -0.06, 0.29, -0.33), line(0.09, -0.29, 0.07, 0, 0.34, 0.29, 0.07)),
	icons.Sparkle: star(4, 0.45, 0.16, 0.04),
	icons.Star:    star(5, 0.42, 0.2, 0.07),
	icons.Heart:   union(line(0.24, 0.21, -0.15, 0.12, -0.03), polygon(0.05, 0, -0.1, 0.34, 0, 0, 0.38)).mirrored(),
	icons.Clock:   union(disc(0, 0, 0.39).hollow(0.06), line(0.055, 0, -0.2, 0, 0.02, 0.14, 0.11)),
	icons.Play:    polygon(0.1, -0.2, -0.3, 0.3, 0, -0.2, 0.3),
	icons.Pause:   polygon(0.07, 0.16, -0.3, 0.26, -0.3, 0.26, 0.3, 0.16, 0.3).mirrored(),
	icons.Grid:    polygon(0.08, 0.14, 0.14, 0.33, 0.14, 0.33, 0.33, 0.14, 0.33).around(4),
	icons.Cup: union(polygon(0.06, -0.2, -0.36, 0.2, -0.36, 0.18, -0.08, 0, 0.08, -0.18, -0.08), line(0.055, 0, 0, 0, 0.33),
		line(0.065, 0, 0.37, 0.19, 0.37), line(0.045, 0.22, -0.3, 0.42, -0.3, 0.38, -0.12, 0.2, -0.03)).mirrored(),
	icons.Gear:  union(disc(0, 0, 0.33), line(0.1, 0, -0.2, 0, -0.37).around(8)).without(disc(0, 0, 0.14)),
	icons.Power: union(disc(0, 0.04, 0.33).hollow(0.07).without(line(0.17, 0, -0.4, 0, -0.2)), line(0.07, 0, -0.4, 0, -0.02)),
	icons.Home: polygon(0.06, 0, -0.38, 0.39, -0.02, 0.27, -0.02, 0.27, 0.35, -0.27, 0.35, -0.27, -0.02, -0.39, -0.02).
		without(line(0.11, 0, 0.17, 0, 0.5)),
	icons.Again: union(disc(0, 0.02, 0.32).hollow(0.07).without(line(0.14, 0.2, -0.03, 0.5, -0.03)),
		polygon(0.04, 0.38, -0.38, 0.38, -0.1, 0.1, -0.1)),
	icons.Pen: polygon(0.04, -0.37, 0.37, -0.32, 0.16, 0.2, -0.37, 0.37, -0.2, -0.16, 0.32).without(line(0.03, 0, -0.36, 0.36, 0)),
	icons.Lock: union(polygon(0.08, -0.25, 0, 0.25, 0, 0.25, 0.34, -0.25, 0.34), line(0.18, 0, -0.2, 0, 0).hollow(0.055)).
		without(line(0.06, 0, 0.12, 0, 0.22)),
	icons.Folder: polygon(0.06, -0.38, -0.3, -0.12, -0.3, -0.03, -0.19, 0.38, -0.19, 0.38, 0.3, -0.38, 0.3).
		without(line(0.025, -0.3, -0.06, 0.5, -0.06)),
	icons.Plus:  union(line(0.1, -0.3, 0, 0.3, 0), line(0.1, 0, -0.3, 0, 0.3)),
	icons.Check: line(0.1, -0.32, 0.03, -0.1, 0.26, 0.33, -0.25),
	icons.Alert: union(line(0.1, 0, -0.34, 0, 0.06), disc(0, 0.34, 0.11)),
	icons.Net: union(line(0.055, -0.43, 0.4, -0.12, -0.16), line(0.075, -0.04, -0.25, 0.35, -0.25).hollow(0.04),
		line(0.03, -0.05, -0.15, 0.03, 0.13, 0.11, 0.24, 0.22, 0.26, 0.32, 0.15, 0.4, -0.15),
		line(0.02, 0.1, -0.15, 0.14, 0.24), line(0.02, 0.25, -0.15, 0.23, 0.24),
		line(0.02, 0, -0.02, 0.36, -0.02), line(0.02, 0.03, 0.11, 0.32, 0.11)),
	icons.Flame: union(disc(-0.14, 0.14, 0.29),
		polygon(0.03, -0.31, -0.05, 0.1, -0.42, 0.03, -0.18, 0.43, -0.43, 0.18, -0.03, 0.42, -0.1, 0.05, 0.31)),
	icons.Gamepad: union(line(0.2, -0.22, -0.06, 0.22, -0.06), line(0.14, 0.28, -0.04, 0.35, 0.17).mirrored()).
		without(line(0.035, -0.31, -0.06, -0.13, -0.06), line(0.035, -0.22, -0.15, -0.22, 0.03),
			disc(0.16, -0.02, 0.05), disc(0.28, -0.11, 0.05)),
	icons.Hat: union(polygon(0.05, -0.22, -0.33, 0.22, -0.33, 0.18, 0.25, -0.18, 0.25), line(0.07, -0.39, 0.29, 0.39, 0.29)).
		without(line(0.035, -0.3, 0.11, 0.3, 0.11)),
	icons.Collar: union(line(0.17, -0.2, -0.17, 0.2, -0.17).hollow(0.07), disc(0, 0.27, 0.15), line(0.04, 0, 0, 0, 0.2)),
	icons.Coat: polygon(0.04, -0.15, -0.34, 0.15, -0.34, 0.42, -0.16, 0.32, 0.02, 0.21, -0.04, 0.21, 0.36, -0.21, 0.36, -0.21, -0.04,
		-0.32, 0.02, -0.42, -0.16).without(disc(0, -0.4, 0.14)),
	icons.Erase: polygon(0.06, -0.42, 0, -0.18, -0.25, 0.4, -0.25, 0.4, 0.25, -0.18, 0.25).
		without(line(0.045, -0.03, -0.12, 0.21, 0.12), line(0.045, -0.03, 0.12, 0.21, -0.12)),
	icons.Cross:    line(0.075, 0, 0, 0.3, 0.3).around(4),
	icons.Circle:   disc(0, 0, 0.36).hollow(0.075),
	icons.Square:   line(0.075, -0.3, 0.3, 0.3, 0.3).around(4),
	icons.Triangle: line(0.07, -0.35, 0.2, 0.35, 0.2).around(3),
	icons.Mouse:    line(0.3, 0, -0.15, 0, 0.15).without(line(0.035, -0.4, -0.03, 0.4, -0.03), line(0.035, 0, -0.5, 0, -0.03)),
	icons.Flag:     union(line(0.055, -0.27, -0.42, -0.27, 0.43), polygon(0.05, -0.24, -0.38, 0.36, -0.17, -0.24, 0.05)),
	icons.Sound: union(disc(-0.33, 0, 0.11), line(0.07, -0.1, -0.23, -0.03, -0.12, 0, 0, -0.03, 0.12, -0.1, 0.23),
		line(0.07, 0.15, -0.4, 0.27, -0.21, 0.31, 0, 0.27, 0.21, 0.15, 0.4)),
	icons.Spade: union(line(0.06, 0, 0, 0.3, -0.3), line(0.06, 0.2, -0.42, 0.42, -0.2),
		polygon(0.06, -0.15, -0.1, 0.1, 0.15, -0.1, 0.34, -0.37, 0.37, -0.34, 0.1)),
	icons.Bang: star(8, 0.46, 0.24, 0.02),
	icons.Eye: union(polygon(0.1, -0.38, 0, -0.14, -0.18, 0.14, -0.18, 0.38, 0, 0.14, 0.18, -0.14, 0.18).without(disc(0, 0, 0.19)),
		disc(0.05, -0.05, 0.05)),
	icons.Ball: disc(0, 0, 0.42).without(disc(0.52, -0.2, 0.4).hollow(0.035), disc(-0.52, 0.2, 0.4).hollow(0.035)),
	icons.Globe: union(disc(0, 0, 0.43).hollow(0.04), line(0.035, 0, -0.14, 0.39, -0.14), line(0.035, 0, 0.14, 0.39, 0.14),
		line(0.035, 0, -0.43, 0.12, -0.28, 0.18, -0.1, 0.18, 0.1, 0.12, 0.28, 0, 0.43)).mirrored(),
	icons.Dog: union(line(0.15, -0.2, 0.06, 0.12, 0.05), disc(0.22, -0.17, 0.17), line(0.08, 0.26, -0.12, 0.39, -0.11),
		line(0.06, -0.24, 0.12, -0.29, 0.32), line(0.06, 0.14, 0.12, 0.2, 0.32), line(0.045, -0.3, 0, -0.4, -0.1, -0.4, -0.22)),
	icons.DogMarks: union(disc(0.2, -0.18, 0.165).without(line(0.09, 0.29, -0.09, 0.4, -0.1), disc(0.26, -0.23, 0.04)),
		line(0.075, 0.1, -0.25, 0.03, -0.1), disc(0.45, -0.14, 0.045), disc(-0.14, 0.01, 0.085)),
	icons.FaceHead: union(line(0.31, 0, -0.08, 0.03, -0.06), line(0.095, 0.24, -0.29, 0.37, -0.18), line(0.11, 0.37, -0.16, 0.39, 0.1),
		disc(0, 0.13, 0.25)).mirrored(),
	icons.FaceBlaze: union(polygon(0.02, 0, -0.36, 0.018, -0.36, 0.05, 0.05, 0, 0.05), line(0.165, 0, 0.17, 0.045, 0.18),
		disc(0.17, -0.09, 0.068)).mirrored(),
	icons.FaceFeatures: union(polygon(0.04, -0.045, 0.09, 0.045, 0.09, 0, 0.13), disc(0.163, -0.085, 0.052),
		line(0.014, 0, 0.15, 0, 0.21, 0.045, 0.245, 0.09, 0.24, 0.12, 0.21)).mirrored(),
	icons.FaceGlints: union(disc(-0.18, -0.104, 0.02), disc(0.146, -0.104, 0.02), line(0.012, -0.04, 0.08, 0, 0.076)),
}

// Icon draws an icon of the given size, turned clockwise about its middle.
func (c *Canvas) Icon(icon icons.Icon, middle Point, size, angle float64, paint Paint) {
	if icon != icons.None {
		c.stamp(c.Atlas.icon(icon), middle, size, angle, paint)
	}
}

func (a *Atlas) icon(icon icons.Icon) sprite {
	if a.icons[icon] == (sprite{}) {
		f := newField(Point{}.Around(1, 1), a.density)
		for i := range f.distances {
			f.distances[i] = iconShapes[icon](f.middleOf(i%f.width, i/f.width))
		}
		a.icons[icon] = a.store(f)
	}
	return a.icons[icon]
}

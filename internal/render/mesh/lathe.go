package mesh

import "github.com/go-gl/mathgl/mgl32"

// Ring is a point of a profile: its distance from the axis and its height, and the normal there in the same terms.
type Ring struct{ At, Normal mgl32.Vec2 }

// Lathe turns a profile about y. The profile runs upward on the outside; two rings in one place make a crease.
// U goes round at the widest radius, and V along the profile.
func Lathe(segments int, profile ...Ring) *Mesh { return sweep(segments, 1, profile) }

// sweep turns a profile through a share of a full turn, from +z toward +x.
func sweep(segments int, turn float32, profile []Ring) *Mesh {
	along := make([]float32, len(profile))
	var widest float32
	for i, ring := range profile {
		widest = max(widest, ring.At.X())
		if i > 0 {
			along[i] = along[i-1] + ring.At.Sub(profile[i-1].At).Len()
		}
	}
	return Sheet(segments, len(profile)-1, func(column, row int) Vertex {
		ring, round := profile[row], turn*share(column, segments)
		sin, cos := sincos(round)
		return Vertex{
			Position: mgl32.Vec3{ring.At[0] * sin, ring.At[1], ring.At[0] * cos},
			Normal:   unit(mgl32.Vec3{ring.Normal[0] * sin, ring.Normal[1], ring.Normal[0] * cos}),
			UV:       mgl32.Vec2{round * girth(widest), along[row]},
		}
	})
}

// Arc returns part of an ellipse as a profile. Angles are shares of a turn: −¼ is its bottom, 0 its outside, ¼ its top.
func Arc(center, radii mgl32.Vec2, from, to float32, steps int) []Ring {
	rings := make([]Ring, steps+1)
	for i := range rings {
		sin, cos := sincos(from + (to-from)*share(i, steps))
		rings[i] = Ring{
			At:     center.Add(mgl32.Vec2{radii[0] * cos, radii[1] * sin}),
			Normal: mgl32.Vec2{radii[1] * cos, radii[0] * sin},
		}
	}
	return rings
}

// line returns a straight piece of profile, with creases at its ends.
func line(from, to mgl32.Vec2) []Ring {
	normal := mgl32.Vec2{to[1] - from[1], from[0] - to[0]}
	return []Ring{{from, normal}, {to, normal}}
}

// lid returns a flat ring or disc at a height. It faces up if it runs inward, and down if it runs outward.
func lid(segments int, fromRadius, toRadius, height float32) *Mesh {
	return Lathe(segments, line(mgl32.Vec2{fromRadius, height}, mgl32.Vec2{toRadius, height})...).Each(mapFromAbove)
}

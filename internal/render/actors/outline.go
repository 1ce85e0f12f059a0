package actors

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/motion"
)

// outline is the room that something takes up in the picture: an ellipse, measured one unit from the eye.
type outline struct {
	x, y       float64
	wide, tall float64 // radii
	depth      float64 // from the eye
	weight     float64 // how much it matters that it is kept clear
}

// overlap returns how far two outlines run into each other, from 0 if they are apart to 1 if their middles meet.
func (o *outline) overlap(other *outline) float64 {
	x, y := (o.x-other.x)/(o.wide+other.wide), (o.y-other.y)/(o.tall+other.tall)
	if apart := x*x + y*y; apart < 1 {
		return 1 - math.Sqrt(apart)
	}
	return 0
}

// sight is a view, made ready to measure outlines in.
type sight struct {
	eye, right, up, forward motion.Vec
	halfHeight              float64
}

func sightOf(view camera.View) sight {
	lens := particles.Lens{Eye: view.Eye, Forward: view.Target.Sub(view.Eye).Unit()}
	right, up := lens.Axes()
	return sight{view.Eye, right, up, lens.Forward, math.Tan(view.FOV / 2)}
}

// outline returns that of something with a middle and two radii.
func (s *sight) outline(middle motion.Vec, wide, tall, weight float64) outline {
	to := middle.Sub(s.eye)
	depth := max(to.Dot(s.forward), 1)
	return outline{to.Dot(s.right) / depth, to.Dot(s.up) / depth, wide / depth, tall / depth, depth, weight}
}

// dogShape is the half width and the half height of a dog, with a little air round him.
type dogShape struct{ wide, tall float64 }

// shapeOf is wider for a dog who is seen from the side.
func (s *sight) shapeOf(d *models.Dog, size float64) dogShape {
	const endOn, sideOn, halfHeight = 1.75, 2.45, 2
	return dogShape{size * motion.Lerp(endOn, sideOn, math.Abs(motion.Heading(d.BodyHeading()).Dot(s.right))), size * halfHeight}
}

func (s *sight) dogOutline(feet motion.Vec, shape dogShape, weight float64) outline {
	return s.outline(feet.Raised(0.9*shape.tall), shape.wide, shape.tall, weight)
}

// cut returns how much of an outline is beyond the picture's sides or its foot, from 0 to 1.
func (s *sight) cut(o *outline) float64 {
	const aspect, above = 1.5, 0.84 // in half heights from the middle: clear of the HUD, even on a narrow screen
	beside := (math.Abs(o.x) + o.wide - aspect*s.halfHeight) / (2 * o.wide)
	below := (o.tall - o.y - above*s.halfHeight) / (2 * o.tall)
	return motion.Clamp(max(beside, below), 0, 1)
}

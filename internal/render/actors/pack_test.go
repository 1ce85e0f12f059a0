package actors

import (
	"math"
	"testing"

	"rudi-foodi/camera"
	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const hips, chest, head = 0, 1, 3 // bones

// disc is a part of a dog in the picture, one unit from the eye.
type disc struct{ x, y, radius float64 }

// silhouette is a dog's head, chest and rump, as they are drawn.
type silhouette [3]disc

func (p *Picture) silhouetteOf(dog Instance) (s silhouette) {
	for i, part := range [...]struct {
		bone   int
		at     motion.Vec
		radius float64
	}{{head, motion.Vec{Y: 2.45, Z: 1}, 0.95}, {chest, motion.Vec{Y: 1.1, Z: 0.3}, 0.75}, {hips, motion.Vec{Y: 1.1, Z: -0.8}, 0.75}} {
		rows, at := p.Bones[int(dog.FirstRow)+3*part.bone:], models.Floats(part.at)
		along := func(row int) float64 { return float64(rows[row].Vec3().Dot(at) + rows[row].W()) }
		to := motion.Vec{X: along(0), Y: along(1), Z: along(2)}.Sub(p.lens.Eye)
		depth := to.Dot(p.lens.Forward)
		s[i] = disc{to.Dot(p.right) / depth, to.Dot(p.up) / depth, part.radius * float64(rows[0].Vec3().Len()) / depth}
	}
	return s
}

func (p *Picture) showsFace(dog Instance) bool {
	rows := p.Bones[int(dog.FirstRow)+3*head:]
	column := func(i int) motion.Vec { return motion.Vec{X: float64(rows[0][i]), Z: float64(rows[2][i])} }
	return column(2).Unit().Dot(p.lens.Eye.Sub(column(3)).Flat().Unit()) > -0.1
}

func (s silhouette) touches(other silhouette) bool {
	for _, a := range s {
		for _, b := range other {
			if math.Hypot(a.x-b.x, a.y-b.y) < a.radius+b.radius {
				return true
			}
		}
	}
	return false
}

func (p *Picture) slices(s silhouette) bool {
	for _, part := range s {
		if math.Abs(part.x)+part.radius > p.halfWidth || part.radius-part.y > p.halfHeight {
			return true
		}
	}
	return false
}

// crowding counts the puppies in pictures, and those of them who are badly placed.
type crowding struct{ puppies, onHim, onAnother, sliced, faceless, pictures, withoutHisFace float64 }

func (c *crowding) add(p *Picture) {
	if c.pictures++; !p.showsFace(p.own) {
		c.withoutHisFace++
	}
	var pack []silhouette
	for _, instances := range p.Figures[dog:powerUp] {
		for _, one := range instances {
			if one != p.own {
				pack = append(pack, p.silhouetteOf(one))
				if !p.showsFace(one) {
					c.faceless++
				}
			}
		}
	}
	for i, puppy := range pack {
		c.puppies++
		if puppy.touches(p.silhouetteOf(p.own)) {
			c.onHim++
		}
		if p.slices(puppy) {
			c.sliced++
		}
		for _, other := range pack[:i] {
			if puppy.touches(other) {
				c.onAnother++
				break
			}
		}
	}
}

func TestPuppiesKeepClearOfHimOfEachOtherAndOfThePicturesEdge(t *testing.T) {
	const ticks, every = 1500, 10
	var seen crowding
	for _, number := range []int{1, 4, 5, 14, 16} {
		setup := scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Level: number}
		setup.Seats[0] = scene.Seat{Playing: true, Stacks: 1, Clones: 3}
		session, pilot := game.NewSession(scene.New(level.BuiltIn(), setup)), autoplay.New(0)
		s, rig := &show{World: session.World, inputs: Inputs{Settings: settings.Default()}}, &session.Cameras[0]
		s.cast.SetWorld(s.World)
		for i := range ticks {
			command, look := pilot.Play(s.World, rig.Yaw)
			session.Play(input.Commands{command}, [input.Seats]input.Look{look})
			s.inputs.Eyes[0], s.inputs.Views[0] = rig.Eye, rig.View
			s.cast.Observe(s.Events)
			s.cast.Animate(&s.inputs, tick)
			if i%every == 0 && s.Mode == scene.ModePlay && !s.Quest.Showing() {
				seen.add(s.through(rig.View))
			}
		}
	}
	for _, fault := range [...]struct {
		name        string
		count, most float64
	}{{"touch him", seen.onHim, 0.05}, {"touch another", seen.onAnother, 0.08}, {"are sliced", seen.sliced, 0.06}, {"face away", seen.faceless, 0.15}} {
		share := fault.count / seen.puppies
		if t.Logf("%.1f%% of %v puppies %s", 100*share, seen.puppies, fault.name); !(share < fault.most) {
			t.Errorf("want under %v%%", 100*fault.most)
		}
	}
	share := seen.withoutHisFace / seen.pictures
	if t.Logf("he faces away in %.1f%% of %v pictures", 100*share, seen.pictures); !(share < 0.09) {
		t.Error("want under 9%")
	}
}

func TestHisBlotsLieOnTheGround(t *testing.T) {
	for _, blot := range newAdventure().look().Shadows {
		if blot.At[1] > 0.05 {
			t.Errorf("one is %v up, over his paws", blot.At[1])
		}
	}
}

func TestTwelveClonesKeepToTheirTrianglesInThePictureAndInTheShadowMap(t *testing.T) {
	s := newAdventure().give(scene.Item(powerups.Clone3), 4)
	s.commands[0].Forward = input.FullTilt
	var view camera.View
	for range 120 {
		feet := s.Players[0].Position
		view = camera.View{Eye: feet.Add(motion.Vec{Y: 8, Z: -17}), Target: feet.Raised(2), FOV: 0.9}
		s.inputs.Views[0] = view
		s.play(1)
	}
	for _, budget := range [...]struct {
		pixel         float32
		seen, shadows int
	}{{0.002, 15_000, 4000}, {0.0065, 10_000, 1500}} { // medium and low
		s.cast.Compose(&s.picture, Shot{View: view, Aspect: 16.0 / 9, Subject: s.Players[0], Pixel: budget.pixel}, 1)
		triangles := func(model Model) int { return len(s.picture.Figures[model]) * len(model.Mesh().Indices) / 3 }
		seen := 0
		for model := range powerUp {
			seen += triangles(model)
		}
		shadows := triangles(DogShadow) + triangles(PuppyShadow)
		if t.Logf("%d dogs take %d triangles, and %d for shadows", s.picture.dogs(), seen, shadows); s.picture.dogs() != 13 || seen > budget.seen || shadows == 0 || shadows > budget.shadows {
			t.Errorf("want 13 dogs within %+v", budget)
		}
	}
}

func TestAPackThatIsThrownAfterHimDrawsLevelWithHim(t *testing.T) {
	s := inLevel(t, bare+"props = [{ shape = 'box', at = [0, 30], size = [20, 0.3, 8], bounce = 45 }]").give(scene.Item(powerups.Clone3), 2)
	s.commands[0].Forward = input.FullTilt
	him := s.Players[0]
	for him.Position.Y < 20 && s.LevelTime < 20 {
		s.inputs.Views[0] = camera.View{Eye: behind.Eye.Add(him.Position), Target: behind.Target.Add(him.Position), FOV: behind.FOV}
		s.play(1)
	}
	var drawn, placed float64
	for i, member := range him.Pack.Clones {
		drawn += him.Position.Y - s.cast.seats[0].pack[i].feet(member, him, 1).Y
		placed += him.Position.Y - member.Position.Y
	}
	if !(placed > 12 && drawn < placed/2) {
		t.Errorf("together they are drawn %.1f below him, and are %.1f below", drawn, placed)
	}
}

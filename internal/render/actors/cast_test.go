package actors

import (
	"math"
	"reflect"
	"testing"

	"rudi-foodi/camera"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const tick = clock.Step

// show is a World on bare ground with its cast, seen from behind the first dog.
type show struct {
	*scene.World
	cast     Cast
	inputs   Inputs
	commands input.Commands
	picture  Picture
}

func newShow() *show { return showOf(scene.New(level.BuiltIn(), scene.Setup{Empty: true})).play(1) }

func showOf(world *scene.World) *show {
	s := &show{World: world, inputs: Inputs{Settings: settings.Default()}}
	s.cast.SetWorld(world)
	return s
}

func (s *show) play(ticks int) *show {
	for range ticks {
		s.Tick(s.commands, tick)
		s.commands[0].Pressed = 0
		s.cast.Observe(s.Events)
		s.cast.Animate(&s.inputs, tick)
	}
	return s
}

func (s *show) give(item scene.Item, count int) *show {
	s.Apply(scene.Edit{Kind: scene.Give, Item: item, Count: count})
	return s
}

func (s *show) through(view camera.View) *Picture {
	s.cast.Compose(&s.picture, Shot{View: view, Aspect: 16.0 / 9, Subject: s.Players[0]}, 1)
	return &s.picture
}

func (s *show) look() *Picture {
	return s.through(camera.NewRig(camera.Subject{Position: s.Players[0].Position}).View)
}

func (p *Picture) dogs() (count int) {
	for _, instances := range p.Figures[dog:powerUp] {
		count += len(instances)
	}
	return count
}

func (p *Picture) count(shape particles.Shape) (count int) {
	for _, sprite := range p.Sprites {
		if particles.Shape(sprite.Style[0]) == shape {
			count++
		}
	}
	return count
}

var overhead = camera.View{Eye: motion.Vec{Y: 90, Z: -70}, FOV: 1.2}

func TestTheSamePlayGivesTheSamePicture(t *testing.T) {
	picture := func() *Picture {
		s := newShow().give(scene.Item(powerups.Clone3), 3).give(scene.ItemTreat, 12)
		s.commands[0].Forward = input.FullTilt
		return s.play(20).look()
	}
	if a, b := picture(), picture(); len(a.Sprites) == 0 || !reflect.DeepEqual(a, b) {
		t.Errorf("two plays gave pictures of %d and %d sprites that differ", len(a.Sprites), len(b.Sprites))
	}
}

func TestAThousandClonesAreAllDrawnWithinATriangleBudget(t *testing.T) {
	s := newShow().give(scene.Item(powerups.Clone1), 1000).play(90)
	if dogs := s.through(overhead).dogs(); dogs != 1001 {
		t.Errorf("from above, %d dogs are drawn", dogs)
	}
	for _, p := range []func() *Picture{s.look, func() *Picture { return s.through(overhead) }} {
		triangles := 0
		for model, instances := range p().Figures[:powerUp] {
			triangles += len(instances) * len(Model(model).Mesh().Indices) / 3
		}
		if triangles > 180_000 {
			t.Errorf("the dogs take %d triangles", triangles)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	s := newShow().give(scene.Item(powerups.Clone1), 200)
	s.Apply(scene.Edit{Kind: scene.Place, Item: scene.ItemTreat, Z: 80})
	s.play(30).look()
	if allocations := testing.AllocsPerRun(20, func() { s.cast.Animate(&s.inputs, tick); s.look() }); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestHisShadowStaysOnTheGroundStraightUnderHim(t *testing.T) {
	s := newShow()
	s.commands[0] = input.Command{Forward: input.FullTilt, Pressed: input.Jump}
	shadow, feet := s.play(20).look().Shadows[0].At, models.Floats(s.Players[0].Position)
	if feet[1] < 2 || shadow[0] != feet[0] || shadow[2] != feet[2] || shadow[1] > 0.1 {
		t.Errorf("he is at %v and his shadow at %v", feet, shadow)
	}
}

// showOn starts a level that has one prop.
func showOn(t *testing.T, prop string) *show {
	t.Helper()
	book, err := level.NewBook(nil, []level.Source{{Name: "test.toml", Text: []byte("version = 1\nname = 'Test'\nprops = [" + prop + "]")}})
	if err != nil {
		t.Fatal(err)
	}
	return showOf(scene.New(book, scene.Setup{Level: 1}))
}

func TestHisShadowTiltsWithARamp(t *testing.T) {
	s := showOn(t, `{ shape = "ramp", at = [0, 0, 30], size = [60, 10, 40] }`)
	s.commands[0].Forward = input.FullTilt
	for s.Players[0].Position.Y < 2 && s.LevelTime < 20 {
		s.play(1)
	}
	if along := s.look().Shadows[0].Stretch; math.Abs(float64(along[1]/along[2])-0.25) > 0.01 {
		t.Errorf("at %v it lies along %v, on a slope of 1 in 4", s.Players[0].Position, along)
	}
}

func TestALowStepIsNoSlope(t *testing.T) {
	s := showOn(t, `{ shape = "box", at = [0, 0, 30], size = [60, 0.2, 40] }`)
	for z := 9.5; z < 10.5; z += 0.05 {
		if way := s.cast.uphill(s.cast.groundUnder(motion.Vec{Z: z})); way != (motion.Vec{}) {
			t.Errorf("at %v the ground rises along %v", z, way)
		}
	}
}

func TestHisShadowLiesOnARugThatHeDoesNotTouch(t *testing.T) {
	s := showOn(t, `{ shape = "box", size = [300, 0.2, 300], solid = false }`)
	if shadow := s.play(60).look().Shadows[0].At; s.Players[0].Position.Y != 0 || shadow[1] <= 0.2 || shadow[1] > 0.3 {
		t.Errorf("he is at %v and his shadow at %v", s.Players[0].Position, shadow)
	}
}

func TestEachSeatHasItsOwnCollar(t *testing.T) {
	s := newShow()
	for seat := range input.Seats {
		s.Apply(scene.Edit{Kind: scene.Join, Seat: seat})
	}
	collars := map[[4]uint8]bool{}
	for _, instance := range s.play(1).through(overhead).Figures[dog+Model(models.Near)] {
		collars[instance.Tint] = true
	}
	if len(collars) != input.Seats {
		t.Errorf("the collars are %v", collars)
	}
}

func TestAGhostIsDrawnAtItsPoseWhileThereIsOne(t *testing.T) {
	s := newShow()
	s.inputs.Ghost = save.Pose{Position: motion.Vec{X: 5, Z: 20}, Scale: powerups.FormNormal.Scale()}
	s.inputs.GhostBefore, s.inputs.HasGhost = s.inputs.Ghost, true
	p := s.play(2).look()
	if ghosts := p.Figures[Ghost]; len(ghosts) != 1 || math.Abs(float64(p.Bones[int(ghosts[0].FirstRow)].W())-5) > 0.2 {
		t.Errorf("the ghosts are %v", ghosts)
	}
	if s.inputs.HasGhost = false; len(s.play(1).look().Figures[Ghost]) > 0 {
		t.Error("the ghost stays after its track has ended")
	}
}

func TestACloneThatWouldHideHimIsLeftOut(t *testing.T) {
	s := newShow().give(scene.Item(powerups.Clone1), 1).play(120)
	clone := s.Players[0].Pack.Clones[0].Position
	from := func(eye motion.Vec) int { return s.through(camera.View{Eye: eye, Target: motion.Up, FOV: 1}).dogs() }
	if low, high := from(clone.Scale(2).Raised(2)), from(clone.Scale(2).Raised(10)); low != 1 || high != 2 {
		t.Errorf("%d dogs are drawn from right behind the clone and %d from above it", low, high)
	}
}

func TestSpeedLinesComeWithZoomiesUnlessMotionIsReduced(t *testing.T) {
	s := newShow()
	s.commands[0].Forward = input.FullTilt
	lines := func(ticks int) (count int) {
		for _, sprite := range s.play(ticks).look().Sprites {
			if particles.Shape(sprite.Style[0]) == particles.Haze && sprite.Stretch != [3]float32{} {
				count++
			}
		}
		return count
	}
	walking := lines(40)
	s.commands[0].Pressed = input.Zoomies
	zooming := lines(40)
	s.inputs.Settings.ReduceMotion = true
	if reduced := lines(1); walking > 0 || zooming < 10 || reduced > 0 {
		t.Errorf("%d lines walking, %d zooming, %d with reduced motion", walking, zooming, reduced)
	}
}

// pulsesIn counts how often the light of the sprites in view rises and falls.
func (s *show) pulsesIn(seconds int) int {
	pulses, extreme, rising := 0, 0.0, true
	for range seconds * clock.StepsPerSecond {
		light := 0.0
		for _, sprite := range s.play(1).look().Sprites {
			light += float64(sprite.Radius*sprite.Radius) * float64(sprite.Color[3]) * float64(sprite.Color[1])
		}
		const swing = 1.03 // anything less is a colour's rounding
		switch {
		case rising == (light > extreme):
			extreme = light
		case rising && light*swing < extreme:
			pulses, extreme, rising = pulses+1, light, false
		case !rising && light > extreme*swing:
			extreme, rising = light, true
		}
	}
	return pulses
}

func TestNoPickupPulsesMoreThanThreeTimesASecond(t *testing.T) {
	const seconds = 6
	for _, item := range []scene.Item{scene.ItemTreat, scene.ItemStar, scene.Item(powerups.Clone1), scene.Item(powerups.Clone3)} {
		s := newShow()
		s.Apply(scene.Edit{Kind: scene.Place, Item: item, X: 10, Z: 20})
		s.play(60)
		if pulses := s.pulsesIn(seconds); pulses == 0 || pulses > 3*seconds {
			t.Errorf("item %d pulses %d times in %d s", item, pulses, seconds)
		}
	}
}

func TestTheMeteorHasItsChosenColourAndTurnsEveryoneIntoDebris(t *testing.T) {
	s := newShow().give(scene.Item(powerups.Clone3), 1).play(60).give(scene.ItemStar, 1)
	s.inputs.Settings.MeteorColour = settings.Colour{R: 1, G: 2, B: 3}
	s.play(120)
	if rocks := s.through(camera.Meteor(s.Meteor.Height)).Figures[meteor]; len(rocks) != 1 || rocks[0].Tint != [4]uint8{1, 2, 3} {
		t.Errorf("the meteors are %v", rocks)
	}
	if view, open := Inset(s.World, 1); open != 1 || len(s.through(view).Figures[dog+Model(models.Portrait)]) != 1 {
		t.Errorf("the close-up is open by %v, and should show him large", open)
	}
	for ticks := 0; !s.Meteor.Struck; ticks++ {
		if ticks > 600 {
			t.Fatal("the meteor does not strike")
		}
		s.play(1)
	}
	for seconds := range 3 {
		p := s.through(camera.Blast(s.Meteor.Height, s.Meteor.BlastTime))
		if p.dogs() > 0 || len(p.Debris)+len(p.Flakes) < 1000 {
			t.Errorf("%d s after the strike %d dogs and %d pieces are in view", seconds, p.dogs(), len(p.Debris)+len(p.Flakes))
		}
		view, _ := Inset(s.World, 1)
		bricks := 0
		for _, piece := range s.through(view).Debris {
			if piece.Color == models.Bytes(models.White, 0) && piece.Size&trioTop > 0 {
				bricks++
			}
		}
		if bricks < 8 {
			t.Errorf("%d s after the strike the close-up has %d pieces of his coat", seconds, bricks)
		}
		s.play(60)
	}
}

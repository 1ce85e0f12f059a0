package actors

import (
	"testing"

	"rudi-foodi/camera"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

func newAdventure() *show {
	setup := scene.Setup{Empty: true, Rules: rules.Rules{Set: rules.Adventure}}
	return showOf(scene.New(level.BuiltIn(), setup)).play(60)
}

func TestABarksRingGoesOutAsFarAsItIsHeardWhateverHisSize(t *testing.T) {
	for _, big := range []int{0, 1} {
		s, widest := newAdventure().give(scene.Item(powerups.Big), big).play(60), float32(0)
		s.commands[0].Pressed = input.Bark
		for range 30 {
			for _, sprite := range s.play(1).look().Sprites {
				if particles.Shape(sprite.Style[0]) == particles.Wave {
					widest = max(widest, sprite.Radius)
				}
			}
		}
		if widest < moves.BarkReach-0.1 || widest > moves.BarkReach {
			t.Errorf("with %d of big, it goes out %v", big, widest)
		}
	}
}

func TestAPackWearsItsDogsOutfitInTwoCallsForEachThingAndAllocatesNothing(t *testing.T) {
	s := newAdventure().give(scene.Item(powerups.Clone3), 20)
	s.Players[0].Outfit, _ = outfit.Parse([]string{"crown", "scarf", "bee"})
	s.commands[0] = input.Command{Forward: input.FullTilt, Held: input.Zoomies}
	p := s.play(60).look()
	worn, calls := 0, 0
	for _, instances := range p.Figures[wearable:] {
		worn, calls = worn+len(instances), calls+min(len(instances), 1)
	}
	if p.dogs() < 10 || worn != 3*p.dogs() || calls > 6 {
		t.Errorf("%d dogs wear %d things in %d calls", p.dogs(), worn, calls)
	}
	if n := testing.AllocsPerRun(10, func() { s.cast.Animate(&s.inputs, tick); s.look() }); n != 0 {
		t.Errorf("%v allocations in a frame", n)
	}
}

// A guest hears nothing from the host between these ticks, so all that he sees of his own dog is predicted.
func TestAGuestSeesHisOwnMovesOnTheNextTick(t *testing.T) {
	host := newAdventure()
	host.Apply(scene.Edit{Kind: scene.Join, Seat: 1})
	feed, mirror := scene.Feed{Seat: 1}, scene.NewMirror(level.BuiltIn(), 1)
	host.play(1).Player(1).Outfit, _ = outfit.Parse([]string{"duck"})
	if err := mirror.Hear(feed.News(host.World)); err != nil {
		t.Fatal(err)
	}
	if _, _, err := mirror.See(feed.Snapshot(host.World), nil, tick); err != nil {
		t.Fatal(err)
	}
	guest := &show{World: mirror.World, inputs: host.inputs}
	guest.cast.SetWorld(mirror.World)
	play := func(command input.Command, ticks int) *Picture {
		for range ticks {
			mirror.Tick(command, tick)
			guest.cast.Observe(guest.Events)
			guest.cast.Animate(&guest.inputs, tick)
		}
		return guest.look()
	}
	if p := play(input.Command{}, 90); p.count(particles.Wave) != 0 || guest.Player(1).Outfit != host.Player(1).Outfit {
		t.Errorf("at rest there are %d rings, and he wears %v", p.count(particles.Wave), guest.Player(1).Outfit.IDs())
	}
	if play(input.Command{Pressed: input.Bark}, 1).count(particles.Wave) == 0 {
		t.Error("his bark has no ring")
	}
	play(input.Command{Pressed: input.Jump, Held: input.Jump}, 1)
	play(input.Command{Held: input.Jump}, 65)
	if tips := guest.cast.seats[1].dog.EarTips(models.At(motion.Vec{})); tips[0].Distance(tips[1]) < 6 {
		t.Errorf("in a glide his ears end at %v", tips)
	}
}

func TestPuppiesHaveFursOfTheirOwnUnlessTheirDogWearsACoat(t *testing.T) {
	furs := func(s *show) int {
		heads := map[[4]uint8]bool{}
		picture := s.give(scene.Item(powerups.Clone1), 3).play(90).through(camera.View{Eye: motion.Vec{Y: 30, Z: -40}, FOV: 1})
		for _, instances := range picture.Figures[dog:powerUp] {
			for _, one := range instances {
				heads[one.Head] = true
			}
		}
		return len(heads)
	}
	dressed := newAdventure()
	dressed.Players[0].Outfit[outfit.Coat], _ = outfit.ByID("gold")
	if classic, adventure, coated := furs(newShow()), furs(newAdventure()), furs(dressed); classic != 1 || adventure != 4 || coated != 1 {
		t.Errorf("four dogs have %d furs in Classic, %d in Adventure and %d in a coat", classic, adventure, coated)
	}
}

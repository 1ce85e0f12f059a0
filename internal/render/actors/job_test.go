package actors

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"rudi-foodi/camera"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// newFair plays the level that has one of everything. He starts 16 short of the mound that its first step is about.
func newFair(t *testing.T, won prizes.Set) *show {
	t.Helper()
	book, err := level.Load("../../../testdata/shots/levels/fair.toml")
	if err != nil {
		t.Fatal(err)
	}
	setup := scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Prizes: prizes.Won{}}
	for prize := range level.Prizes {
		if won.Has(prize) {
			setup.Prizes.Add(1, prize)
		}
	}
	s := &show{World: scene.New(book, setup), inputs: Inputs{Settings: settings.Default(), Local: [input.Seats]bool{true}}}
	s.cast.SetWorld(s.World)
	return s.play(30)
}

func (s *show) press(button input.Buttons) *show {
	s.commands[0].Pressed = button
	return s.play(1)
}

func (s *show) dig() *show {
	s.Players[0].PutAt(s.Level.Mounds[0].At.Add(motion.Vec{Z: -4}))
	return s.play(1).press(input.Nose).play(60)
}

func (p *Picture) copies(model int) (solid, phantom int) {
	for _, c := range p.Meshlets.Copies {
		if c.Model == model && c.Phantom {
			phantom++
		} else if c.Model == model {
			solid++
		}
	}
	return solid, phantom
}

func (p *Picture) sign(shape particles.Shape) (motion.Vec, bool) {
	for _, b := range p.Bubbles {
		if particles.Shape(b.Style[0]) == shape {
			return motion.Vec{X: float64(b.At[0]), Y: float64(b.At[1]), Z: float64(b.At[2])}, true
		}
	}
	return motion.Vec{}, false
}

func TestADugMoundBecomesAHoleAndTheMarkerMovesOn(t *testing.T) {
	s := newFair(t, 0)
	mound := s.cast.loaded.fixtures.mounds[s.Level.Mounds[0].Color]
	if at, marked := s.look().sign(arrowSign); !marked || at.Flat().Distance(s.Level.Mounds[0].At) > 3 {
		t.Errorf("the arrow is at %v, if anywhere (%v)", at, marked)
	}
	if _, flagged := s.look().sign(flagSign); flagged {
		t.Error("digging has a destination")
	}
	p := s.dig().through(overhead)
	heaps, _ := p.copies(mound)
	holes, _ := p.copies(mound + 1)
	if heaps != 1 || holes != 1 {
		t.Errorf("with one of two dug, there are %d heaps and %d holes", heaps, holes)
	}
	if at, flagged := s.look().sign(flagSign); !flagged || at.Flat().Distance(s.Level.Zones[0].Shape.Base) > 6 {
		t.Errorf("the pen's flag is at %v, if anywhere (%v)", at, flagged)
	}
}

func TestAToyIsShownOffAsItIsFoundAndIsAPhantomOnTheNextVisit(t *testing.T) {
	s := newFair(t, 0)
	toy := s.Level.Toys[0]
	s.Players[0].PutAt(toy.At)
	if solid, phantom := s.play(30).through(overhead).copies(toy.Model); solid != 1 || phantom != 0 {
		t.Errorf("just after it is found, %d are solid and %d phantoms", solid, phantom)
	}
	if solid, phantom := s.play(120).through(overhead).copies(toy.Model); solid+phantom != 0 {
		t.Errorf("later, %d are solid and %d phantoms", solid, phantom)
	}
	p := newFair(t, 1<<level.PrizeToy).through(overhead)
	if solid, phantom := p.copies(toy.Model); solid != 0 || phantom != 1 || len(p.Meshlets.Phantoms) == 0 {
		t.Errorf("on the next visit, %d are solid and %d phantoms", solid, phantom)
	}
}

func TestAGateShowsItsLockAndItsPrizes(t *testing.T) {
	s := newFair(t, 1<<level.PrizeJob|1<<level.PrizeDinner)
	p, made := s.through(overhead), s.cast.loaded.fixtures
	locks, _ := p.copies(made.padlock)
	dark, _ := p.copies(made.dark)
	lit, _ := p.copies(made.dark + 1)
	if locks != 1 || dark != 8 || lit != 2 {
		t.Errorf("the gates to 1, 18 and home have %d locks, %d dark studs and %d lit", locks, dark, lit)
	}
}

func TestTheScentTrailFollowsASniffAndComesByItselfWhenHeIsStuck(t *testing.T) {
	s := newFair(t, 0)
	prints := func() int { return s.through(overhead).count(particles.Paw) }
	for _, c := range []struct {
		when string
		do   func()
		want bool
	}{
		{"at first", func() {}, false},
		{"after a sniff", func() { s.press(input.Nose).play(90) }, true},
		{"after 19 s", func() { s.play(17 * 60) }, false},
		{"after 22 s", func() { s.play(3 * 60) }, true},
		{"after progress", func() { s.dig() }, false},
	} {
		if c.do(); (prints() > 0) != c.want {
			t.Errorf("%s there are %d prints", c.when, prints())
		}
	}
}

func TestEveryoneCelebratesAFinishedJob(t *testing.T) {
	s := newFair(t, 0).dig().play(200)
	before := s.through(overhead).count(particles.Chip)
	s.commands[0].Held = input.Jump
	p := s.press(input.Jump).play(100).through(overhead)
	if confetti := p.count(particles.Chip); !s.Quest.Job.Done || confetti < before+100 {
		t.Errorf("there are %d flakes, and were %d; the job is %+v", confetti, before, s.Quest.Job)
	}
	for i := range s.cast.creatures {
		if _, size, _ := s.cast.creatures[i].Bubble(); size == 0 {
			t.Errorf("creature %d does not cheer", i)
		}
	}
}

func TestAFrameOfAJobAllocatesNothing(t *testing.T) {
	s := newFair(t, 0).dig().press(input.Nose).play(60)
	s.look()
	if allocations := testing.AllocsPerRun(20, func() { s.cast.Animate(&s.inputs, tick); s.look() }); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

// inLevel plays a level in Adventure, from the start of its first step.
func inLevel(t *testing.T, text string) *show {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level.toml")
	if err := os.WriteFile(path, []byte("version = 2\nname = 'Test'\nstart = [0, 0]\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	book, err := level.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	world := scene.New(book, scene.Setup{Rules: rules.Rules{Set: rules.Adventure}})
	s := &show{World: world, inputs: Inputs{Settings: settings.Default(), Local: [input.Seats]bool{true}}}
	s.cast.SetWorld(world)
	return s.play(1)
}

func TestTheScentTrailComesSoonAtTheFootOfAHighTarget(t *testing.T) {
	for height, want := range map[int]bool{2: false, 12: true} {
		s := inLevel(t, fmt.Sprintf(`
props = [{ name = "top", shape = "box", at = [0, 20], size = [10, %[1]d, 10] }, { shape = "ramp", at = [25, 20], size = [10, %[1]d, 40], turn = -90 }]
job = [{ say = "Up.", when = { on = "top" } }]`, height)).play(6 * 60)
		if prints := s.look().count(particles.Paw); (prints > 0) != want {
			t.Errorf("below a target %d high there are %d prints", height, prints)
		}
	}
}

func TestAThingThatWouldHideHimFromTheCameraShrinksAway(t *testing.T) {
	for at, want := range map[string]int{"[0, -14]": 0, "[0, 12]": 1} {
		s := inLevel(t, `goal = 1
treats = [[50, 50]]
things = [{ shape = "box", size = 8, at = `+at+` }]`)
		if drawn, _ := s.look().copies(s.Level.Things[0].Model); drawn != want {
			t.Errorf("a box at %s is drawn %d times, want %d", at, drawn, want)
		}
	}
}

func TestHeShowsThroughAThingThatHidesHimFromNearby(t *testing.T) {
	for at, want := range map[string]int{"[0, -4.6]": 1, "[0, 4.6]": 0, "[12, -4.6]": 0} {
		s := inLevel(t, "goal = 1\ntreats = [[50, 50]]\nthings = [{ shape = 'box', size = 6, at = "+at+" }]")
		if hidden := len(s.look().Hidden); hidden != want {
			t.Errorf("with a box at %s there are %d silhouettes, want %d", at, hidden, want)
		}
	}
}

func TestACreatureIsDrawnBesideADogAndNotInHim(t *testing.T) {
	s := inLevel(t, "goal = 1\ntreats = [[50, 50]]\ncreatures = [{ model = 'sheep', at = [0.5, -1], mind = 'stand' }]")
	s.cast.local[0] = true
	a := &s.Actors[len(s.Actors)-1]
	for range 60 {
		s.cast.animateCreature(a, 1.0/60)
	}
	if gap := a.Position.Add(s.cast.creatures[0].aside).Distance(s.Players[0].Position); gap < s.Level.Creatures[0].Radius+1 {
		t.Errorf("it is drawn %.1f from him", gap)
	}
}

func TestAShotShowsItsSubjectEvenWhereThatHidesHim(t *testing.T) {
	s := inLevel(t, `things = [{ shape = "box", at = [0, 40], size = 3 }]
rules = [{ when = { wait = 0.5 }, do = { look = [0, 2, 40], seconds = 5 } }]`)
	view := camera.View{Eye: motion.Vec{Y: 2, Z: 48}, Target: motion.Vec{Y: 2}, FOV: 1}
	size := func(ticks int) float32 {
		p := new(Picture)
		s.play(ticks).cast.Compose(p, Shot{View: view, Aspect: 1, Subject: s.Players[0]}, 1)
		if len(p.Meshlets.Copies) == 0 {
			return 0
		}
		return p.Bones[p.Meshlets.Copies[0].FirstRow].Vec3().Len()
	}
	if inPlay, inShot := size(1), size(60); inPlay > 0.1 || inShot < 0.99 {
		t.Errorf("it is drawn at %.2f of its size in play, and %.2f in the shot", inPlay, inShot)
	}
}

func TestTheArrowOverAPlaceClearsACreatureThatStandsThere(t *testing.T) {
	height := func(at string) float64 {
		s := inLevel(t, `creatures = [{ model = "sheep", scale = 2, mind = "stand", at = `+at+` }]
zones = [{ name = "there", at = [0, 40], size = 8 }]
job = [{ say = "Go.", when = { in = "there" } }]`).play(60)
		return s.cast.guidance[0].target.Height
	}
	if empty, occupied := height("[30, 40]"), height("[0, 40]"); occupied < empty+4 {
		t.Errorf("the arrow is %.1f above an empty place, and %.1f above one with a sheep", empty, occupied)
	}
}

package actors

import (
	"math"
	"testing"

	"rudi-foodi/camera"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const bare = "goal = 1\ntreats = [[90, -90]]\n"

// behind is much like Adventure's view of a dog at the origin.
var behind = camera.View{Eye: motion.Vec{Y: 5, Z: -13}, Target: motion.Vec{Y: 2.5}, FOV: 0.9}

func (p *Picture) cutouts(shape particles.Shape) (count int) {
	for _, sprite := range p.Cutouts {
		if particles.Shape(sprite.Style[0]) == shape {
			count++
		}
	}
	return count
}

func (s *show) follow() *Picture {
	at := s.Players[0].Position
	return s.through(camera.View{Eye: behind.Eye.Add(at), Target: behind.Target.Add(at), FOV: behind.FOV})
}

func TestARunningDogLeavesPuffsThatShowFromBehindInAdventureOnly(t *testing.T) {
	sand, lawn, classic := inLevel(t, bare+`floor = { pattern = "dunes" }`), inLevel(t, bare+`floor = { pattern = "grass" }`), newShow()
	for _, s := range []*show{sand, lawn, classic} {
		s.commands[0].Forward = input.FullTilt
	}
	if puffs := sand.play(60).follow().cutouts(particles.Cloud); puffs < 3 {
		t.Errorf("Adventure shows %d puffs", puffs)
	}
	if p := lawn.play(60).follow(); p.cutouts(particles.Cloud) > 0 || p.cutouts(particles.Leaf) == 0 {
		t.Errorf("a lawn gives %d puffs and %d blades", p.cutouts(particles.Cloud), p.cutouts(particles.Leaf))
	}
	if solid := len(classic.play(60).follow().Cutouts); solid > 0 {
		t.Errorf("Classic shows %d solid sprites", solid)
	}
}

func TestATreatBurstsIntoStarsAboveHisFace(t *testing.T) {
	p := inLevel(t, "goal = 2\ntreats = [[0, 1], [90, -90]]").play(12).follow()
	for _, sprite := range p.Cutouts {
		if particles.Shape(sprite.Style[0]) == particles.Star && math.Hypot(float64(sprite.At[0]), float64(sprite.At[1])-2.2) < 1.8 {
			t.Errorf("a star is at %v", sprite.At)
		}
	}
	if stars := p.cutouts(particles.Star); stars < 3 {
		t.Errorf("there are %d stars", stars)
	}
}

// facing returns the way that the first creature's body is drawn to face.
func (s *show) facing() motion.Vec {
	p := s.through(behind)
	rows := p.Bones[p.Meshlets.Copies[0].FirstRow:]
	return motion.Vec{X: float64(rows[0].Z()), Z: float64(rows[2].Z())}.Unit()
}

func TestABystanderTurnsToTheCameraUnlessItsSightMatters(t *testing.T) {
	for answer, turns := range map[string]bool{"bark": true, "see": false} {
		s := inLevel(t, bare+"creatures = [{ model = 'sheep', at = [4, 30], mind = 'own' }]\n[minds]\nown = { does = 'stand', "+answer+" = 'cross' }")
		s.inputs.Views[0] = behind
		if way := s.play(90).facing(); way.Z < -0.5 != turns {
			t.Errorf("with an answer to %q it faces %v", answer, way)
		}
	}
}

func TestCreaturesAreDrawnOutOfEachOther(t *testing.T) {
	s := inLevel(t, bare+"creatures = [{ model = 'sheep', spots = [[0, 30], [1, 30]] }]")
	a, b := &s.Actors[len(s.Actors)-2], &s.Actors[len(s.Actors)-1]
	b.Position = a.Position.Add(motion.Vec{X: 1})
	for range 60 {
		s.cast.animateActors(tick)
	}
	if gap := a.Position.Add(s.cast.creatures[0].aside).Distance(b.Position.Add(s.cast.creatures[1].aside)); gap < 1.7*s.Level.Creatures[0].Radius {
		t.Errorf("they are drawn %.1f apart", gap)
	}
}

func TestANearCreatureIsSeldomCutByThePicturesEdge(t *testing.T) {
	const radius, tries = 1.5, 100
	p, cut := inLevel(t, bare).through(behind), 0
	for i := range tries {
		at := behind.Eye.AddScaled(p.lens.Forward, 12).AddScaled(p.right, 12*p.halfWidth+radius*(2*float64(i)/tries-1))
		if aside := at.Add(p.offTheEdge(at, radius)).Sub(behind.Eye).Dot(p.right); math.Abs(aside-12*p.halfWidth) < radius {
			cut++
		}
	}
	if cut > tries/4 {
		t.Errorf("it is cut in %d places of %d", cut, tries)
	}
}

func TestAPowerUpBeyondHimFloatsClearOfHisHead(t *testing.T) {
	height := func(x float64) float32 {
		s := inLevel(t, bare)
		s.Apply(scene.Edit{Kind: scene.Place, Item: scene.Item(powerups.Speed), X: x, Z: 11})
		p := s.through(behind)
		return p.Bones[int(p.Figures[powerUp+Model(powerups.Speed)][0].FirstRow)+1].W()
	}
	if inLine, aside := height(0), height(12); inLine < aside+1 {
		t.Errorf("it is %.1f high in line with him, and %.1f to one side", inLine, aside)
	}
}

func TestASpeakerHasNoBubbleForAsLongAsHisLineShows(t *testing.T) {
	s := inLevel(t, bare+"creatures = [{ model = 'sheep', at = [8, 20], mind = 'sleep' }]")
	silent := len(s.play(30).through(behind).Bubbles)
	s.inputs.Speaker = level.Ref{Sort: level.SortCreature}
	if speaking := len(s.play(1).through(behind).Bubbles); silent != 1 || speaking != 0 {
		t.Errorf("he has %d bubbles while silent, and %d while speaking", silent, speaking)
	}
}

func TestInAdventureOnlyADogWhoStandsGivesOffNotes(t *testing.T) {
	notes := func(forward int16) (count int) {
		s := inLevel(t, bare)
		s.Dancing, s.commands[0].Forward = true, forward
		for range 8 {
			for _, sprite := range s.play(20).follow().Sprites {
				if particles.Shape(sprite.Style[0]) == particles.Note {
					count++
				}
			}
		}
		return count
	}
	if standing, running := notes(0), notes(input.FullTilt); standing == 0 || running > 0 {
		t.Errorf("he gives off %d as he stands, and %d as he runs", standing, running)
	}
}

func TestCreaturesAndThingsAreDrawnOnTopOfARugThatTheyDoNotTouch(t *testing.T) {
	const rug = "props = [{ shape = 'box', size = [200, 0.3, 200], solid = false }]\n"
	for _, figure := range []string{"creatures = [{ model = 'sheep', at = [4, 30], mind = 'stand' }]", "things = [{ shape = 'box', at = [4, 30], size = 2 }]"} {
		height := func(text string) float32 {
			p := inLevel(t, bare+text).play(60).through(behind)
			return p.Bones[p.Meshlets.Copies[0].FirstRow+1].W()
		}
		if lift := height(rug+figure) - height(figure); lift < 0.29 || lift > 0.31 {
			t.Errorf("%s is lifted by %v", figure, lift)
		}
	}
}

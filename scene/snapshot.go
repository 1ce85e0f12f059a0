package scene

import (
	"rudi-foodi/clones"
	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/creatures"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/powerups"
)

// snapshot is what a guest is told again and again, so that any one may be lost: the run, and the moving things near
// him. It holds no clone and no debris, which he grows for himself.
type snapshot struct {
	room, tick int

	mode                Mode
	modeTime, levelTime float64
	time, bonus         float64
	levelTicks, score   int
	seated              int
	seating             party.Seating // of his own players
	dancing             bool
	totals              Totals
	difficulty          Difficulty
	ending              Ending
	passage             passage

	dogs      []dogState
	actors    actor.List         // but the creatures
	creatures []creatures.Report // those that he most needs to hear of
	things    things.Report
}

// dogState is a Player without his clones' places.
type dogState struct {
	seat, eaten, rescues, clones int
	dog                          entities.Dog
	powers                       powerups.Powers
	outfit                       outfit.Outfit
	profile                      int
	flown, heeling               bool

	spinLeft, shakeAsked, homeAsked float64
}

func (s *snapshot) describe(c *wire.Codec) {
	const longestScene = 3600 // seconds
	c.Counts(&s.room, &s.tick, &s.levelTicks, &s.score)
	wire.Int(c, &s.mode, ModePlay, ModeEnd)
	wire.Int(c, &s.difficulty, Easy, Hard)
	wire.Int(c, &s.ending, NotEnded, Cleared)
	wire.Int(c, &s.seated, 1, input.Seats)
	s.seating.Describe(c)
	wire.Int(c, &s.passage.to, nowhere, destinations-1)
	c.Within(&s.modeTime, 0, longestScene)
	c.Floats(&s.levelTime, &s.time, &s.bonus, &s.passage.leaving)
	c.Flags(&s.dancing, &s.totals.CoOp)
	c.Counts(&s.totals.Ticks, &s.totals.Treats, &s.totals.PowerUps, &s.totals.Meteors, &s.totals.Catches)
	s.things.Describe(c)
	wire.List(c, &s.dogs, input.Seats, (*dogState).describe)
	wire.List(c, (*[]actor.Actor)(&s.actors), actor.Most, (*actor.Actor).Describe)
	wire.List(c, &s.creatures, creatures.MostReports, (*creatures.Report).Describe)
}

func (s *dogState) describe(c *wire.Codec) {
	wire.Int(c, &s.seat, 0, input.Seats-1)
	wire.Int(c, &s.clones, 0, clones.Most)
	c.Counts(&s.eaten, &s.rescues)
	c.Flags(&s.flown, &s.heeling)
	c.Floats(&s.spinLeft, &s.shakeAsked, &s.homeAsked)
	s.outfit.Describe(c)
	wire.Int(c, &s.profile, 0, party.Profiles)

	dog := &s.dog
	c.Vecs(&dog.Position, &dog.Velocity, &dog.Knock, &dog.Safe, &dog.NextSafe)
	c.Floats(&dog.Heading, &dog.Height, &dog.Boost, &dog.Grace, &dog.JumpWish, &dog.Daze)
	c.Flags(&dog.Zooming, &dog.Grounded)
	dog.Moves.Describe(c)

	footing := &dog.Footing
	wire.Int(c, &footing.Surface.Kind, 0, collide.SurfaceKind(collide.SurfaceKinds-1))
	c.Flags(&footing.KeptLimit)
	c.Counts(&footing.Mover, &footing.Crate)
	c.Vecs(&footing.Surface.Flow)
	c.Floats(&footing.Surface.Bounce, &footing.Height, &footing.Slope, &footing.Inset)

	powers := &s.powers
	wire.Int(c, &powers.Size, powerups.SizeNormal, powerups.SizeSmall)
	wire.Int(c, &powers.Form, 0, powerups.Form(powerups.Forms-1))
	c.Counts(&powers.Stacks)
	c.Vecs(&powers.Scale, &powers.From)
	c.Floats(&powers.SizeLeft)
	c.Within(&powers.Elapsed, 0, 1) // no tween is longer
	c.Within(&powers.Duration, 0, 1)
}

func (s *snapshot) dog(seat int) *dogState {
	for i := range s.dogs {
		if s.dogs[i].seat == seat {
			return &s.dogs[i]
		}
	}
	return nil
}

func (p *Player) state() dogState {
	return dogState{
		seat: p.Seat, eaten: p.Eaten, rescues: p.Rescues, clones: len(p.Pack.Ring()), dog: p.Dog, powers: p.Powers, outfit: p.Outfit,
		profile: p.Profile, flown: p.Pack.Flown, heeling: p.heeling, spinLeft: p.SpinLeft, shakeAsked: p.ShakeAsked, homeAsked: p.HomeAsked,
	}
}

// adopt makes a player what a snapshot says, and grows or dismisses clones to match.
func (p *Player) adopt(s *dogState) {
	p.Dog, p.Powers, p.Eaten, p.heeling = s.dog, s.powers, s.eaten, s.heeling
	p.SpinLeft, p.ShakeAsked, p.HomeAsked = s.spinLeft, s.shakeAsked, s.homeAsked
	p.Previous, p.Rescues, p.Outfit, p.Profile = p.Position, s.rescues, s.outfit, s.profile
	if s.flown {
		p.Pack.Launch()
		p.Pack.Flown = true
	}
	if len(p.Pack.Ring()) > s.clones {
		p.Pack.SendHome()
	}
	for range s.clones - len(p.Pack.Ring()) {
		p.Pack.Add(p.Position)
	}
}

// Package autoplay is the built-in player. It only reads the World, and plays by the commands that a pad could give.
//
// A chart of each level holds the places where a dog can stand, linked by walks and leaps. A pilot searches it for the
// nearest treat, straightens the way into a few legs and follows them. He takes no leap that he has not first tried on
// a copy of the dog, and holds whatever goes wrong against the place and the goal.
package autoplay

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const tick = clock.Step

// Seconds.
const (
	thinkSeconds  = 0.1 // between two plans, at least
	warySeconds   = 0.4 // and at most, while the catcher is near
	wanderSeconds = 1.5 // in one direction, when there is no route
)

// Pilot plays one seat.
type Pilot struct {
	Skill Skill

	seat    int
	chartOf func(*level.Level, build) *chart
	echo    echo
	hands   smallHands
	swing   float64 // of the camera, in radians per second
	goals   []goal
	search  search

	outing
}

// outing is what a pilot starts afresh with every level.
type outing struct {
	chart     *chart
	recharted bool   // the chart lacks some crates
	live      ground // as it is now, with whatever has moved or burst
	dog       runner

	searching  bool
	goal       goal
	route      []leg
	flight     *flight
	legSeconds float64
	sincePlan  float64

	memory

	wandering float64 // seconds left
	whim      wish
	random    motion.Random
}

// New returns a pilot for a seat.
func New(seat int) *Pilot {
	return &Pilot{seat: seat, chartOf: newChart}
}

// Play returns the command for the next tick and how to turn the camera first. The command already holds the new yaw.
// Call it once before every tick.
func (p *Pilot) Play(w *scene.World, cameraYaw float64) (command input.Command, look input.Look) {
	command.SetYaw(cameraYaw)
	if player := w.Player(p.seat); player != nil && w.Mode == scene.ModePlay && !w.Caught() {
		p.observe(w, player)
		controls := p.dog.grant(p.shunStar(w, p.decide(w)), w.Terrain)
		if p.Skill != Child {
			look.Yaw = p.swingCamera(cameraYaw)
		}
		command = p.dog.command(controls, cameraYaw+look.Yaw, p.echo.sent[0])
	}
	p.echo.note(command)
	if p.Skill == Child {
		command = p.hands.fumble(command)
	}
	return command, look
}

func (p *Pilot) observe(w *scene.World, player *scene.Player) {
	if p.chart == nil || p.chart.level != w.Level || w.LevelTime == 0 {
		c := p.chart
		if c == nil || c.level != w.Level || p.recharted {
			c = p.chartOf(w.Level, build{height: entities.NormalHeight, moves: player.Moves.Active})
		}
		p.outing = outing{
			chart: c, live: c.ground, sincePlan: thinkSeconds,
			memory: newMemory(),
			random: motion.NewRandom(uint64(w.Setup.Seed), uint64(p.seat)),
		}
		p.hands = smallHands{random: motion.NewRandom(uint64(w.Setup.Seed), uint64(w.Level.Number*input.Seats+p.seat))}
	}
	p.live.Terrain = w.Terrain
	before := p.dog
	p.dog = runner{
		Dog: player.Dog, technique: &techniques[p.Skill], multiplier: player.Powers.Multiplier(w.Bonus),
		stacks: player.Powers.Stacks, holding: p.echo.sent[0].Held.Has(input.Jump),
	}
	if p.Skill != Child {
		p.dog = p.echo.foresee(p.dog, w.Terrain)
	}
	if p.dog.Daze > 0 && before.Daze <= 0 {
		p.giveUp(before.Position)
	}
}

func (p *Pilot) decide(w *scene.World) wish {
	p.sincePlan += tick
	p.wandering -= tick
	if p.flight != nil {
		return p.fly(w)
	}
	if p.dog.Daze > 0 || w.Score >= w.Goal {
		return wish{}
	}
	if want, needed := p.saveFall(); needed {
		return want
	}
	wary := p.sincePlan >= warySeconds && p.dog.Grounded && catcherGap(w, p.dog.Position) < catcherWary
	due := p.wandering <= 0 && !p.searching && p.sincePlan >= thinkSeconds
	if due && (len(p.route) == 0 || wary || !p.goal.present(w)) {
		if here, ok := p.foothold(); ok {
			p.plan(w, here)
		}
	}
	if p.searching && p.search.proceed() {
		p.searching = false
		p.adopt(w, p.search.best)
	}
	switch {
	case len(p.route) > 0:
		return p.dodgeCatcher(w, p.follow(w))
	case p.wandering > 0:
		want := p.whim
		want.jump = p.dog.Grounded && p.live.atBrink(&p.dog, p.dog.Position.Add(want.velocity), tick)
		return want
	}
	return p.dodgeCatcher(w, wish{})
}

// swingCamera returns the turn that brings the camera gently round behind a running dog.
func (p *Pilot) swingCamera(yaw float64) float64 {
	const pull, fastest = 1.6, 1.5 // per second; radians per second
	const ease = motion.Rate(5)
	behind := motion.WrapAngle(p.dog.Velocity.Yaw()-yaw) * min(p.dog.Speed()/plainWalk, 1)
	p.swing = ease.Approach(p.swing, motion.Clamp(pull*behind, -fastest, fastest), tick)
	return p.swing * tick
}

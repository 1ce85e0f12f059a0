// Package autoplay is the built-in player. It only reads the World, and plays by the commands that a pad could give.
//
// A chart of each level holds the places where a dog can stand, linked by walks and leaps. A pilot searches it for the
// nearest treat, straightens the way into a few legs and follows them. He takes no leap that he has not first tried on
// a copy of the dog, and holds whatever goes wrong against the place and the goal. Where there are jobs, the level's task
// gives him his goal, and its verb says what he does there. See docs/autoplay.md.
package autoplay

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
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
	Aim   Aim
	Atlas *Atlas // his own, unless he is given one to share
	Live  bool   // he plays in the window, and would rather stand and think than make a frame wait for his chart

	seat    int
	chartOf func(*level.Level, build) *chart // under rules without jobs
	echo    echo
	hands   smallHands
	swing   float64 // of the camera, in radians per second
	goals   []goal
	search  search

	outing
}

// outing is what a pilot starts afresh with every level.
type outing struct {
	level     *level.Level
	jobs      bool // the rules have them
	chart     *chart
	recharted bool   // the chart lacks some crates
	live      ground // as it is now, with whatever has moved or burst
	dog       runner
	size      powerups.Size

	searching  bool
	goal       goal
	route      []leg
	flight     *flight
	glide      *glide
	boarding   float64 // seconds since he jumped for a ferry, or 0
	riding     bool    // an effect carries him off
	legSeconds float64
	sincePlan  float64

	memory
	duty
	journey

	wandering float64 // seconds left
	escape    wish
	random    motion.Random
}

// New returns a pilot for a seat.
func New(seat int) *Pilot {
	return &Pilot{seat: seat, Atlas: &Atlas{}, chartOf: newChart}
}

// Play returns the command for the next tick and how to turn the camera first. The command already holds the new yaw.
// Call it once before every tick.
func (p *Pilot) Play(w *scene.World, cameraYaw float64) (command input.Command, look input.Look) {
	command.SetYaw(cameraYaw)
	if player := w.Player(p.seat); player != nil && w.Mode == scene.ModePlay && !w.Caught() {
		p.observe(w, player)
		controls := p.dog.grant(p.shunStar(w, p.decide(w)), w.Terrain)
		if p.Skill != Child {
			look.Yaw = p.swingCamera(cameraYaw, w.Quest.FramingAt(player.Position))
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
	before, size := p.dog, p.size
	p.look(w, player)
	if p.Skill != Child {
		p.dog = p.echo.foresee(p.dog, w.Terrain)
	}
	thrown := p.jobs && p.dog.Velocity.Y > 0
	if p.dog.Daze > 0 && before.Daze <= 0 && !thrown && w.LevelTime > 0 {
		p.giveUp(before.Position)
	}
	if put := p.dog.Position.Distance(before.Position) > 4*spacing; p.jobs && (put || size != p.size && p.flight == nil) {
		p.dropRoute()
	}
}

// look takes in the level and his dog.
func (p *Pilot) look(w *scene.World, player *scene.Player) {
	if p.level != w.Level || w.LevelTime == 0 {
		p.setOut(w)
	}
	p.live.Terrain = w.Terrain
	p.dog = runner{
		Dog: player.Dog, technique: &techniques[p.Skill], multiplier: player.Powers.Multiplier(w.Bonus),
		stacks: player.Powers.Stacks, holding: p.echo.sent[0].Held.Has(input.Jump),
	}
	if p.size = player.Powers.Size; p.jobs {
		p.live.body, p.live.hazards = entities.DogBody(builds[p.size].height), p.chart.hazards
		p.dog.Footing.Surface.Flow.Y = 0 // as in ground.Support
	}
}

// setOut begins a level.
func (p *Pilot) setOut(w *scene.World) {
	c, jobs := p.chart, w.Setup.Rules.Table().Jobs
	if jobs {
		c = p.Atlas.chartNow(w, normalBuild, nil)
	} else if p.level != w.Level || p.recharted {
		c = p.chartOf(w.Level, build{height: entities.NormalHeight})
	}
	p.outing = outing{
		level: w.Level, jobs: jobs, chart: c, live: c.ground, sincePlan: thinkSeconds,
		memory: newMemory(), duty: duty{unreachable: map[level.Ref]int{}},
		random: motion.NewRandom(uint64(w.Setup.Seed), uint64(p.seat)),
	}
	p.hands = smallHands{random: motion.NewRandom(uint64(w.Setup.Seed), uint64(w.Level.Number*input.Seats+p.seat))}
}

func (p *Pilot) decide(w *scene.World) wish {
	p.sincePlan += tick
	p.wandering -= tick
	switch {
	case p.jobs:
		return p.work(w)
	case p.flight != nil:
		return p.fly(w)
	case p.dog.Daze > 0 || w.Score >= w.Goal:
		return wish{}
	}
	want := p.travel(w)
	if len(p.route) == 0 && p.wandering > 0 {
		return want
	}
	return p.dodgeCatcher(w, want)
}

// travel keeps a route to the best goal, and returns the wish that takes him along it.
func (p *Pilot) travel(w *scene.World) wish {
	wary := p.sincePlan >= warySeconds && p.dog.Grounded && catcherGap(w, p.dog.Position) < catcherWary
	due := p.wandering <= 0 && !p.searching && p.sincePlan >= thinkSeconds
	if due && (len(p.route) == 0 || wary || !p.goal.present(w)) {
		if here, ok := p.foothold(); ok {
			p.plan(w, here)
		}
	}
	if p.searching && p.think(&p.search) {
		p.searching = false
		p.adopt(w, p.search.best)
	}
	switch {
	case len(p.route) > 0:
		return p.follow(w)
	case p.wandering > 0:
		want := p.escape
		want.jump = p.dog.Grounded && want.velocity != (motion.Vec{}) && p.live.atBrink(&p.dog, p.dog.Position.Add(want.velocity), tick)
		return want
	case p.jobs && p.dog.Grounded:
		return p.coast()
	}
	return wish{}
}

// think does a tick's share of a search, and reports whether it is over.
func (p *Pilot) think(s *search) (over bool) {
	if p.Live && p.jobs {
		return s.proceedWithin(frameShare)
	}
	return s.proceed(searchShare)
}

// coast keeps him running over open ground for the first moments of a search.
func (p *Pilot) coast() wish {
	const seconds = 0.3
	r := &p.dog
	if p.sincePlan > seconds || r.Speed() < plainWalk || !p.live.walkable(r.Position, r.Position.Add(r.Velocity.Flat().Scale(2*seconds)), shortCutMargin) {
		return wish{}
	}
	return wish{velocity: r.Velocity.Flat(), zoom: r.Moves.Sprinting}
}

// swingCamera returns the turn that brings the camera gently round behind a running dog, or to a zone's own bearing.
func (p *Pilot) swingCamera(yaw float64, zone level.Framing) float64 {
	const pull, fastest = 1.6, 1.5 // per second; radians per second
	const ease = motion.Rate(5)
	behind := motion.WrapAngle(p.dog.Velocity.Yaw()-yaw) * min(p.dog.Speed()/plainWalk, 1)
	if zone.HasYaw {
		behind = motion.WrapAngle(zone.Yaw - yaw)
	}
	p.swing = ease.Approach(p.swing, motion.Clamp(pull*behind, -fastest, fastest), tick)
	return p.swing * tick
}

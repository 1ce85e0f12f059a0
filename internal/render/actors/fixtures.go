package actors

import (
	"math"

	"rudi-foodi/internal/render/fixtures"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
)

// fixtureModels says where among a level's loaded models those of package fixtures are.
type fixtureModels struct {
	mounds              map[level.Color]int // each is followed by its hole
	gates               []int               // as in Level.Gates
	door, padlock, dark int                 // the last is a gate's stud, and is followed by a lit one
}

// addFixtures adds the models that a level's mounds and gates need.
func (m *LevelModels) addFixtures() {
	add := func(added ...level.Model) int {
		m.models = append(m.models, added...)
		return len(m.models) - len(added)
	}
	f := &m.fixtures
	f.mounds = map[level.Color]int{}
	for _, mound := range m.level.Mounds {
		if _, made := f.mounds[mound.Color]; !made {
			f.mounds[mound.Color] = add(fixtures.Mound(mound.Color), fixtures.Hole(mound.Color))
		}
	}
	for _, gate := range m.level.Gates {
		f.gates = append(f.gates, add(fixtures.Gate(gate.To)))
	}
	if len(f.gates) > 0 {
		f.door, f.padlock, f.dark = add(fixtures.Door()), add(fixtures.Padlock()), add(fixtures.Stud(false), fixtures.Stud(true))
	}
}

// fixture is the animation of a mound, a toy or a gate.
type fixture struct {
	stage, was quest.Stage
	age        float64 // seconds at this stage; infinite if it has never changed
}

// fixtureStates is the animation of all of a level's.
type fixtureStates struct{ mounds, toys, gates []fixture }

func (c *Cast) animateFixtures(dt float64) {
	l, q, f := c.world.Level, c.world.Quest, &c.fixtures
	f.mounds = follow(f.mounds, q.Mounds[:len(l.Mounds)], dt)
	f.toys = follow(f.toys, q.Toys[:len(l.Toys)], dt)
	f.gates = follow(f.gates, q.Gates[:len(l.Gates)], dt)
}

// follow notes the changes of stage. It needs no events, which a guest can miss.
func follow(all []fixture, stages []quest.Stage, dt float64) []fixture {
	for i, stage := range stages {
		if i == len(all) {
			all = append(all, fixture{stage, stage, math.Inf(1)})
		}
		if all[i].age += dt; all[i].stage != stage {
			all[i] = fixture{stage: stage, was: all[i].stage}
		}
	}
	return all
}

// grown returns the scale of a fixture, which pops up as it is shown.
func (f fixture) grown() float64 {
	const seconds = 0.35
	switch {
	case f.stage == quest.Absent:
		return 0
	case f.was == quest.Absent:
		return motion.EaseOutBack(motion.Progress(f.age, 0, seconds))
	}
	return 1
}

func (c *Cast) composeFixtures(p *Picture, alpha float64) {
	for i, f := range c.fixtures.mounds {
		c.composeMound(p, &c.world.Level.Mounds[i], f)
	}
	for i, f := range c.fixtures.toys {
		c.composeToy(p, i, f, alpha)
	}
	for i, f := range c.fixtures.gates {
		c.composeGate(p, i, f)
	}
}

func (c *Cast) composeMound(p *Picture, mound *level.Mound, f fixture) {
	const digSeconds, twitchEvery = 0.6, 3.1
	model, apart := c.loaded.fixtures.mounds[mound.Color], mound.At.X+1.7*mound.At.Z
	place, dug := models.At(mound.At).Yaw(apart).Grow(f.grown()), 0.0
	if f.stage == quest.Open {
		dug = motion.Progress(f.age, 0, digSeconds)
		c.addModel(p, model+1, place.Grow(0.6+0.4*dug))
	}
	if dug < 1 { // now and then it twitches, as if something were in it
		since := twitchEvery * fraction((c.time+apart)/twitchEvery)
		twitch := 0.16 * math.Exp(-5*since) * math.Sin(16*since)
		c.addModel(p, model, place.Stretch(motion.Vec{X: 1 - dug/2 - twitch/3, Y: 1 - dug + twitch, Z: 1 - dug/2 - twitch/3}))
	}
	if item, seen := c.find(p, mound.At.Raised(quest.MoundHeight), pickupRange); seen && f.stage == quest.Waiting {
		c.addGlint(p, item)
	} else if seen && f.stage == quest.Open && mound.Tunnel.Sort != level.SortNone {
		closing := fraction(c.time / 1.4)
		p.addSprite(particles.Sprite{
			Shape: particles.Ring, At: mound.At.Raised(0.6), Flat: true, Radius: quest.MoundRadius * (1 - closing),
			Color: models.White, Opacity: math.Sin(math.Pi * closing),
		})
	}
}

func fraction(x float64) float64 { return x - math.Floor(x) }

// toyShowSeconds is how long a toy that has been found hangs over its finder.
const toyShowSeconds = 1.8

func (c *Cast) composeToy(p *Picture, i int, f fixture, alpha float64) {
	const hover, leastSize, turnRate = 0.9, 2.6, 1.3
	toy := &c.world.Level.Toys[i]
	bounds := c.loaded.models[toy.Model].Bounds
	size := bounds.Size()
	longest := max(size.X, size.Y, size.Z, 0.1)
	scale := max(toy.Scale, leastSize/longest)
	middle := toy.At.Raised(hover + scale*size.Y/2 + 0.3*math.Sin(bobRate*c.time))
	yaw, grown := toy.Yaw+turnRate*c.time, f.grown()
	found := f.stage == quest.Open && f.age < toyShowSeconds
	if found {
		finder := c.nearestDog(toy.At, alpha)
		middle = middle.Lerp(finder.Raised(models.DogHeight+2+scale*size.Y/2), motion.EaseOutBack(motion.Progress(f.age, 0, 0.4)))
		yaw += 2 * motion.FullTurn * motion.EaseInOut(motion.Progress(f.age, 0, 0.9))
		grown = motion.EaseOutBack(motion.Progress(f.age, toyShowSeconds, toyShowSeconds-0.3))
	}
	place := models.At(middle).Yaw(yaw).Roll(0.2).Grow(scale * grown).Move(bounds.Center().Scale(-1))
	switch {
	case f.stage == quest.Waiting || found:
		c.addModel(p, toy.Model, place)
		c.addToysShine(p, middle, scale*longest*grown)
		if !found {
			c.addModelBlot(p, toy.Model, place)
		}
	case f.stage == quest.Open && math.IsInf(f.age, 1): // it was won on another visit
		if c.addModel(p, toy.Model, place) {
			drawn := &p.Meshlets.Copies[len(p.Meshlets.Copies)-1]
			drawn.Phantom, drawn.Casts = true, false
		}
	}
}

func (c *Cast) nearestDog(to motion.Vec, alpha float64) motion.Vec {
	nearest := c.world.Players[0]
	for _, player := range c.world.Players {
		if player.Position.Distance(to) < nearest.Position.Distance(to) {
			nearest = player
		}
	}
	return feetOf(nearest, alpha)
}

// addToysShine sets a toy off from the loose things, with a halo and stars that circle it.
func (c *Cast) addToysShine(p *Picture, middle motion.Vec, size float64) {
	const stars = 4
	if size == 0 || !p.sees(middle, 2*size) {
		return
	}
	behind := middle.Add(middle.Sub(p.lens.Eye).Flat().Unit().Scale(size / 2))
	p.addSprite(particles.Sprite{Shape: particles.Haze, At: behind, Radius: 1.05 * size, Color: 0xffe9a8, Opacity: 1, Glow: 0.4})
	for i := range stars {
		turn := 1.1*c.time + motion.FullTurn*float64(i)/stars
		p.addSprite(particles.Sprite{
			Shape: particles.Sparkle, At: middle.Add(motion.Heading(turn).Raised(0.5 * math.Sin(1.5*turn)).Scale(0.8 * size)),
			Radius: 0.55 + 0.2*math.Sin(3*turn), Angle: turn, Color: models.Rainbow[2*i], Opacity: 1, Glow: 0.1,
		})
	}
}

func (c *Cast) composeGate(p *Picture, i int, f fixture) {
	const swingSeconds, swing = 0.8, 1.9 // radians
	gate, made := &c.world.Level.Gates[i], &c.loaded.fixtures
	place := models.At(gate.At).Yaw(gate.Yaw).Grow(f.grown())
	if !c.addModel(p, made.gates[i], place) {
		return
	}
	open := 0.0
	if f.stage == quest.Open {
		open = motion.EaseOutBack(motion.Progress(f.age, 0, swingSeconds))
		c.addGatesVeil(p, place, fixtures.GateColor(gate.To))
	} else {
		c.addModel(p, made.padlock, place)
	}
	c.addModel(p, made.door, place.Move(motion.Vec{X: -fixtures.GateHalfWidth}).Yaw(-swing*open))
	c.addModel(p, made.door, place.Move(motion.Vec{X: fixtures.GateHalfWidth}).Yaw(math.Pi+swing*open))
	if gate.To == level.Home {
		return
	}
	for prize := range level.Prizes {
		stud := made.dark
		if c.world.Prizes.In(gate.To).Has(prize) {
			stud++
		}
		c.addModel(p, stud, place.Move(fixtures.StudPlace(prize)))
	}
}

// addGatesVeil fills an open gate with light, and with stars that are drawn into it.
func (c *Cast) addGatesVeil(p *Picture, gate models.Frame, color level.Color) {
	const stars, middle = 9, quest.GateHeight / 2
	p.addSprite(particles.Sprite{
		Shape: particles.Haze, At: gate.Place(motion.Vec{Y: middle}), Radius: 1.6 * fixtures.GateHalfWidth,
		Color: particles.Mix(color, models.White, 0.6), Opacity: 1, Glow: 0.3,
	})
	for i := range stars {
		left := 1 - fraction(c.time/2.4+float64(i)/stars)
		sin, cos := math.Sincos(2.4*float64(i) + 3*left)
		p.addSprite(particles.Sprite{
			Shape: particles.Sparkle, At: gate.Place(motion.Vec{X: sin, Y: cos}.Scale(left * fixtures.GateHalfWidth).Raised(middle)),
			Radius: 0.9 * math.Sin(math.Pi*left), Angle: 3 * left, Color: models.White, Opacity: 1, Glow: 0.2,
		})
	}
}

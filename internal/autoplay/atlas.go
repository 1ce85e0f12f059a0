package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// mostLinks is how large a chart may grow by being redrawn before it is begun afresh.
const mostLinks = 4 << 20

// Atlas keeps the charts of one level with a job, and redraws them as the level changes. Pilots on one goroutine may
// share it, also from one play to the next. Its zero value is empty.
type Atlas struct {
	level  *level.Level
	script script
	charts map[build]*chart
}

// open turns to a level.
func (a *Atlas) open(l *level.Level) {
	if a.level != l {
		*a = Atlas{level: l, script: readScript(l), charts: map[build]*chart{}}
	}
}

// chartNow returns the chart of the level as it is now, with some more solids.
func (a *Atlas) chartNow(w *scene.World, dog build, obstacles []collide.Solid) *chart {
	a.open(w.Level)
	changing, passages := append(a.changingSolids(w, dog), obstacles...), a.passagesNow(w)
	c := a.charts[dog]
	if c == nil || len(c.links) > mostLinks || !slices.EqualFunc(c.passages, passages, passage.equal) {
		c = newChart(w.Level, dog)
		c.lay(changing)
		c.addPassages(passages)
		a.charts[dog] = c
	}
	c.redraw(changing)
	return c
}

// changingSolids returns the crates that are left, and the solids that effects change, where these will come to rest.
func (a *Atlas) changingSolids(w *scene.World, dog build) (solids []collide.Solid) {
	for _, i := range a.script.changing {
		s, now := w.Level.Solids[i], w.Terrain.Solid(i)
		if s.Crate != 0 && (dog.bursts || now == nil) {
			continue
		}
		if s.Group == 0 || !a.script.dependable[s.Group-1] {
			if now == nil {
				continue
			}
			s.Surface = now.Surface
			if s.Mover != 0 && !settle(w, &s) {
				continue
			}
		}
		s.Mover = 0
		solids = append(solids, s)
	}
	return solids
}

// restingPose returns where a mover will be when the effects that move it now are over, and whether it will stay there.
func restingPose(w *scene.World, mover int) (pose collide.Pose, rests bool) {
	const later, moment = 4000, 0.37 // seconds: longer than any effect, and no simple share of any period
	pose = w.Terrain.PoseAt(mover, w.LevelTime+later)
	return pose, pose == w.Terrain.PoseAt(mover, w.LevelTime+later+moment)
}

// settle puts a solid where its mover will leave it, and reports false if that never stops.
func settle(w *scene.World, s *collide.Solid) bool {
	pose, rests := restingPose(w, s.Mover)
	if !rests {
		return spinsInPlace(s, &w.Level.Movers[s.Mover-1])
	}
	s.Base, s.Heading = pose.Place(s.Base), s.Heading.Turn(pose.Heading)
	return true
}

// spinsInPlace reports whether a solid always fills the same room, as a turntable does.
func spinsInPlace(s *collide.Solid, m *collide.Mover) bool {
	return m.Period == 0 && s.Round && s.Size.X == s.Size.Z && s.Top != collide.Ramp && s.Base.Sub(m.Pivot).Flat().Len() < hair
}

// redraw brings a chart up to date with the solids that change. It forgets only what lay near those that did.
func (c *chart) redraw(changing []collide.Solid) {
	if slices.Equal(c.changing, changing) {
		return
	}
	balance := map[collide.Solid]int{}
	for _, s := range c.changing {
		balance[s]--
	}
	for _, s := range changing {
		balance[s]++
	}
	for s, difference := range balance {
		if difference != 0 {
			c.forget(s.Base, s.Size.Flat().Len()/2)
		}
	}
	c.lay(changing)
	clear(c.hanging)
	clear(c.swoops)
}

// forget drops the columns within a circle, and the links of every place that may lead there.
func (c *chart) forget(middle motion.Vec, radius float64) {
	radius += c.body.Radius + elbowRoom + spacing
	for z := -c.half; z <= c.half; z++ {
		for x := -c.half; x <= c.half; x++ {
			if math.Abs(float64(x)*spacing-middle.X) <= radius && math.Abs(float64(z)*spacing-middle.Z) <= radius {
				c.columns[c.columnAt(x, z)].known = false
			}
		}
	}
	for i := range c.places {
		p := &c.places[i]
		if within := radius + float64(p.sight) + 3*spacing; math.Abs(p.at.X-middle.X) <= within && math.Abs(p.at.Z-middle.Z) <= within {
			p.links.known = false
		}
	}
}

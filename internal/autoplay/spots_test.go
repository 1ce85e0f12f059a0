package autoplay

import (
	"fmt"
	"math"
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// spot is a place where a level may lay a pickup.
type spot struct {
	goal
	kind  string
	index int
	needs string // to get there, if a plain dog cannot
}

func (s spot) String() string {
	return fmt.Sprintf("%s %d [%.0f, %.0f, %.0f]", s.kind, s.index+1, s.at.X, s.at.Y, s.at.Z)
}

// What a spot may need.
const (
	needsSmall = "small"
	needsBig   = "big"
	needsMover = "a mover"
	needsWings = "UNREACHABLE"
)

func spotsOf(l *level.Level) (spots []spot) {
	for _, list := range []struct {
		kind          string
		places        []motion.Vec
		height, reach float64
	}{
		{"treat", l.Treats, scene.TreatHeight, scene.TreatReach},
		{"power-up", l.PowerUps, scene.PowerUpHeight, scene.PowerUpReach},
		{"star", l.Stars, scene.StarHeight, entities.StarReach},
	} {
		for i, at := range list.places {
			spots = append(spots, spot{goal: goal{at: at.Raised(list.height), reach: list.reach}, kind: list.kind, index: i})
		}
	}
	return spots
}

// explore returns where a dog of some height gets to from a level's start.
func explore(l *level.Level, height float64) *region {
	c := newChart(l, build{height: height})
	return c.reachable(c.startPlaces())
}

// hardSpots returns the spots outside a plain dog's region, each with what it takes to get there.
func hardSpots(plain *region) []spot {
	spots := slices.DeleteFunc(spotsOf(plain.level), func(s spot) bool { return plain.takes(s.goal) })
	smashed := *plain.level
	smashed.Solids = slices.DeleteFunc(slices.Clone(smashed.Solids), func(s collide.Solid) bool { return s.Crate != 0 })
	for _, aid := range []struct {
		name   string
		level  *level.Level
		height float64
	}{
		{needsBig, &smashed, entities.NormalHeight},
		{needsSmall, plain.level, entities.SmallHeight},
		{needsMover, withTracks(plain.level), entities.NormalHeight},
	} {
		helps := aid.height != plain.body.Height || len(aid.level.Solids) != len(plain.level.Solids)
		if !helps || !slices.ContainsFunc(spots, func(s spot) bool { return s.needs == "" }) {
			continue
		}
		aided := explore(aid.level, aid.height)
		for i := range spots {
			if spots[i].needs == "" && aided.takes(spots[i].goal) {
				spots[i].needs = aid.name
			}
		}
	}
	for i := range spots {
		if spots[i].needs == "" {
			spots[i].needs = needsWings
		}
	}
	return spots
}

// withTracks returns a level in which whatever moves has left its top standing all along its way, and an updraft where
// it rises. That is about as far as riding it gets a dog.
func withTracks(l *level.Level) *level.Level {
	const poses, thickness, lift = 24, 0.2, 4
	tracked := *l
	tracked.Solids = slices.Clone(l.Solids)
	for _, s := range l.Solids {
		if s.Mover == 0 || s.Zone || s.Surface.Kind == collide.Hazard {
			continue
		}
		mover, rest := l.Movers[s.Mover-1], s
		cycle := mover.Period
		if mover.Spin != 0 {
			cycle = max(cycle, motion.FullTurn/math.Abs(mover.Spin))
		}
		for i := range poses {
			pose := mover.At(cycle * float64(i) / poses)
			s = rest
			s.Mover, s.Top, s.Size.Y = 0, collide.Flat, thickness
			s.Base, s.Heading = pose.Place(rest.Base).Raised(rest.Size.Y-thickness), rest.Heading.Turn(pose.Heading)
			if rise := math.Abs(mover.By.Y); rise > 2*mover.By.Flat().Len()/3 {
				s.Base.Y = rest.Base.Y + rest.Size.Y + min(mover.By.Y, 0) - thickness
				shaft := s
				shaft.Zone, shaft.Size.Y = true, rise+entities.SmallHeight+1
				shaft.Surface = collide.Surface{Kind: collide.Flow, Flow: motion.Vec{Y: lift}}
				tracked.Solids = append(tracked.Solids, shaft)
			}
			tracked.Solids = append(tracked.Solids, s)
		}
	}
	return &tracked
}

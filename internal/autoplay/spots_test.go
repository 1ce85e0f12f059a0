package autoplay

import (
	"fmt"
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

// prisons returns the places where a dog of normal height can find himself, and from which he cannot get back to the
// start: pits that he can drop into, and rooms that he can crawl into while small.
func prisons(plain *region) (found []motion.Vec) {
	c := plain.chart
	var entered []placeID
	small := explore(c.level, entities.SmallHeight)
	for id, at := range small.places {
		if !small.has(placeID(id)) {
			continue
		}
		for same, end := c.column(at.at); same < end; same++ {
			if c.places[same].at == at.at && !plain.has(same) {
				entered = append(entered, same)
			}
		}
	}
	all := c.reachable(append(entered, c.startPlaces()...))
	free := all.leadingTo(c.startPlaces())
	for id, at := range c.places {
		if all.has(placeID(id)) && !free.has(placeID(id)) {
			found = append(found, at.at)
		}
	}
	return found
}

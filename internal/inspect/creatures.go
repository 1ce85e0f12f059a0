package inspect

import (
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/scene"
)

// Creatures is a level's creatures.
type Creatures struct {
	Count int        `json:"count"` // of those that are present
	List  []Creature `json:"list"`  // all, in the order of the level's file, so that each keeps its number
}

// Creature is one of them.
type Creature struct {
	Place
	Name    string  `json:"name"`
	Heading float64 `json:"heading"`
	Doing   string  `json:"doing"`  // the name of its mind, or "absent"
	Bubble  string  `json:"bubble"` // of its last answer while that lasts, or "none"
}

func creaturesOf(world *scene.World) Creatures {
	all := Creatures{List: []Creature{}}
	for _, a := range world.Actors {
		if a.Kind != actor.Creature {
			continue
		}
		doing := "absent"
		if !a.Absent {
			doing = world.Level.Minds[a.Mind].Name
			all.Count++
		}
		all.List = append(all.List, Creature{Place(a.Position), world.Level.Creatures[a.ID].Name, a.Heading, doing, a.Bubble.String()})
	}
	return all
}

package inspect

import "rudi-foodi/scene"

// Things is the loose things that are in the level now, in the order of its file.
type Things struct {
	Count int     `json:"count"`
	List  []Place `json:"list"` // of their middles
}

func thingsOf(world *scene.World) Things {
	list := make([]Place, 0, len(world.Things.List))
	for i := range world.Things.List {
		if thing := &world.Things.List[i]; thing.Present() {
			list = append(list, Place(thing.Position))
		}
	}
	return Things{Count: len(list), List: list}
}

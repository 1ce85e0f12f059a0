// Package inspect describes a game to outside scripts: as JSON, and field by field for traces.
// Scripts rely on these names. Add to them, and never change or remove one.
package inspect

import (
	"cmp"
	"fmt"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/pack"
	"rudi-foodi/internal/text/languages"
	"rudi-foodi/scene"
)

// State is one moment of a game.
type State struct {
	Tick   int    `json:"tick"`
	Frames int    `json:"frames"`
	Hash   string `json:"hash"`
	Mode   string `json:"mode"`
	Paused bool   `json:"paused"`
	Level  int    `json:"level"`
	Score  int    `json:"score"`
	Goal   int    `json:"goal"`

	Rules      string `json:"rules"`
	Difficulty string `json:"difficulty"`
	Players    int    `json:"players"`
	Language   string `json:"language"`

	Menu   Menu   `json:"menu"`
	Notice string `json:"notice"`
	Demo   bool   `json:"demo"`
	Replay bool   `json:"replay"`

	Rudi     Dog     `json:"rudi"`
	Camera   Camera  `json:"camera"`
	Clones   Clones  `json:"clones"`
	Things   Things  `json:"things"`
	Treats   Counted `json:"treats"`
	PowerUps Counted `json:"powerups"`
	Debris   Counted `json:"debris"`
	Meteor   Meteor  `json:"meteor"`
	Star     *Place  `json:"star"`
	Catcher  *Place  `json:"catcher"`

	Creatures Creatures `json:"creatures"`
	Job       *Job      `json:"job"`
	Prizes    Prizes    `json:"prizes"`
}

// Menu is the menu in front. Its fields are empty while none is open.
type Menu struct {
	Screen  string `json:"screen"`
	Item    string `json:"item"`    // the selected item's label
	Value   string `json:"value"`   // and its value
	Waiting bool   `json:"waiting"` // for a key or button to bind
}

// Place is a point in the world.
type Place struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

// Dog is a player's dog.
type Dog struct {
	Place
	VX         float64 `json:"vx"`
	VZ         float64 `json:"vz"`
	Speed      float64 `json:"speed"`
	Heading    float64 `json:"heading"`
	SX         float64 `json:"sx"`
	SY         float64 `json:"sy"`
	SZ         float64 `json:"sz"`
	Form       string  `json:"form"`
	Boost      float64 `json:"boost"`
	Zooming    bool    `json:"zooming"`
	Stacks     int     `json:"stacks"`
	Multiplier float64 `json:"multiplier"`
	Spin       bool    `json:"spin"`
	Dance      bool    `json:"dance"`
	Grounded   bool    `json:"grounded"`
	Gliding    bool    `json:"gliding"`
	Rescues    int     `json:"rescues"`
}

// Camera is that player's camera.
type Camera struct {
	Place
	Yaw     float64 `json:"yaw"`
	Pitch   float64 `json:"pitch"`
	Blocked bool    `json:"blocked"`
}

// Clones is that player's pack.
type Clones struct {
	Count int     `json:"count"`
	List  []Clone `json:"list"`
}

// Clone is one of a pack.
type Clone struct {
	Place
	Flying   bool `json:"flying"`
	Grounded bool `json:"grounded"`
}

// Counted is a kind of thing of which only the number is told.
type Counted struct {
	Count int `json:"count"`
}

// Meteor is the meteor. Its height is 0 while there is none.
type Meteor struct {
	Y float64 `json:"y"`
}

// Of returns the state of a game after some frames of its loop.
func Of(g *game.Game, frames int) State {
	state := OfSession(g.Session, frames)
	state.Paused, state.Demo, state.Players = g.Paused(), g.Demo(), g.Players()
	state.Language = g.Settings().Language
	state.Notice, _ = g.Notice()
	if mistakes := g.Mistakes(); len(mistakes) > 0 {
		state.Notice = mistakes[0].Error()
	}
	_, state.Replay = g.Watching()
	if front := g.Menu(); front != nil {
		item := front.Item()
		state.Menu = Menu{front.Name, item.Label, cmp.Or(item.Value, g.Device().Label(item.Control)), front.Listen != nil}
	}
	return state
}

// OfSession returns the state of a World and its cameras, where there is no game around them.
func OfSession(session *game.Session, frames int) State {
	world := session.World
	player := session.Own()
	camera := &session.Cameras[player.Seat]
	state := State{
		Tick: world.Ticks, Frames: frames, Hash: fmt.Sprintf("%016x", world.Hash()), Mode: world.Mode.String(),
		Level: world.Level.Number, Score: world.Score, Goal: world.Goal,
		Rules: world.Setup.Rules.Set.String(), Difficulty: world.Setup.Difficulty.String(), Players: len(world.Players),
		Language: languages.English,
		Rudi:     dogOf(world, player),
		Camera:   Camera{Place: Place(camera.Eye), Yaw: camera.Yaw, Pitch: camera.Pitch, Blocked: camera.Blocked(world, player)},
		Clones:   clonesOf(world, player), Things: thingsOf(world),
		Treats: Counted{world.Treats.Count()}, PowerUps: Counted{world.PowerUps.Count()},
		Debris: Counted{world.Debris.Count()}, Meteor: Meteor{world.Meteor.Height},
	}
	state.Creatures = creaturesOf(world)
	state.Job, state.Prizes = jobOf(world, player.Seat), prizesOf(world)
	if world.Star.Present {
		state.Star = new(Place(world.Star.At))
	}
	if catcher := world.Actors.First(actor.Catcher); catcher != nil {
		state.Catcher = new(Place(catcher.Position))
	}
	return state
}

func dogOf(world *scene.World, player *scene.Player) Dog {
	powers := &player.Powers
	return Dog{
		Place: Place(player.Position.Raised(powers.Hop())),
		VX:    player.Velocity.X, VZ: player.Velocity.Z, Speed: player.Speed(), Heading: player.Heading,
		SX: powers.Scale.X, SY: powers.Scale.Y, SZ: powers.Scale.Z, Form: powers.Form.String(),
		Boost: player.Boost, Zooming: player.Zooming, Stacks: powers.Stacks, Multiplier: world.Multiplier(player),
		Spin: player.SpinLeft > 0, Dance: world.Dancing,
		Grounded: player.Grounded, Gliding: player.Moves.Gliding, Rescues: player.Rescues,
	}
}

func clonesOf(world *scene.World, player *scene.Player) Clones {
	list := make([]Clone, len(player.Pack.Clones))
	for i, clone := range player.Pack.Clones {
		list[i] = Clone{Place: Place(clone.Position), Flying: clone.Flying, Grounded: !clone.Flying && pack.Grounded(clone.Position, world.Terrain)}
	}
	return Clones{Count: len(list), List: list}
}

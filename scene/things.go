package scene

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/powerups"
)

const (
	bigStrength   = 3   // in dogs
	pushingClones = 48  // of a pack; more would only follow in their tracks
	wallClearance = 2.5 // from a level's reach to what things meet, a little inside the walls that are drawn
	noSeat        = -1  // the ID of a pusher who is no player
)

// thingsState is what a Room keeps for its loose things besides themselves.
type thingsState struct {
	leans     [input.Seats]motion.Vec // each player's steering in this tick
	pushers   []things.Pusher         // the players come first
	obstacles []collide.Solid
	heard     [2]heard // the last Knocked and the last Bounced
}

// furnishThings puts down the level's loose things.
func (w *World) furnishThings() {
	specs := make([]things.Spec, len(w.Level.Things))
	for i := range specs {
		t := &w.Level.Things[i]
		turned := motion.RotationAbout(motion.Up, t.Yaw)
		specs[i] = things.Spec{
			Ball: t.Ball, Size: t.Size, At: t.At.Add(turned.Apply(t.Center)), Turned: turned, Weight: t.Weight,
			Bounce: t.Bouncy, Grows: t.Grows, Portable: t.Carry, Needed: t.Needed, Absent: t.Absent,
		}
		if t.Dogs > 1 {
			specs[i].Weight = float64(t.Dogs)
		}
	}
	w.Things = things.New(specs, things.Room{Field: w.Terrain.Field, Walls: w.Level.Reach + wallClearance, Gravity: w.Level.Gravity})
}

// strength returns the weight, in dogs, that a player runs through. Where things cannot stop him, that is any.
func (w *World) strength(player *Player) float64 {
	switch {
	case !w.rules.SolidThings:
		return math.Inf(1)
	case player.Powers.Size == powerups.SizeBig:
		return bigStrength
	}
	return 1
}

// packStrength returns the weight that can be carried. Every dog counts, or else two players who had shared out a
// level's clones might both be too weak for its job.
func (w *World) packStrength() (weight float64) {
	for _, player := range w.Players {
		weight += w.strength(player) + float64(len(player.Pack.Ring()))
	}
	return weight
}

// meetThings makes the things that stop a dog, or bear him, part of the terrain for his move. Call leaveThings after it.
func (w *World) meetThings(player *Player, steering motion.Vec, dt float64) {
	const spare = 4 // for his width, and for whatever else carries him
	s := &w.thingsState
	if s.leans[player.Seat] = steering; w.rules.SolidThings {
		reach := motion.Mul(player.Velocity.Add(player.Knock).Len(), dt) + spare
		s.obstacles = w.Things.Obstacles(s.obstacles[:0], player.Position, player.Body(), w.strength(player), reach)
		w.Terrain.Include(s.obstacles)
	}
}

func (w *World) leaveThings() { w.Terrain.Include(nil) }

// stepThings comes after everyone has moved.
func (w *World) stepThings(dt float64) {
	if len(w.Things.List) == 0 {
		return
	}
	for _, player := range w.Players {
		if player.barked() {
			w.Things.Nudge(player.Position, moves.BarkReach, w.strength(player))
		}
	}
	w.gatherPushers()
	w.Things.Step(w.thingsState.pushers, dt)
	if w.rules.SolidThings {
		for i, player := range w.Players {
			w.holdBack(player, w.thingsState.pushers[i].Held, dt)
		}
	}
	w.dropUnheld()
	w.carryThings()
	w.reportThings()
}

func (w *World) pusherOf(player *Player) things.Pusher {
	body := player.Body()
	return things.Pusher{
		ID: player.Seat, From: player.Previous, To: player.Position, Radius: body.Radius, Height: body.Height,
		Strength: w.strength(player), Lean: w.thingsState.leans[player.Seat], Help: float64(len(player.Pack.Ring())), Fetches: true,
	}
}

func (w *World) gatherPushers() {
	pushers := w.thingsState.pushers[:0]
	for _, player := range w.Players {
		pushers = append(pushers, w.pusherOf(player))
	}
	for _, player := range w.Players {
		ring, body := player.Pack.Ring(), player.Body()
		for i := range ring[:min(len(ring), pushingClones)] {
			pushers = append(pushers, things.Pusher{
				ID: noSeat, From: ring[i].Previous, To: ring[i].Position, Radius: body.Radius, Height: body.Height, Strength: 1, Careful: true,
			})
		}
	}
	for i := range w.creatures.All {
		if c := &w.creatures.All[i]; !c.Absent {
			pusher := things.Pusher{ID: noSeat, From: c.Previous, To: c.Position, Radius: c.Radius, Height: c.Height, Strength: 1, Careful: true}
			if w.Level.Creatures[i].Heavy {
				pusher.Strength = bigStrength
			}
			pushers = append(pushers, pusher)
		}
	}
	w.thingsState.pushers = pushers
}

// holdBack takes a dog back out of things that did not yield to him, and takes the speed that he spent on them.
func (w *World) holdBack(player *Player, way motion.Vec, dt float64) {
	if way == (motion.Vec{}) {
		return
	}
	body := player.Body()
	to, _, ok := w.Terrain.Settle(player.Position.Add(way), body, body.Radius)
	if !ok || max(to.X, -to.X, to.Z, -to.Z) > w.Terrain.Reach || w.Terrain.Blocked(player.Position.Raised(body.Step), to.Raised(body.Step)) {
		to = player.Previous
	}
	back := way.Unit()
	lost := motion.Clamp(-player.Velocity.Dot(back), 0, way.Len()/dt)
	player.Position, player.Velocity = to, player.Velocity.AddScaled(back, lost).Snap()
}

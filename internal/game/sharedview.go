package game

import (
	"math"
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game/chasecam"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// sharedView gives two players on the couch one camera, for as long as that can see them both.
type sharedView struct {
	first, second *scene.Player // nil while the screen is split
	doubt         int           // steps for which the other way has seemed better
}

// Partner returns the player who shares the first one's view, or nil.
func (s *Session) Partner() *scene.Player { return s.shared.second }

// poolLooks has both players of a shared view turn its camera, by a share of the sum of their turns.
func (s *Session) poolLooks(looks *[input.Seats]input.Look, share float64) {
	if s.shared.second == nil {
		return
	}
	var sum input.Look
	pair := [...]*scene.Player{s.shared.first, s.shared.second}
	for _, player := range pair {
		look := looks[player.Seat]
		if look.Recentre {
			look.Yaw += motion.WrapAngle(player.Heading - s.Cameras[player.Seat].Yaw)
		}
		sum.Yaw, sum.Pitch = sum.Yaw+share*look.Yaw, sum.Pitch+share*look.Pitch
	}
	looks[pair[0].Seat], looks[pair[1].Seat] = sum, sum
}

// followSharing joins the views once two dogs have kept close for a while, and splits them soon after one is lost from sight.
func (s *Session) followSharing(wanted bool) {
	const near, far = 14, 34 // apart
	const joinsAfter, splitsAfter = 3 * clock.StepsPerSecond / 2, clock.StepsPerSecond / 3
	w, v := s.World, &s.shared
	pair := slices.AppendSeq(make([]*scene.Player, 0, input.Seats), s.Locals())
	possible := wanted && len(pair) == 2 && w.Mode == scene.ModePlay && w.Setup.Rules.Table().LeadingCamera
	if !possible || v.second != nil && (pair[0] != v.first || pair[1] != v.second) {
		s.share(nil, nil)
		return
	}
	camera, gap := &s.Cameras[pair[0].Seat], pair[0].Position.Distance(pair[1].Position)
	v.doubt++
	switch {
	case !camera.Chasing(w):
		v.doubt = 0
	case v.second != nil && gap < far && camera.shows(w, pair[0]) && camera.shows(w, pair[1]):
		v.doubt = 0
	case v.second != nil && v.doubt > splitsAfter:
		s.share(nil, nil)
	case v.second == nil && (gap > near || wouldVeer(pair[1], s.Cameras[pair[1].Seat].Yaw-camera.Yaw)):
		v.doubt = 0
	case v.second == nil && v.doubt > joinsAfter:
		s.share(pair[0], pair[1])
	}
}

// wouldVeer reports whether turning a player's camera by an angle would send him off his way.
func wouldVeer(player *scene.Player, turn float64) bool {
	return player.Speed() > 1 && math.Abs(motion.WrapAngle(turn)) > 0.5
}

// share cuts to one view of two dogs or, for nil, back to a view of each.
func (s *Session) share(first, second *scene.Player) {
	old := s.shared
	s.shared = sharedView{first: first, second: second}
	if first != nil {
		camera := &s.Cameras[first.Seat]
		camera.partner = second
		camera.resume(camera, s.World, first)
		s.Cameras[second.Seat].mirror(camera)
	} else if old.first != nil {
		s.Cameras[old.first.Seat].partner = nil
		for player := range s.Locals() {
			if s.World.Mode == scene.ModePlay {
				s.Cameras[player.Seat].resume(&s.Cameras[old.first.Seat], s.World, player)
			}
		}
	}
}

// mirror makes the camera show what another does.
func (c *Camera) mirror(other *Camera) {
	c.Rig, c.previous, c.Focus = other.Rig, other.previous, other.Focus
}

// shows reports whether a dog's head is in plain view, on a screen that is at least half as wide again as it is high.
func (c *Camera) shows(w *scene.World, player *scene.Player) bool {
	const aspect = 1.5
	head, gaze := chasecam.Head(&player.Dog), c.Target.Sub(c.Eye).Unit()
	to, right := head.Sub(c.Eye), motion.Vec{X: -gaze.Z, Z: gaze.X}.Unit()
	half, across := to.Dot(gaze)*math.Tan(c.FOV/2), to.Dot(right)
	down := to.AddScaled(gaze, -to.Dot(gaze)).AddScaled(right, -across).Len()
	return math.Abs(across) < aspect*half && down < half && !w.Terrain.Blocked(c.Eye, head)
}

// framed returns the dog whom the camera follows. For two, that is one who stands between them, so far from each.
func (c *Camera) framed(player *scene.Player) (dog *scene.Player, spread float64) {
	other := c.partner
	if other == nil {
		return player, 0
	}
	c.between = *player
	b := &c.between
	b.Position, b.Previous = b.Position.Lerp(other.Position, 0.5), b.Previous.Lerp(other.Previous, 0.5)
	b.Velocity, b.Footing.Height = b.Velocity.Lerp(other.Velocity, 0.5), (b.Footing.Height+other.Footing.Height)/2
	b.Height, b.Zooming = max(b.Height, other.Height), false
	return b, (player.Position.Distance(other.Position) + b.Height) / 2
}

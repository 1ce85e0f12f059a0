package game

import (
	"rudi-foodi/camera"
	"rudi-foodi/internal/game/chasecam"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// Camera is one seat's camera: the follow rig in play, and a set shot otherwise.
// It steps with the ticks and is drawn between them, as the dogs are, so that the two never jitter against each other.
type Camera struct {
	camera.Rig
	Steady bool    // the view does not widen in zoomies, nor swoop about in a blast
	Focus  float64 // the distance that is sharpest, or 0 if the camera keeps everything sharp

	wider    float64     // the share that the player has added to the field of view in play
	rigView  camera.View // the rig's own, from which it goes on; View is that refined
	chase    chasecam.Camera
	figures  figures
	previous camera.View
	subject  subject
	dogWas   motion.Vec
	partner  *scene.Player // whom it keeps in view as well, or nil
	between  scene.Player  // see framed
}

// subject is what a camera was last aimed at. When it changes, the camera cuts.
type subject struct {
	field  *collide.Field
	mode   scene.Mode
	player *scene.Player
}

// Between returns the view at a share of the way from the last tick but one to the last.
func (c *Camera) Between(alpha float64) camera.View { return c.previous.Lerp(c.View, alpha) }

// widen sets the factor of the field of view in play. It shows at once, also behind the pause.
func (c *Camera) widen(factor float64) {
	if change := factor / (1 + c.wider); change != 1 && c.subject.mode == scene.ModePlay {
		c.FOV, c.previous.FOV = change*c.FOV, change*c.previous.FOV
	}
	c.wider = factor - 1
}

// PutAt moves the camera to a place at once.
func (c *Camera) PutAt(eye motion.Vec) { c.Eye, c.rigView.Eye, c.previous.Eye = eye, eye, eye }

// Blocked reports whether a solid lies between the eye and the head of the dog that it is following.
func (c *Camera) Blocked(world *scene.World, player *scene.Player) bool {
	return c.Chasing(world) && world.Terrain.Blocked(c.Eye, chasecam.Head(&player.Dog))
}

// Chasing reports whether the camera is on its dog: in play, and not at or on its way back from something else.
func (c *Camera) Chasing(world *scene.World) bool {
	return world.Mode == scene.ModePlay && !c.chase.Away()
}

// Flaws returns what is wrong with its picture, while it is Chasing.
func (c *Camera) Flaws() chasecam.Flaws { return c.chase.Flaws(c.View) }

// Reaction returns a close-up of the dog while a level's shot does not show him, and how far its inset has opened.
func (c *Camera) Reaction(world *scene.World) (view camera.View, open float64) {
	if world.Mode != scene.ModePlay {
		return view, 0
	}
	return c.chase.Reaction()
}

func (c *Camera) look(look input.Look, player *scene.Player) {
	if look.Recentre {
		c.Yaw = player.Heading
	}
	c.Turn(look.Yaw, look.Pitch)
}

// update moves the camera on by dt seconds. With a dt of 0 it only makes the cut that an edit may call for.
func (c *Camera) update(world *scene.World, player *scene.Player, dt float64) {
	now := subject{field: world.Terrain.Field, mode: world.Mode, player: player}
	cut := now != c.subject
	if !cut && dt == 0 {
		return
	}
	newcomer := player != c.subject.player
	c.previous, c.subject, c.Focus = c.View, now, 0
	dog := c.subjectOf(player)
	switch world.Mode {
	case scene.ModeTitle:
		c.View = camera.Title()
	case scene.ModePlay:
		if cut {
			c.Rig, c.chase, c.dogWas = camera.NewRig(dog), chasecam.Camera{}, dog.Position
		} else {
			c.View = c.rigView
		}
		c.follow(world, player, dog, dt)
	case scene.ModeMeteor:
		c.View = camera.Meteor(world.Meteor.Height)
		if world.Meteor.Struck && !c.Steady {
			c.View = camera.Blast(world.Meteor.Height, world.Meteor.BlastTime)
		}
	case scene.ModeFlyAway:
		c.View = camera.FlyAway(world.Stage, world.Players[0].Position, world.ModeTime)
	case scene.ModeBoss:
		c.View = camera.Boss(world.Stage, world.ModeTime)
		if c.Steady {
			c.View = camera.Boss(world.Stage, camera.BossWidest)
		}
	case scene.ModeEnd: // the ending's last shot stays behind the card, for those who saw it
		if newcomer {
			c.Rig = camera.NewRig(dog)
		}
	}
	if cut || world.Mode == scene.ModePlay && c.Eye.Distance(c.previous.Eye) > chasecam.Cut {
		c.previous = c.View
	}
}

func (c *Camera) subjectOf(player *scene.Player) camera.Subject {
	player, _ = c.framed(player)
	return camera.Subject{
		Position: player.Position, Ground: player.Footing.Height, Height: player.Height,
		Speed: player.Speed(), Wide: player.Zooming && !c.Steady,
	}
}

// resume cuts to a dog, from the side that another camera was looking from.
func (c *Camera) resume(old *Camera, world *scene.World, player *scene.Player) {
	dog := c.subjectOf(player)
	c.Yaw, c.Pitch, c.chase, c.dogWas = old.Yaw, old.Pitch, chasecam.Camera{}, dog.Position
	c.Cut(dog)
	c.follow(world, player, dog, 0)
	c.previous = c.View
}

func (c *Camera) follow(world *scene.World, player *scene.Player, dog camera.Subject, dt float64) {
	leads := world.Setup.Rules.Table().LeadingCamera
	player, spread := c.framed(player)
	if leads && player.Previous == player.Position && player.Position.Distance(c.dogWas) > 1 { // he was put somewhere
		c.Cut(dog)
		c.chase.Rejoin()
	}
	c.dogWas = player.Position
	c.Follow(dog, dt)
	resting := c.Rig
	resting.Cut(dog)
	c.rigView = c.View
	s := chasecam.Scene{
		Dog: &player.Dog, Level: world.Level, Terrain: world.Terrain, Leads: leads, Steady: c.Steady, Spread: spread,
		RestingArm: resting.Eye.Sub(resting.Target),
		Zone:       world.Quest.FramingAt(player.Position), Sight: sight(world), Celebrate: world.Quest.Celebration.Covers(world.LevelTime),
	}
	if leads {
		task := world.Quest.TaskFor(player.Seat)
		s.Task, s.HasTask, s.Figures = task.Mark, task.HasMark(), c.figures.around(world, player.Position)
	}
	c.View = c.chase.Refine(c.View, s, dt)
	if c.FOV *= 1 + c.wider; leads {
		c.Focus = c.Eye.Distance(c.Target)
	}
}

// sight returns what the level's script is having the camera look at, if anything.
func sight(world *scene.World) chasecam.Sight {
	const lowestEye = 3 // above the ground, where a place with no height lies
	shot := world.Quest.Shot
	if !shot.Covers(world.LevelTime) {
		return chasecam.Sight{}
	}
	body := world.Quest.Locate(shot.At)
	seen := chasecam.Sight{ID: shot.To, Middle: body.Middle(), Radius: max(body.Radius+body.Half.Len(), body.Height/2)}
	if shot.Eye.Sort != level.SortNone {
		eye := world.Quest.Locate(shot.Eye).Middle()
		ground := world.Terrain.Support(eye, world.Players[0].Body()).Height
		seen.Eye, seen.HasEye = eye.Flat().Raised(max(eye.Y, ground+lowestEye)), true
	}
	return seen
}

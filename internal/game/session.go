package game

import (
	"iter"
	"runtime"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// Journal hears of everything that changes a World, just after it has. A replay is made of that.
type Journal interface {
	Edited(*scene.World, scene.Edit)
	Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64)
}

// Session is a World and its cameras. Every tick and edit goes through it.
type Session struct {
	World   *scene.World
	Cameras [input.Seats]Camera
	Journal Journal // may be nil

	level   levelJournal
	shared  sharedView
	remote  [input.Seats]bool    // played on another machine
	first   int                  // the seat of the first player here, if he has one
	advance func(input.Commands) // runs one tick: the World's own, or a guest's prediction of it
}

// NewSession aims cameras at a World, and lets its debris use every processor.
func NewSession(world *scene.World) *Session {
	world.Debris.Workers = runtime.GOMAXPROCS(0)
	s := &Session{World: world, advance: func(commands input.Commands) { world.Tick(commands, clock.Step) }}
	s.updateCameras(0)
	return s
}

// newOwnSession is NewSession for a World whose progress is the profile's.
func newOwnSession(world *scene.World) *Session {
	s := NewSession(world)
	s.level.on = true
	s.level.began(world)
	return s
}

// Locals yields the players who sit at this machine. Each has a view of his own.
func (s *Session) Locals() iter.Seq[*scene.Player] {
	return func(yield func(*scene.Player) bool) {
		for _, player := range s.World.Players {
			if !s.remote[player.Seat] && !yield(player) {
				return
			}
		}
	}
}

// Remote returns the seats that are played on other machines.
func (s *Session) Remote() [input.Seats]bool { return s.remote }

// Own returns the first player at this machine.
func (s *Session) Own() *scene.Player {
	if first := s.World.Player(s.first); first != nil && !s.remote[s.first] {
		return first
	}
	for player := range s.Locals() {
		return player
	}
	return s.World.Players[0]
}

// Apply makes an edit between two ticks.
func (s *Session) Apply(edit scene.Edit) {
	if edit.Kind == scene.Begin || edit.Kind == scene.Join || edit.Kind == scene.Leave {
		s.share(nil, nil)
	}
	s.World.Apply(edit)
	s.level.Edited(s.World, edit)
	if s.Journal != nil {
		s.Journal.Edited(s.World, edit)
	}
	s.updateCameras(0)
}

// Play turns each seat's camera, and runs one tick in which each command is relative to its seat's camera.
func (s *Session) Play(commands input.Commands, looks [input.Seats]input.Look) {
	var seated input.Commands
	for _, player := range s.World.Players {
		seated[player.Seat] = s.aim(player, commands[player.Seat], looks[player.Seat])
	}
	s.tick(seated)
}

// aim turns a player's camera, and returns his command relative to it. A guest's already is, to a camera of his own.
func (s *Session) aim(player *scene.Player, command input.Command, look input.Look) input.Command {
	if camera := &s.Cameras[player.Seat]; !s.remote[player.Seat] {
		camera.look(look, player)
		command.SetYaw(camera.Yaw)
	}
	return command
}

// Replay runs one tick of recorded commands, and turns each camera to its command's yaw and its recorded pitch.
func (s *Session) Replay(commands input.Commands, pitches [input.Seats]float64) {
	for seat, command := range commands {
		s.Cameras[seat].Yaw, s.Cameras[seat].Pitch = 0, 0
		s.Cameras[seat].Turn(command.CameraYaw(), pitches[seat])
	}
	s.tick(commands)
}

func (s *Session) tick(commands input.Commands) {
	s.advance(commands)
	var pitches [input.Seats]float64
	for seat := range pitches {
		pitches[seat] = s.Cameras[seat].Pitch
	}
	s.level.Ticked(s.World, commands, pitches)
	if s.Journal != nil {
		s.Journal.Ticked(s.World, commands, pitches)
	}
	s.updateCameras(clock.Step)
}

func (s *Session) updateCameras(dt float64) {
	for _, player := range s.World.Players {
		s.Cameras[player.Seat].update(s.World, player, dt)
	}
	if v := &s.shared; v.second != nil {
		s.Cameras[v.second.Seat].mirror(&s.Cameras[v.first.Seat])
	}
}

package actors

import (
	"rudi-foodi/internal/game/photo"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/scene"
)

// sitter is drawn in place of the dog who poses in photo mode, whose own animation so goes on unchanged afterwards.
type sitter struct {
	dog    models.Dog
	seat   int
	posing bool
}

// photoPoses are each a moment of a dog who has done one thing for so many seconds.
var photoPoses = [...]struct {
	state   models.DogState
	seconds float64
}{
	photo.Stand:   {models.DogState{Stance: models.Proud}, 1},
	photo.Sit:     {models.DogState{}, 5.5},
	photo.Cheer:   {models.DogState{Stance: models.Proud, Cheering: true, Moves: moves.State{Active: true}}, 1},
	photo.Sniff:   {models.DogState{Moves: moves.State{Active: true, Nose: moves.Sniffing}}, 1},
	photo.Scratch: {models.DogState{}, 9},
	photo.Glide:   {models.DogState{Stance: models.Proud, Airborne: true, Moves: moves.State{Active: true, Gliding: true}}, 1},
}

func (s *sitter) pose(world *scene.World, shoot *photo.Shoot) {
	const step = 1.0 / 30
	if s.posing = shoot != nil && shoot.Pose != photo.Candid && world.Player(shoot.Seat) != nil; !s.posing {
		return
	}
	pose := photoPoses[shoot.Pose]
	pose.state.Heading, pose.state.Watch, pose.state.Scale = shoot.Heading, shoot.View.Eye.Sub(shoot.Dog), world.Player(shoot.Seat).Powers.Scale
	s.dog, s.seat = models.NewDog(0, pose.state), shoot.Seat
	for range int(pose.seconds / step) {
		s.dog.Animate(pose.state, step)
	}
}

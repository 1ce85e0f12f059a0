package stage

import (
	"image"

	"rudi-foodi/internal/render"
	"rudi-foodi/internal/ui"
	"rudi-foodi/scene"
)

// frameShots gives each player a view while they play, and everyone the same one otherwise.
func (s *Stage) frameShots(screen image.Rectangle) {
	world := s.game.World
	players := world.Players
	if world.Mode != scene.ModePlay {
		players = players[:1]
	}
	s.shots, s.views = s.shots[:0], s.views[:0]
	for i, player := range players {
		shot := render.Shot{View: s.game.Cameras[player.Seat].Between(s.frame.Alpha), Area: share(screen, i, len(players))}
		if world.Mode != scene.ModeMeteor && world.Mode != scene.ModeTitle {
			shot.Player = player
		}
		s.shots, s.views = append(s.shots, shot), append(s.views, ui.View{Seat: player.Seat, Area: shot.Area})
	}
}

// share returns one view's part of the screen. Two lie side by side; with three, the last has the whole lower half.
func share(screen image.Rectangle, view, views int) image.Rectangle {
	rows, row := (views+1)/2, view/2
	columns, column := min(2, views-2*row), view%2
	width, height := screen.Dx(), screen.Dy()
	return image.Rect(width*column/columns, height*row/rows, width*(column+1)/columns, height*(row+1)/rows)
}

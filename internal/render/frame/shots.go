package frame

import (
	"image"
	"slices"

	"rudi-foodi/camera"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render"
	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui"
	"rudi-foodi/scene"
)

// frameShots gives each player a view while they play, and everyone the same one otherwise.
func (s *Stage) frameShots(screen image.Rectangle) {
	s.shots, s.views = s.shots[:0], s.views[:0]
	if view, free := s.freeView(); free {
		s.shots = append(s.shots, render.Viewport{View: view, Area: screen})
		return
	}
	if shoot := s.game.Photo(); shoot != nil {
		shot := render.Viewport{View: shoot.View, Area: screen}
		if s.frame.Settings.SoftFocus {
			shot.Focus = shoot.View.Eye.Distance(s.game.Own().Position)
		}
		s.shots = append(s.shots, shot)
		return
	}
	shown := s.game.Shown()
	world := shown.World
	players := slices.AppendSeq(make([]*scene.Player, 0, input.Seats), shown.Locals())
	if world.Mode != scene.ModePlay || shown.Partner() != nil {
		players = players[:1]
	}
	for i, player := range players {
		shot := render.Viewport{View: shown.Cameras[player.Seat].Between(s.frame.Alpha), Area: share(screen, i, len(players))}
		if world.Mode != scene.ModeMeteor && world.Mode != scene.ModeTitle {
			shot.Player = player
		}
		if s.frame.Settings.SoftFocus {
			shot.Focus = shown.Cameras[player.Seat].Focus
		}
		s.shots, s.views = append(s.shots, shot), append(s.views, ui.Viewport{Seat: player.Seat, Area: shot.Area})
	}
	if view, open := s.reaction(); open > 0 {
		if s.frame.Settings.ReduceMotion {
			open = 1
		}
		s.views[0].Inset = snapshot.area(screen, open)
		s.shots = append(s.shots, render.Viewport{View: view, Area: s.views[0].Inset, Player: players[0], CloseUp: true, Focus: min(s.shots[0].Focus, view.Eye.Distance(view.Target))})
	}
	if view, open := actors.Inset(world, s.frame.Alpha); open > 0 {
		s.shots = append(s.shots, render.Viewport{View: view, Area: porthole.area(screen, open), Player: players[0], Round: true})
	}
}

// reaction returns the close-up that goes with a level's shot. A split screen has no room for one.
func (s *Stage) reaction() (view camera.View, open float64) {
	g, shown := s.game, s.game.Shown()
	own := shown.Own()
	for player := range shown.Locals() {
		if player != own {
			return view, 0
		}
	}
	if g.HideOverlay || g.Menu() != nil || g.Demo() || g.Photo() != nil { // the HUD draws its frame
		return view, 0
	}
	view, open = shown.Cameras[own.Seat].Reaction(shown.World)
	drawn := own.Previous.Sub(own.Position).Scale(1 - s.frame.Alpha) // as he is, between two ticks
	view.Eye, view.Target = view.Eye.Add(drawn), view.Target.Add(drawn)
	return view, open
}

func (s *Stage) freeView() (view camera.View, set bool) {
	if s.FreeView == nil {
		return view, false
	}
	return s.FreeView()
}

// inset is where a close-up goes, in shares of the screen's shorter side.
type inset struct {
	radius, middle float64
	right          bool // it is in the bottom right corner, and not the left
}

// Rudi's face during a level's shot, and as the meteor falls.
var snapshot, porthole = inset{0.13, 0.175, true}, inset{0.2, 0.24, false}

// area returns its square, as far as it has opened.
func (i inset) area(screen image.Rectangle, open float64) image.Rectangle {
	side := float64(min(screen.Dx(), screen.Dy()))
	r, m := int(side*i.radius*motion.EaseOutBack(open)), int(side*i.middle)
	middle := image.Pt(m, screen.Dy()-m)
	if i.right {
		middle.X = screen.Dx() - m
	}
	return image.Rect(-r, -r, r, r).Add(middle)
}

// share returns one view's part of the screen. Two lie side by side; with three, the last has the whole lower half.
func share(screen image.Rectangle, view, views int) image.Rectangle {
	rows, row := (views+1)/2, view/2
	columns, column := min(2, views-2*row), view%2
	width, height := screen.Dx(), screen.Dy()
	return image.Rect(width*column/columns, height*row/rows, width*(column+1)/columns, height*(row+1)/rows)
}

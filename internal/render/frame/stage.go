// Package frame shows a game. The window, screenshots and benchmarks all draw through it.
package frame

import (
	"rudi-foodi/camera"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/render"
	"rudi-foodi/internal/render/governor"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui"
)

// Stage is the picture of one game, with all that it animates for itself.
type Stage struct {
	// FreeView, if set, may return a camera to use in place of the players'. It fills the picture, and has no overlay.
	FreeView func() (view camera.View, set bool)
	// Governor chooses the picture under the automatic quality. Until it is told of frames, that is always the same.
	Governor governor.Governor

	game     *game.Game
	device   *gpu.Device
	renderer *render.Renderer
	ui       *ui.UI
	overlay  *render.Overlay
	frame    render.Frame
	shots    []render.Viewport
	views    []ui.Viewport
	meter    meter
}

// New returns a stage for a game. What it makes on the device lasts as long as the device's window.
func New(device *gpu.Device, g *game.Game) *Stage {
	u := ui.New(g)
	return &Stage{game: g, device: device, renderer: render.New(device), ui: u, overlay: render.NewOverlay(device, u.Canvas)}
}

// Show turns the stage to another game, such as a replay.
func (s *Stage) Show(g *game.Game) {
	s.game = g
	s.ui.Show(g)
}

// Observe takes note of what just happened. Call it after every step of the game.
func (s *Stage) Observe() {
	if s.game.Shown() == s.game.Session {
		s.renderer.Observe(s.game.World, s.game.Events())
	}
	s.ui.Observe()
}

// Animate moves on by dt seconds what the simulation does not. Call it once a frame, whether or not that is drawn.
func (s *Stage) Animate(dt float64) {
	dt = min(dt, clock.LongestFrame)
	s.ui.Animate(dt)
	if s.game.Frozen() {
		dt = 0
	}
	s.updateFrame(1)
	s.frame.Time += dt
	s.renderer.Animate(&s.frame, dt)
}

// Draw fills a target with the game as it is a share alpha of the way from its last step but one to its last.
// A target of no size, such as a minimised window, is left alone.
func (s *Stage) Draw(target gpu.Target, alpha float64) error {
	if target.Bounds().Empty() {
		return nil
	}
	s.updateFrame(s.game.Between(alpha))
	s.frameShots(target.Bounds())
	before := s.device.Counts
	if err := s.renderer.Draw(&s.frame, s.shots, target); err != nil {
		return err
	}
	if _, free := s.freeView(); free {
		return nil
	}
	s.ui.SetAlpha(s.frame.Alpha)
	s.ui.Draw(target.Width, target.Height, s.views)
	err := s.overlay.Draw(target)
	figures := &s.ui.Figures
	figures.DrawCalls, figures.Triangles = s.device.DrawCalls-before.DrawCalls, s.device.Triangles-before.Triangles
	figures.Renderer = s.device.Name
	return err
}

// Picture returns the preset and the render scale that are in use.
func (s *Stage) Picture() governor.Picture {
	quality, share := s.choice()
	return governor.Picture{Quality: quality, Scale: share * s.game.Settings().RenderScale}
}

func (s *Stage) choice() (quality settings.Quality, share float64) {
	if quality = s.game.Settings().Quality; quality != settings.QualityAuto {
		return quality, 1
	}
	picture := s.Governor.Picture()
	return picture.Quality, picture.Scale
}

// BuildInBackground keeps the building of levels out of the frames. What a frame shows then depends on the machine.
func (s *Stage) BuildInBackground(on bool) { s.renderer.Background = on }

// Loading reports whether the last frame showed only the fade, because its level was still being built.
func (s *Stage) Loading() bool { return s.renderer.Loading() }

// updateFrame brings the frame up to date with the game.
func (s *Stage) updateFrame(alpha float64) {
	g, inputs := s.game, &s.frame.Inputs
	s.frame.World, s.frame.Settings, s.frame.Alpha = g.Shown().World, g.Settings(), alpha
	s.frame.Settings.Quality, s.frame.Share = s.choice()
	view, free := s.freeView()
	for seat := range inputs.Eyes {
		if !free {
			view = g.Shown().Cameras[seat].View
		}
		inputs.Eyes[seat], inputs.Views[seat] = view.Eye, view
	}
	if closeUp, open := s.reaction(); open > 0 && !free { // he looks into that lens
		inputs.Eyes[g.Shown().Own().Seat] = closeUp.Eye
	}
	if inputs.Shoot = g.Photo(); inputs.Shoot != nil && inputs.Shoot.Shutter {
		s.frame.Settings.RenderScale, s.frame.Share = max(1, s.frame.Settings.RenderScale), 1
	}
	inputs.NoHUD, inputs.Speaker = g.HideOverlay, level.Ref{}
	if line, age, waits := g.Line(); waits || line.Covers(line.From+age) {
		inputs.Speaker = line.Who
	}
	clear(inputs.Local[:])
	for player := range g.Locals() {
		inputs.Local[player.Seat] = true
	}
	inputs.GhostBefore, _ = g.Ghost(alpha - 1)
	inputs.Ghost, inputs.HasGhost = g.Ghost(alpha)
}

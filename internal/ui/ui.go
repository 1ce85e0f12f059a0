// Package ui draws the HUD, the menus and everything else that lies over the picture. It only reads the game.
package ui

import (
	"image"

	"rudi-foodi/assets"
	"rudi-foodi/internal/canvas"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/menu"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

// UI lays a game's overlay out on a canvas.
type UI struct {
	Canvas  *canvas.Canvas
	Figures Figures // shown while the game asks for them

	game  *game.Game
	look  look
	huds  [input.Seats]hud
	card  card
	menus menuPainter
	world *scene.World // that the HUDs and the card remember
}

// look is what every part needs to know of the player and the moment.
type look struct {
	device   input.Device
	settings settings.Settings
	time     float64 // seconds, for what sways; it stands still when motion is reduced
	bounce   float64 // 1, or 0 when motion is reduced
}

// unsettled falls from 1 to 0, by way of a small overshoot, in the first moments of a thing's life.
func (l *look) unsettled(age float64) float64 { return l.bounce * (1 - pop(age)) }

// New returns the overlay of a game.
func New(g *game.Game) (*UI, error) {
	c, err := canvas.New(assets.Font)
	if err != nil {
		return nil, err
	}
	u := &UI{Canvas: c}
	u.menus = menuPainter{painter: painter{c}, look: &u.look}
	u.Show(g)
	return u, nil
}

func (u *UI) forget() {
	u.world, u.card = u.game.World, card{}
	for seat := range u.huds {
		u.huds[seat] = hud{painter: painter{u.Canvas}, look: &u.look, aspect: 16.0 / 9}
	}
}

// Show turns the overlay to another game.
func (u *UI) Show(g *game.Game) {
	u.game = g
	u.forget()
}

// Observe takes note of the game's last step. Call it after every one.
func (u *UI) Observe() {
	world := u.game.World
	if world != u.world {
		u.forget()
	}
	for _, event := range u.game.Events() {
		if event.Kind == scene.RunBegan {
			u.forget()
		}
		u.card.observe(event, world)
		if player := world.Player(event.Seat); player != nil {
			u.huds[event.Seat].hints.observe(event, player)
		}
	}
}

// Animate moves what eases on by dt seconds.
func (u *UI) Animate(dt float64) {
	u.look.bounce = 0
	if !u.game.Settings().ReduceMotion {
		u.look.bounce = 1
		u.look.time += dt
	}
	u.menus.follow(u.game.Menu(), dt)
	if world := u.game.World; !u.game.Paused() {
		u.card.age += dt
		for _, player := range world.Players {
			u.huds[player.Seat].animate(world, player, u.game.Cameras[player.Seat].View, dt)
		}
	}
}

// View is the part of the picture that shows one seat's dog.
type View struct {
	Seat int
	Area image.Rectangle
}

// Draw fills the canvas for a picture that is made of views.
func (u *UI) Draw(width, height int, views []View) {
	g, p := u.game, painter{u.Canvas}
	u.Canvas.Begin(width, height)
	if g.HideOverlay || width == 0 || height == 0 {
		return
	}
	u.Animate(0) // an edit since the last frame may have changed what there is to show
	u.look.device, u.look.settings = g.Device(), g.Settings()
	screen := menu.NewScreen(width, height, u.look.settings.TextSize)
	status, watching := g.Watching()

	if g.World.Mode == scene.ModePlay && g.Menu() == nil && !g.Demo() {
		for _, view := range views {
			u.drawHUD(view, screen, watching)
		}
		p.Scale = screen.Scale
		u.card.draw(p, screen, &u.look)
	}
	p.Scale = screen.Scale
	switch {
	case watching:
		p.replayBar(status, screen, u.look.device)
	case g.Demo():
		p.demoBanner(screen, &u.look)
	case g.Menu() != nil:
		u.menus.draw(g.Menu(), screen)
	case g.Pointing():
		p.pauseButton(screen.PauseButton())
	}
	if text, age := g.Notice(); text != "" {
		p.notice(text, screen, u.look.unsettled(age))
	}
	if g.Figures() {
		p.figures(u.Figures, screen)
	}
}

// drawHUD keeps the screen's scale in a view that has the room for it.
func (u *UI) drawHUD(view View, screen menu.Screen, watching bool) {
	const leastWidth, leastHeight = 600, 380
	player := u.game.World.Player(view.Seat)
	if player == nil || view.Area.Empty() {
		return
	}
	width, height := float64(view.Area.Dx()), float64(view.Area.Dy())
	scale := min(screen.Scale, width/leastWidth, height/leastHeight)
	u.Canvas.Scale = scale
	area := canvas.Rect{X: float64(view.Area.Min.X) / scale, Y: float64(view.Area.Min.Y) / scale, W: width / scale, H: height / scale}
	u.huds[view.Seat].draw(u.game.World, player, area, !watching)
}

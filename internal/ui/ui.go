// Package ui draws the HUD, the menus and everything else that lies over the picture. It only reads the game.
package ui

import (
	"image"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// UI lays a game's overlay out on a canvas.
type UI struct {
	Canvas  *canvas.Canvas
	Figures Figures // shown while the game asks for them

	game      *game.Game
	state     viewState
	huds      [input.Seats]hud
	adventure adventureHUD
	card      card
	menus     menuPainter
	world     *scene.World // that the HUDs and the card remember
}

// viewState is what every part needs to know of the player and the moment.
type viewState struct {
	device   input.Device
	settings settings.Settings
	time     float64 // seconds, for what sways; it stands still when motion is reduced
	alpha    float64 // how far the picture is between the last two ticks
	bounce   float64 // 1, or 0 when motion is reduced
}

// unsettled falls from 1 to 0, by way of a small overshoot, in the first moments of a thing's life.
func (l *viewState) unsettled(age float64) float64 { return l.bounce * (1 - pop(age)) }

// New returns the overlay of a game.
func New(g *game.Game) *UI {
	c := canvas.New()
	u := &UI{Canvas: c}
	u.menus = menuPainter{painter: painter{Canvas: c}, viewState: &u.state, prizeHere: u.adventure.prizeHere}
	u.adventure = adventureHUD{painter: painter{Canvas: c}, viewState: &u.state}
	u.state.alpha = 1
	u.Show(g)
	return u
}

// currentWorld returns the World on show, and starts afresh if that is another than before.
func (u *UI) currentWorld() *scene.World {
	if u.world != u.game.World {
		u.reset()
	}
	return u.world
}

func (u *UI) reset() {
	u.world, u.card = u.game.World, card{}
	for seat := range u.huds {
		u.huds[seat] = hud{painter: painter{Canvas: u.Canvas}, viewState: &u.state, aspect: 16.0 / 9}
	}
}

// Show turns the overlay to another game.
func (u *UI) Show(g *game.Game) {
	u.game = g
	u.reset()
}

// Observe takes note of the game's last step. Call it after every one.
func (u *UI) Observe() {
	world := u.currentWorld()
	u.state.settings = u.game.Settings()
	for _, event := range u.game.Events() {
		if event.Kind == scene.RunBegan {
			u.reset()
		}
		u.card.observe(event, world)
		u.adventure.observe(event, world)
		if player := world.Player(event.Seat); player != nil {
			u.huds[event.Seat].hints.observe(event, player)
		}
	}
}

// Animate moves what eases on by dt seconds.
func (u *UI) Animate(dt float64) {
	u.state.bounce = 0
	if !u.game.Settings().ReduceMotion {
		u.state.bounce = 1
		u.state.time += dt
	}
	u.menus.update(u.game.Menu(), dt)
	world := u.currentWorld()
	if u.game.Paused() {
		dt = 0
	}
	u.card.age += dt
	for player := range u.game.Locals() {
		u.huds[player.Seat].animate(world, player, u.game.Cameras[player.Seat].View, dt)
	}
	if hasJobs(world) {
		u.animateAdventure(dt)
	}
}

func hasJobs(world *scene.World) bool { return world.Setup.Rules.Table().Jobs }

// SetAlpha says how far between its last two ticks the game is drawn, for what stands over places in the picture.
func (u *UI) SetAlpha(alpha float64) { u.state.alpha = alpha }

// Viewport is the part of the picture that shows one seat's dog.
type Viewport struct {
	Seat  int
	Area  image.Rectangle
	Inset image.Rectangle // a close-up of him that lies over it, or nothing
}

// Draw fills the canvas for a picture that is made of views.
func (u *UI) Draw(width, height int, views []Viewport) {
	u.Canvas.SetLanguage(u.game.Settings().Language)
	u.Canvas.Compose(width, height, func() { u.compose(width, height, views) })
}

func (u *UI) compose(width, height int, views []Viewport) {
	g, p := u.game, painter{Canvas: u.Canvas}
	shoot := g.Photo()
	if g.HideOverlay || shoot != nil && shoot.Shutter || width == 0 || height == 0 {
		return
	}
	u.Animate(0) // an edit since the last frame may have changed what there is to show
	u.state.device, u.state.settings = g.Device(), g.Settings()
	screen := menu.NewScreen(width, height, u.state.settings.TextSize)
	p.UsualScale = menu.NewScreen(width, height, 1).Scale
	status, watching := g.Watching()

	if g.World.Mode == scene.ModePlay && g.Menu() == nil && !g.Demo() {
		crowded := len(views) > 2
		u.drawHUDs(views, screen, !watching && (!crowded && !u.card.low || !u.card.showing()))
		if !crowded {
			p.Scale = screen.Scale
		}
		u.card.draw(p, menu.Screen{Rect: u.inUnits(image.Rect(0, 0, width, height)), Scale: p.Scale}, &u.state, crowded)
		p.Scale = screen.Scale
		if address, code, hosting := g.Invitation(); hosting && g.Players() == len(views) {
			p.invitation(address, code, screen)
		}
	}
	p.Scale = screen.Scale
	floor := u.besideInset(screen, views)
	switch {
	case watching:
		p.replayBar(status, floor, u.state.device)
		if g.Pointing() {
			p.cornerButton(screen.CornerButton(), icons.Cross)
		}
	case g.Demo():
		p.demoBanner(screen, &u.state)
	case shoot != nil:
		p.photoBar(screen, &u.state)
	case g.Menu() != nil:
		u.menus.draw(g.Menu(), screen, g.World.Mode == scene.ModeTitle)
	case g.Pointing():
		p.cornerButton(screen.CornerButton(), icons.Pause)
	}
	if family, invited := g.InvitedPad(); invited {
		p.padInvitation(family, floor, &u.state)
	}
	if notice, age := g.Notice(); notice != "" {
		icon, picture := g.NoticeIcon()
		p.notice(notice, icon, picture, screen, g.Menu() != nil && g.Menu().Name != "title", u.state.unsettled(age))
	}
	if mistakes := g.Mistakes(); len(mistakes) > 0 {
		p.mistake(mistakes, screen)
	}
	if g.Figures() {
		p.figures(u.Figures, screen)
	}
}

// besideInset returns the part of the screen that lies to the left of a shot's inset, or all of it if there is none.
func (u *UI) besideInset(screen menu.Screen, views []Viewport) menu.Screen {
	if len(views) > 0 && !views[0].Inset.Empty() {
		screen.W = u.inUnits(views[0].Inset).X
	}
	return screen
}

// drawHUDs keeps the screen's scale for one or two views that have the room for it. Advice is for those who can act on it.
func (u *UI) drawHUDs(views []Viewport, screen menu.Screen, advise bool) {
	const leastWidth, leastHeight, divider = 600, 380, 4
	const crowded, legible = 0.8, 0.96 // a share of the screen's scale, and the least scale for small text
	p, world := painter{Canvas: u.Canvas}, u.game.World
	p.Scale = screen.Scale
	if len(views) > 2 {
		p.Scale = min(p.Scale, max(legible, crowded*p.Scale))
	}
	for _, view := range views {
		p.Scale = min(p.Scale, float64(max(1, view.Area.Dx()))/leastWidth, float64(max(1, view.Area.Dy()))/leastHeight)
	}
	for _, view := range views {
		h, area := &u.huds[view.Seat], u.inUnits(view.Area)
		h.aspect = area.W / area.H
		if area.X > 0 {
			p.Panel(area.FromLeft(0).Around(divider, area.H), 0, flat(ink))
		}
		if area.Y > 0 {
			p.Panel(area.FromTop(0).Around(area.W, divider), 0, flat(ink))
		}
	}
	u.adventure.soft = hasJobs(world) && !u.state.settings.Outlines
	for seat := range u.huds {
		u.huds[seat].soft, u.huds[seat].docks = u.adventure.soft, hasJobs(world)
	}
	if hasJobs(world) {
		u.drawAdventure(views, advise)
		return
	}
	if len(views) > 2 {
		u.drawCompact(views, advise)
		return
	}
	shared := u.huds[u.game.Own().Seat].drawShared(world, u.inUnits(image.Rect(0, 0, p.Width, p.Height)), u.game.TimeToBeat())
	for _, view := range views {
		h, area := &u.huds[view.Seat], u.inUnits(view.Area)
		inside := area.Inset(menu.Margin, menu.Margin)
		own := h.drawOwn(world.Player(view.Seat), inside, shared[0], u.game.Players() > 1)
		var hint canvas.Rect
		if advise {
			hint = h.drawHint(inside)
		}
		h.drawPlates(world, u.lensOf(view), shared[0], shared[1], own, hint)
		if advise {
			h.drawMarkers(area, [...]canvas.Rect{shared[0], shared[1], own, hint, {}})
		}
	}
}

// lensOf returns a view as it is being drawn.
func (u *UI) lensOf(view Viewport) lens {
	return lens{viewCone{u.game.Cameras[view.Seat].Between(u.state.alpha), u.huds[view.Seat].aspect, u.world.Terrain.Field}, u.inUnits(view.Area)}
}

// inUnits measures a part of the screen at the canvas's present scale.
func (u *UI) inUnits(r image.Rectangle) canvas.Rect {
	scale := u.Canvas.Scale
	return canvas.Rect{X: float64(r.Min.X) / scale, Y: float64(r.Min.Y) / scale, W: float64(r.Dx()) / scale, H: float64(r.Dy()) / scale}
}

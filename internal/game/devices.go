package game

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/geom"
	"rudi-foodi/internal/ui/menu"
)

// pointerSteps is how long after it last moved the mouse counts as in use.
const pointerSteps = 2 * clock.StepsPerSecond

// Device returns the device that was used last.
func (g *Game) Device() input.Device { return g.device }

// Pointing reports whether the mouse is in use, so that play should offer it a pause button.
func (g *Game) Pointing() bool { return g.pointerLeft > 0 && !g.LocksPointer() }

// LocksPointer reports whether the mouse should turn the camera without a drag: in Adventure, while it is being played.
func (g *Game) LocksPointer() bool {
	role := g.Role()
	return g.World.Setup.Rules.Table().LeadingCamera && g.Menu() == nil && role != RoleDemo && role != RoleReplay
}

// Figures reports whether the frame figures are asked for.
func (g *Game) Figures() bool { return g.figures }

// handleGlobalInput does what a step calls for whatever is on the screen, and reports whether play cannot go on.
func (g *Game) handleGlobalInput(step *input.Step) (interrupted bool) {
	padInUse := g.device.OnPad || len(g.World.Players) > 1
	for seat, lost := range step.PadsLost {
		if lost && padInUse && g.Seated()[seat] {
			interrupted = true
			g.Notify(text.Get("The pad was unplugged."))
		}
	}
	if step.Unmapped != "" {
		g.Notify(text.Get("%s is new here. Press a button on it to set it up.", step.Unmapped))
	}
	for _, notice := range g.keeper.Notices() {
		g.Notify(notice)
	}
	g.notices.step()

	g.device = step.Device
	g.freePad.step(step.FreePad)
	g.figures = g.figures != step.Figures
	g.settings.Fullscreen = g.settings.Fullscreen != step.Fullscreen
	g.pointerLeft = max(0, g.pointerLeft-1)
	if step.Pointer.Moved && !step.Pointer.Down {
		g.pointerLeft = pointerSteps
	}
	g.setCameras()
	return interrupted || step.Away
}

// clicksCorner reports whether the mouse pressed the button that pauses play or leaves a replay.
func clicksCorner(pointer input.Pointer, textSize float64) bool {
	if !pointer.Clicked || pointer.Width == 0 || pointer.Height == 0 {
		return false
	}
	screen := menu.NewScreen(pointer.Width, pointer.Height, textSize)
	return screen.CornerButton().Has(geom.Point{X: pointer.X / screen.Scale, Y: pointer.Y / screen.Scale})
}

// anyInput reports whether anybody did anything at all.
func anyInput(step *input.Step) bool {
	return anyPress(step) || step.Pointer.Moved || step.Pointer.Wheel != 0
}

// anyPress reports whether a key or a button went down.
func anyPress(step *input.Step) bool {
	return step.Pressed() != 0 || step.Control != input.NoControl || step.Pointer.Clicked || step.Pointer.Back ||
		step.Joins != [input.Seats]bool{} || step.PadSetup.Running
}

// setCameras gives every camera the player's settings.
func (g *Game) setCameras() {
	fieldOfView := g.settings.FieldOfView * g.roomForTwo()
	for seat := range g.Cameras {
		g.Cameras[seat].Steady = g.settings.ReduceMotion
		g.Cameras[seat].widen(fieldOfView)
	}
}

// roomForTwo widens a close camera's view where two split the screen, and each has only half of its width.
func (g *Game) roomForTwo() float64 {
	const wider = 1.28
	locals := 0
	for range g.Locals() {
		locals++
	}
	if locals == 2 && g.Partner() == nil && g.World.Setup.Rules.Table().LeadingCamera {
		return wider
	}
	return 1
}

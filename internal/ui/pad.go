package ui

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// The colours of the pad's picture.
const (
	padShell  canvas.Color = 0xe9e4f2ff
	padShade  canvas.Color = 0xc9c0dbff
	padButton canvas.Color = 0x6a5c74ff
)

// padPart is a control in the pad's picture. Its box is measured from the picture's middle.
type padPart struct {
	control input.Control
	box     canvas.Rect
}

func partAt(control input.Control, x, y, width, height float64) padPart {
	return padPart{control, canvas.Point{X: x, Y: y}.Around(width, height)}
}

// The parts are in drawing order. A stick is listed by its click.
var (
	padBackParts = [...]padPart{
		partAt(input.PadLeftTrigger, -128, -108, 54, 44), partAt(input.PadRightTrigger, 128, -108, 54, 44),
		partAt(input.PadLeftBumper, -128, -86, 100, 34), partAt(input.PadRightBumper, 128, -86, 100, 34),
	}
	padShells = [...]canvas.Rect{
		{X: -214, Y: -50, W: 104, H: 156}, {X: 110, Y: -50, W: 104, H: 156}, {X: -204, Y: -82, W: 408, H: 150},
	}
	padFrontParts = [...]padPart{
		partAt(input.PadUp, -136, -46, 24, 30), partAt(input.PadDown, -136, 10, 24, 30),
		partAt(input.PadLeft, -164, -18, 30, 24), partAt(input.PadRight, -108, -18, 30, 24),
		partAt(input.PadNorth, 136, -50, 32, 32), partAt(input.PadSouth, 136, 14, 32, 32),
		partAt(input.PadWest, 104, -18, 32, 32), partAt(input.PadEast, 168, -18, 32, 32),
		partAt(input.PadBack, -28, -42, 30, 16), partAt(input.PadStart, 28, -42, 30, 16),
		partAt(input.PadLeftClick, -54, 26, 46, 46), partAt(input.PadRightClick, 54, 26, 46, 46),
	}
)

// partOf returns the part that has a control.
func partOf(control input.Control) input.Control {
	switch {
	case control >= input.RightStickLeft:
		return input.PadRightClick
	case control >= input.LeftStickLeft:
		return input.PadLeftClick
	}
	return control
}

// padPicture draws a pad of no make. What is to be pressed shines, and what has been found is green.
func (p *menuPainter) padPicture(item *menu.Item, box canvas.Rect) {
	setup, middle := item.Setup, box.FromTop(132)
	if !item.On {
		setup.Asked = input.PadSouth
	}
	var found input.PadControls
	for control := input.PadSouth; control < input.Controls; control++ {
		if setup.Found.Has(control) {
			found = found.With(partOf(control))
		}
	}
	var lit canvas.Rect
	draw := func(parts []padPart) {
		for _, part := range parts {
			at := part.box.Moved(middle.X, middle.Y)
			if part.control == partOf(setup.Asked) {
				lit = at
			}
			p.padPart(part.control, at, found.Has(part.control))
		}
	}
	draw(padBackParts[:])
	for _, shell := range padShells {
		p.sticker(shell.Moved(middle.X, middle.Y), 60, flat(ink))
	}
	for _, shell := range padShells {
		fill := canvas.Paint{Color: padShell, Below: padShade}
		if shell.W > shell.H {
			fill = flat(padShell)
		}
		p.Panel(shell.Moved(middle.X, middle.Y), 60, fill)
	}
	p.Panel(middle.Moved(-136, -18).Around(32, 32), 4, flat(padButton)) // the d-pad's hub
	draw(padFrontParts[:])
	if lit.W > 0 {
		p.litPart(setup.Asked, lit)
	}
	if item.On {
		p.setupMeters(setup, box, middle)
	}
}

func (p *menuPainter) padPart(control input.Control, box canvas.Rect, found bool) {
	color := padButton
	if found {
		color = green
	}
	if control == input.PadLeftClick || control == input.PadRightClick {
		p.Pill(box.Inset(-8, -8), flat(padShade))
	}
	p.Panel(box.Inset(-2, -2), partRadius(control, box)+2, flat(ink))
	p.Panel(box, partRadius(control, box), glossy(color))
}

func partRadius(control input.Control, box canvas.Rect) float64 {
	if control >= input.PadUp {
		return 6
	}
	return min(box.W, box.H) / 2
}

// litPart draws the control that is asked for: a stick leaning with an arrow, or a button under a tapping paw.
func (p *menuPainter) litPart(control input.Control, box canvas.Rect) {
	beat := 0.5 + 0.5*math.Cos(p.time*6)
	angle, hasDirection := arrowOf[control]
	sin, cos := math.Sincos(angle)
	if control >= input.LeftStickLeft {
		box = box.Moved(cos*(4+8*beat), sin*(4+8*beat))
	}
	if control == input.PadLeftTrigger || control == input.PadRightTrigger {
		box.H -= 16 // the rest is behind the bumper
	}
	radius := partRadius(partOf(control), box)
	halo := 10 + 8*beat
	p.Panel(box.Inset(-halo, -halo), radius+halo, flat(gold.Faded(0.55)))
	p.sticker(box.Inset(-2, -2), radius+2, canvas.Paint{Color: butter, Below: orange})
	if hasDirection {
		reach := box.W/2 + 26
		p.badge(icons.Arrow, box.Middle().Moved(cos*reach, sin*reach), 42, angle, orange)
		return
	}
	p.badge(icons.Paw, box.Middle().Moved(28+8*beat, 30+8*beat), 44, -0.6, white)
}

// setupMeters shows how far the set-up has come, and between the pad's grips how long until a control is skipped.
func (p *menuPainter) setupMeters(setup input.SetupProgress, box canvas.Rect, middle canvas.Point) {
	meter := box.FromBottom(8).Around(428, 14)
	p.Meter(meter, setup.Done, groove, glossy(green))
	p.badge(icons.Bone, meter.FromRight(0), 34, -0.5, white)
	if setup.Asked != input.NoControl {
		p.Icon(icons.Clock, middle.Moved(-56, 94), 20, 0, flat(pencil))
		p.Meter(middle.Moved(14, 94).Around(104, 8), setup.TimeLeft, groove, flat(pencil))
	}
}

// padInvitation shows a free pad the button that gets it a dog. It sits above the corner button and the menus' prompts.
func (p painter) padInvitation(family input.Family, screen menu.Screen, state *viewState) {
	const height, padding, picture = 52, 16, 50
	pr := prompt{caps: [4]keycap{capOf(input.PadSouth, input.Device{Pad: family})}, text: text.Get("Join in")}
	style := plain(normalText, ink, canvas.Left, 0)
	box := canvas.Rect{W: 3*padding + 2*picture + p.promptWidth(pr, style), H: height}
	box.X, box.Y = screen.W-menu.Margin-box.W, screen.H-menu.Margin-cornerRoom-height+2*math.Sin(state.time*3)
	p.sticker(box, height, flat(paper))
	p.Icon(icons.Gamepad, box.FromLeft(padding+picture/2-2), 40, 0, flat(ink))
	p.prompt(pr, box.FromLeft(padding+picture), style)
	p.face(box.FromRight(padding+picture/2-8).Moved(0, -6), 58, 0.12*math.Sin(state.time*2))
}

package ui

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
)

const capSide = 32 // of a key cap or a round button

// legend is what is printed on a control: a label, an icon, or the one after the other.
type legend struct {
	label string
	icon  icons.Icon
	angle float64
	color canvas.Color
}

const east, south, west, north = 0, math.Pi / 2, math.Pi, -math.Pi / 2

var arrowOf = map[input.Control]float64{
	input.KeyRight: east, input.KeyDown: south, input.KeyLeft: west, input.KeyUp: north,
	input.PadRight: east, input.PadDown: south, input.PadLeft: west, input.PadUp: north,
	input.LeftStickRight: east, input.LeftStickDown: south, input.LeftStickLeft: west, input.LeftStickUp: north,
	input.RightStickRight: east, input.RightStickDown: south, input.RightStickLeft: west, input.RightStickUp: north,
}

// faceButtons are south, east, west and north. Nintendo's are plain letters.
var faceButtons = map[input.Family][4]legend{
	input.Xbox: {{label: "A", color: 0x7be07bff}, {label: "B", color: 0xff8080ff}, {label: "X", color: 0x7cc0ffff}, {label: "Y", color: butter}},
	input.PlayStation: {
		{icon: icons.Cross, color: 0x9cc2ffff}, {icon: icons.Circle, color: 0xff8080ff},
		{icon: icons.Square, color: 0xffa3e0ff}, {icon: icons.Triangle, color: 0x5fe3c0ff},
	},
}

func legendOf(control input.Control, device input.Device) legend {
	color := ink
	if control.OnPad() {
		color = white
	}
	angle, isArrow := arrowOf[control]
	faces, coloured := faceButtons[max(device.Pad, input.Xbox)]
	switch {
	case coloured && control >= input.PadSouth && control <= input.PadNorth:
		return faces[control-input.PadSouth]
	case !isArrow:
		return legend{label: device.Label(control), color: color}
	case control >= input.RightStickLeft:
		return legend{text.GetIn("right stick", "RS"), icons.Arrow, angle, color}
	case control >= input.LeftStickLeft:
		return legend{text.GetIn("left stick", "LS"), icons.Arrow, angle, color}
	case control.OnPad():
		return legend{text.Get("D-pad"), icons.Arrow, angle, color}
	}
	return legend{"", icons.Arrow, angle, color}
}

// keycap is a control as it is drawn: pale and square for a key, dark and round on a pad.
type keycap struct {
	legend
	onPad bool
	mouse input.Control // the button, if it is the mouse's
}

func capOf(control input.Control, device input.Device) keycap {
	if control.OnMouse() {
		return keycap{mouse: control}
	}
	return keycap{legend: legendOf(control, device), onPad: control.OnPad()}
}

const legendIcon, legendPadding = 17, 9

func (p painter) capWidth(k keycap) float64 {
	width := p.Measure(k.label, canvas.Style{Size: smallText}) + 2*legendPadding
	switch {
	case len(k.label) <= 1:
		return capSide
	case k.icon != icons.None:
		return width + legendIcon + 3
	}
	return max(capSide, width)
}

// keycap draws a control that starts at the point left, and returns its width.
func (p painter) keycap(k keycap, left canvas.Point) float64 {
	box := canvas.Rect{X: left.X, Y: left.Y - capSide/2, W: p.capWidth(k), H: capSide}
	if k.mouse != input.NoControl {
		p.mouseCap(k.mouse, box.Middle())
		return box.W
	}
	if k.onPad {
		p.Pill(box, canvas.Paint{Color: 0x54465cff, Below: ink})
	} else {
		p.Panel(box, 8, flat(ink))
		box.H -= 2
		p.Panel(box.Inset(2, 2), 6, flat(white))
	}
	label, icon := box.Middle(), box.Middle()
	if k.label != "" && k.icon != icons.None {
		label, icon = label.Moved(-(legendIcon+3)/2, 0), box.FromRight(legendPadding+legendIcon/2)
	}
	p.Text(k.label, label, plain(smallText, k.color, canvas.Centre, 0))
	p.Icon(k.icon, icon, legendIcon, k.angle, flat(k.color))
	return box.W
}

// mouseParts are where a mouse's buttons lie, from its middle. The last two are on its side.
var mouseParts = map[input.Control]canvas.Rect{
	input.MouseLeft: {X: -10, Y: -14, W: 9, H: 14}, input.MouseRight: {X: 1, Y: -14, W: 9, H: 14},
	input.MouseMiddle: {X: -3, Y: -13, W: 6, H: 12},
	input.Mouse4:      {X: -15, Y: 1, W: 7, H: 10}, input.Mouse5: {X: -15, Y: -11, W: 7, H: 10},
}

// mouseCap draws a mouse with one button coloured.
func (p painter) mouseCap(button input.Control, middle canvas.Point) {
	body := middle.Around(26, capSide+2)
	p.Panel(body, 11, flat(ink))
	p.Panel(body.Inset(2, 2), 9, flat(white))
	p.Panel(middle.Moved(0, 1).Around(body.W-2, 2), 0, flat(ink))
	p.Panel(middle.Moved(0, -8).Around(2, 16), 0, flat(ink))
	part := mouseParts[button].Moved(middle.X, middle.Y)
	p.Panel(part.Inset(-2, -2), 6, flat(ink))
	p.Panel(part, 4, flat(orange))
}

// prompt is some controls and what they do.
type prompt struct {
	caps [4]keycap
	icon icons.Icon // in place of controls
	text string
}

const capGap, promptGap = 4, 10

func (p painter) promptWidth(pr prompt, style canvas.Style) float64 {
	return p.promptIndent(pr) + p.Measure(pr.text, style)
}

func (p painter) promptIndent(pr prompt) float64 {
	indent := 0.0
	if pr.icon != icons.None {
		indent = capSide + capGap
	}
	for _, k := range pr.caps {
		if k != (keycap{}) {
			indent += p.capWidth(k) + capGap
		}
	}
	if indent > 0 {
		indent += promptGap - capGap
	}
	return indent
}

// prompt draws from the point left. The style's Room is for the whole of it.
func (p painter) prompt(pr prompt, left canvas.Point, style canvas.Style) {
	at := left
	if pr.icon != icons.None {
		p.Icon(pr.icon, at.Moved(capSide/2, 0), capSide-4, 0, flat(style.Color))
		at.X += capSide + capGap
	}
	for _, k := range pr.caps {
		if k != (keycap{}) {
			at.X += p.keycap(k, at) + capGap
		}
	}
	indent := p.promptIndent(pr)
	style.Room = max(0, style.Room-indent)
	p.Text(pr.text, left.Moved(indent, 0), style)
}

// menuPrompt shows a menu's key or its button on a pad, whichever device was used last.
func menuPrompt(device input.Device, key, button input.Control, label string) prompt {
	if device.OnPad {
		key = button
	}
	return prompt{caps: [4]keycap{capOf(key, device)}, text: label}
}

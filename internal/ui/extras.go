package ui

import (
	"fmt"
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// Figures is what F3 shows.
type Figures struct {
	Frame, Worst float64 // seconds: the usual frame, and the slowest of late
	CPU, Tick    float64 // seconds: ticking, posing and submitting a frame, and one tick
	Allocations  int     // in a frame
	DrawCalls    int
	Triangles    int
	Renderer     string
}

func (p painter) figures(f Figures, screen menu.Screen) {
	const width, lineHeight, milliseconds = 360, 24, 1000
	lines := [...]string{
		text.Get("%.0f fps, %.1f ms, worst %.1f", 1/max(f.Frame, 1e-4), f.Frame*milliseconds, f.Worst*milliseconds),
		text.Get("CPU %.1f ms, tick %.3f ms, %d allocs", f.CPU*milliseconds, f.Tick*milliseconds, f.Allocations),
		text.Get("%d draw calls, %d triangles", f.DrawCalls, f.Triangles),
		fmt.Sprintf("%d×%d, %s", p.Width, p.Height, f.Renderer),
	}
	box := canvas.Rect{X: menu.Margin, Y: screen.H - 200, W: width, H: float64(len(lines)*lineHeight + 16)}
	p.Panel(box, 12, flat(ink.Faded(0.85)))
	for i, line := range lines {
		at := canvas.Point{X: box.X + 14, Y: box.Y + 20 + float64(i*lineHeight)}
		p.Text(line, at, tabular(plain(smallText, white, canvas.Left, width-28)))
	}
}

// notice slides in at the right: above the items of a sheet, or else below the level's name and clear of the title's menu.
func (p painter) notice(notice string, icon icons.Icon, picture menu.Picture, screen menu.Screen, overSheet bool, unsettled float64) {
	const top, indent, padding, lineHeight, mostLines = 148, 56, 16, 24, 8
	style := plain(smallText+1, ink, canvas.Left, min(440, screen.W*0.4)-indent-padding)
	lines, width := p.Wrap(notice, style), 0.0
	lines = lines[:min(len(lines), mostLines)]
	for _, line := range lines {
		width = max(width, min(style.Room, p.Measure(line, style)))
	}
	box := canvas.Rect{Y: top, W: indent + width + padding, H: float64(len(lines)*lineHeight + 2*padding)}
	box.X = screen.W - menu.Margin*(1-unsettled) - box.W
	if overSheet {
		box.Y = menu.Margin
	}
	if picture != (menu.Picture{}) {
		const side = 112
		frame := canvas.Rect{X: box.Right() - side, Y: box.Bottom() + 10, W: side, H: side}
		p.sticker(frame, 24, selectedFill)
		p.picture(picture, frame.Inset(6, 6), 18)
	}
	p.sticker(box, 18, flat(white))
	p.Disc(box.FromLeft(indent/2+1), 32, glossy(orange))
	p.Icon(icon, box.FromLeft(indent/2+1), 21, 0, flat(ink))
	for i, line := range lines {
		p.Text(line, canvas.Point{X: box.X + indent, Y: box.Y + padding + (float64(i)+0.5)*lineHeight}, style)
	}
}

// invitation says how to join, at the right below the level's name, until a guest has.
func (p painter) invitation(address, code string, screen menu.Screen) {
	const top, height, padding, lineHeight = 124, 96, 18, 28
	small, large := plain(smallText, pencil, canvas.Centre, 0), plain(smallText+6, ink, canvas.Centre, screen.W*0.4)
	code = text.Get("Code %s", code)
	width := min(large.Room, max(p.Measure(address, large), p.Measure(code, large))) + 2*padding
	box := canvas.Rect{X: screen.W - menu.Margin - width, Y: top, W: width, H: height}
	p.sticker(box, 18, flat(paper))
	p.Text(text.Get("Join at"), box.FromTop(height/2-lineHeight), small)
	p.Text(address, box.FromTop(height/2-2), large)
	p.Text(code, box.FromTop(height/2+lineHeight-2), large)
}

// cornerRoom is what things at the bottom of the screen leave free for the corner button.
const cornerRoom = 60

func (p painter) cornerButton(box canvas.Rect, icon icons.Icon) {
	p.sticker(box, box.H, flat(paper))
	p.Icon(icon, box.Middle(), 22, 0, flat(ink))
}

func (p painter) demoBanner(screen menu.Screen, l *viewState) {
	p.logo(canvas.Rect{X: menu.Margin, Y: menu.Margin, W: 250, H: 165}, l)
	p.Text(text.Get("Demo. Press anything."), screen.FromBottom(56+3*math.Sin(l.time*3)), outlined(largeText, canvas.Centre))
}

func (p painter) replayBar(status replay.Status, screen menu.Screen, device input.Device) {
	const height, padding = 92, 22
	speed := menuPrompt(device, input.KeyUp, input.PadUp, text.GetIn("replay", "Speed"))
	speed.caps[1] = menuPrompt(device, input.KeyDown, input.PadDown, "").caps[0]
	speed.caps[1].label = ""
	prompts := [...]prompt{
		menuPrompt(device, input.KeyEnter, input.PadSouth, text.GetIn("replay", "Pause")), speed,
		menuPrompt(device, input.KeyRight, input.PadRight, text.GetIn("replay", "Step")),
		menuPrompt(device, input.KeyEscape, input.PadEast, text.GetIn("replay", "Leave")),
	}
	style, taken := plain(smallText, pencil, canvas.Left, 0), 0.0
	for _, pr := range prompts {
		taken += p.promptWidth(pr, style)
	}
	const beside = 2 * (menu.Margin + cornerRoom)
	least := taken + 2*padding + float64(len(prompts)-1)*promptGap
	defer p.widen(&screen, least+beside)()
	box := screen.FromBottom(menu.Margin+height/2).Around(max(least, min(760, screen.W-beside)), height)
	p.sticker(box, 24, flat(paper))
	top := canvas.Rect{X: box.X + padding, Y: box.Y + 8, W: box.W - 2*padding, H: 36}

	icon, words := icons.Play, text.Get("%s / %s  %g×", menu.Clock(status.Tick), menu.Clock(status.Ticks), status.Speed)
	if status.Paused || status.Over {
		icon = icons.Pause
	}
	if status.Fault != nil {
		icon, words = icons.Alert, text.Get("This is not what was recorded, from tick %d.", status.Tick)
	}
	const indent = 36
	p.Icon(icon, top.FromLeft(11), 22, 0, flat(ink))
	width := p.Text(words, top.FromRight(0), tabular(plain(smallText+2, ink, canvas.Right, top.W-indent)))
	meter := canvas.Rect{X: top.X + indent, Y: top.Middle().Y - 7, W: top.W - indent - width - padding, H: 14}
	p.Meter(meter, float64(status.Tick)/float64(max(1, status.Ticks)), groove, canvas.Paint{Color: gold, Below: orange})

	at := canvas.Point{X: top.X, Y: box.Bottom() - 26}
	for _, pr := range prompts {
		p.prompt(pr, at, style)
		at.X += p.promptWidth(pr, style) + (top.W-taken)/float64(len(prompts)-1)
	}
}

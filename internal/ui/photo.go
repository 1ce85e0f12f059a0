package ui

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
)

// photoBar shows the controls of photo mode, along the bottom of the screen.
func (p painter) photoBar(screen menu.Screen, state *viewState) {
	const height, padding = 50, 22
	device, bindings := state.device, state.settings.Bindings(state.device.OnPad)
	bound := func(action, label string) prompt {
		pr := hint{action: action}.prompt(device, bindings)
		pr.text = label
		return pr
	}
	prompts := [...]prompt{
		bound("move", text.GetIn("photo", "Fly")), bound("camera", text.GetIn("photo", "Look")), bound("zoomies", text.GetIn("photo", "Pose")),
		menuPrompt(device, input.KeyEnter, input.PadSouth, text.GetIn("photo", "Snap")),
		menuPrompt(device, input.KeyEscape, input.PadEast, text.GetIn("photo", "Back")),
	}
	style, width := plain(smallText, ink, canvas.Left, 0), float64(padding)
	for _, pr := range prompts {
		width += p.promptWidth(pr, style) + padding
	}
	defer p.widen(&screen, width+2*menu.Margin)()
	box := screen.FromBottom(menu.Margin+height/2).Around(width, height)
	p.sticker(box, height/2, flat(paper))
	at := box.FromLeft(padding)
	for _, pr := range prompts {
		p.prompt(pr, at, style)
		at.X += p.promptWidth(pr, style) + padding
	}
}

package menu

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui/geom"
)

// drag is what the mouse is dragging.
type drag struct {
	bar bool // the scroll bar
	// track is a slider's, as it lay on the screen when it was taken: the text size's own slider moves as it is dragged.
	track geom.Rect
	scale float64
	slide func(share float64) // the slider's own, as keys may select another item meanwhile
}

// point works the menu with the mouse. Hovering selects but never scrolls, so that items stay under the pointer.
func (m *Menu) point(pointer input.Pointer, screen Screen) Feedback {
	if !pointer.Down {
		m.dragging = drag{}
	}
	if pointer.Back {
		return m.back()
	}
	if !pointer.Moved && !pointer.Clicked && pointer.Wheel == 0 {
		return Silent
	}
	m.scroll(screen, -pointer.Wheel)
	layout := m.Arrange(screen, m.Anchor)
	at := geom.Point{X: pointer.X / screen.Scale, Y: pointer.Y / screen.Scale}
	switch {
	case m.dragging.slide != nil:
		m.dragging.slide(shareAlong(m.dragging.track, pointer.X/m.dragging.scale))
		return Silent
	case m.dragging.bar || pointer.Clicked && layout.ScrollBar.Has(at):
		m.dragging.bar = true
		share := motion.Progress(at.Y, layout.ScrollBar.Y, layout.ScrollBar.Bottom())
		m.Anchor = m.Pinned + int(share*float64(len(m.Rows)-m.Pinned))
		return Silent
	case pointer.Clicked && layout.Close.Has(at):
		return m.back()
	}
	for _, cell := range layout.Cells {
		if cell.Has(at) && m.At(cell.Place).Selectable() {
			arrived := m.Selected != cell.Place
			m.Selected = cell.Place
			if pointer.Clicked {
				return m.click(cell, at, screen)
			}
			return feedbackIf(arrived, Moved)
		}
	}
	return Silent
}

func (m *Menu) click(cell Cell, at geom.Point, screen Screen) Feedback {
	const reach = 14 // beside a track, for its knob
	item := m.Item()
	track := cell.Track(item.Kind)
	switch {
	case item.Slide != nil && !track.Inset(-reach, 0).Has(at):
		return Silent
	case item.Slide != nil:
		if item.Kind == Slider {
			m.dragging = drag{track: track, scale: screen.Scale, slide: item.Slide}
		}
		item.Slide(shareAlong(track, at.X))
	case item.Kind == Choice && track.Has(at) && at.X < track.Middle().X:
		item.Adjust(-1)
	default:
		return item.confirm()
	}
	return Moved
}

// scroll moves the rows that show. Near the ends several anchors show the same rows, and those are skipped.
func (m *Menu) scroll(screen Screen, rows int) {
	if rows == 0 {
		return
	}
	direction := rows / max(rows, -rows)
	goal := m.Arrange(screen, m.Anchor).First + rows
	for (goal-m.Arrange(screen, m.Anchor).First)*direction > 0 {
		next := m.Anchor + direction
		if next < 0 || next >= len(m.Rows) {
			return
		}
		m.Anchor = next
	}
}

func shareAlong(track geom.Rect, x float64) float64 {
	return motion.Progress(x, track.X, track.Right())
}

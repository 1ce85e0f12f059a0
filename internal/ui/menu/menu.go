package menu

import (
	"math"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
)

// Feedback is what a step in a menu should sound like.
type Feedback uint8

// The kinds of feedback.
const (
	Silent Feedback = iota
	Moved
	Confirmed
	WentBack
)

// Menu is an open page and the player's place in it.
type Menu struct {
	Page
	Selected Place
	Anchor   int  // the row that scrolling keeps in the middle
	Sudden   bool // it opened by itself, so that for a moment whatever is pressed may still be meant for the dog

	build    func() Page
	dragging drag
	steps    int // since it opened
}

// Open returns a menu whose page comes from build.
func Open(build func() Page) *Menu {
	m := &Menu{Page: build(), build: build}
	m.choose(m.Start)
	m.Refresh()
	return m
}

// Refresh builds the page again, and moves the selection if its item has gone.
func (m *Menu) Refresh() {
	m.Page = m.build()
	if !m.Item().Selectable() {
		m.Selected.Row = min(m.Selected.Row, len(m.Rows)-1)
		m.moveRow(-1)
	}
}

// Item returns the selected item.
func (m *Menu) Item() *Item { return m.At(m.Selected) }

// Step works the menu. The items' functions run here; call Refresh afterwards to see what they did.
func (m *Menu) Step(step *input.Step, textSize float64) Feedback {
	const surprise = 2 * clock.StepsPerSecond / 3 // steps
	m.steps++
	if m.Sudden && m.steps <= surprise && (step.Pressed() != input.Confirm || step.Pointer.Clicked) {
		return Silent // Enter alone does nothing in play, so it is meant
	}
	if m.Listen != nil {
		m.Listen(step)
		return Silent
	}
	if typing := step.Typing; m.Field != nil && typing != (input.Typing{}) {
		// Back at the start, Enter accepts the text.
		m.choose(m.Start)
		// A quick typist presses Enter before the last letter is up.
		ends := step.Control == input.KeyEnter || step.Control == input.KeyPadEnter || step.Control == input.KeyEscape
		if changed := m.Field.Type(typing); !ends {
			return feedbackIf(changed, Moved)
		}
	}
	if step.Pointer.Width > 0 && step.Pointer.Height > 0 {
		if feedback := m.point(step.Pointer, NewScreen(step.Pointer.Width, step.Pointer.Height, textSize)); feedback != Silent {
			return feedback
		}
	}
	switch pressed := step.Pressed(); {
	case pressed.Has(input.Cancel):
		return m.back()
	case pressed.Has(input.Confirm):
		return m.Item().confirm()
	case pressed.Has(input.Up):
		return m.moveRow(-1)
	case pressed.Has(input.Down):
		return m.moveRow(1)
	case pressed.Has(input.Left):
		return m.moveSideways(-1)
	case pressed.Has(input.Right):
		return m.moveSideways(1)
	}
	return Silent
}

func (m *Menu) back() Feedback {
	if m.Back == nil {
		return Silent
	}
	m.Back()
	return WentBack
}

func (i *Item) confirm() Feedback {
	switch {
	case i.Do != nil:
		i.Do()
	case i.Adjust != nil:
		i.Adjust(1)
	default:
		return Silent
	}
	return Confirmed
}

// moveRow selects the nearest item in the next row that has any, going round at the ends.
func (m *Menu) moveRow(direction int) Feedback {
	from := m.Selected
	if along := (Place{from.Row, from.Column + direction}); m.Item().Kind == Token && along.Column >= 0 && m.At(along).Selectable() {
		m.choose(along)
		return Moved
	}
	start, end := m.Rows[from.Row].span(from.Column)
	for steps := range m.Rows {
		r := wrap(from.Row+(steps+1)*direction, len(m.Rows))
		nearest := math.Inf(1)
		if m.Rows[r][0].Kind == Token { // come in at the end that leads through them all
			start, end = float64(-direction), float64(1-direction)
		}
		for column := range m.Rows[r] {
			left, right := m.Rows[r].span(column)
			if distance := math.Abs(left + right - start - end); m.Rows[r][column].Selectable() && distance < nearest {
				nearest = distance
				m.choose(Place{r, column})
			}
		}
		if !math.IsInf(nearest, 1) {
			break
		}
	}
	return feedbackIf(m.Selected != from, Moved)
}

func (m *Menu) moveSideways(direction int) Feedback {
	if item := m.Item(); item.Adjust != nil {
		item.Adjust(direction)
		return Moved
	}
	row := m.Rows[m.Selected.Row]
	for steps := 1; steps < len(row); steps++ {
		if column := wrap(m.Selected.Column+steps*direction, len(row)); row[column].Selectable() {
			m.Selected.Column = column
			return Moved
		}
	}
	return Silent
}

func (m *Menu) choose(place Place) { m.Selected, m.Anchor = place, place.Row }

func wrap(index, count int) int { return (index%count + count) % count }

func feedbackIf(happened bool, feedback Feedback) Feedback {
	if happened {
		return feedback
	}
	return Silent
}

// TabBar returns Tabs that keep the open one's number in open.
func TabBar(id string, names []string, open *int) Item {
	return Item{
		ID: id, Kind: Tabs, Label: names[*open], Tabs: names, Number: *open,
		Adjust: func(direction int) { *open = wrap(*open+direction, len(names)) },
		Slide:  func(share float64) { *open = min(int(share*float64(len(names))), len(names)-1) },
	}
}

package menu

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/ui/geom"
)

const width, height = 1280, 800 // where a unit is a pixel

// sample is a page with one of everything, and what was done to it.
type sample struct {
	*Menu
	done   []string
	tab    int
	choice int
	volume float64
}

func newSample(buttons int) *sample {
	s := &sample{}
	button := func(label string) Item { return Item{Label: label, Do: func() { s.done = append(s.done, label) }} }
	s.Menu = Open(func() Page {
		rows := []Row{
			{TabBar("tabs", []string{"One", "Two", "Three"}, &s.tab)},
			{{Kind: Line, Label: "Words"}},
			{{Kind: Choice, Label: "Choice", Adjust: func(direction int) { s.choice += direction }}},
			{{Kind: Slider, Label: "Volume", Adjust: func(int) {}, Slide: func(share float64) { s.volume = share }}},
			{{Kind: Caption}, button("A"), button("B")},
			{button("C"), button("D"), button("E")},
		}
		for i := range buttons {
			rows = append(rows, Row{button(strconv.Itoa(i))})
		}
		return Page{Title: "Sample", Width: 700, Rows: rows, Pinned: 1, Back: button("back").Do}
	})
	return s
}

func work(m *Menu, step input.Step) Feedback {
	feedback := m.Step(&step, 1)
	m.Refresh()
	return feedback
}

func press(m *Menu, buttons ...input.Buttons) (last Feedback) {
	for _, button := range buttons {
		last = work(m, input.Step{Commands: input.Commands{{Pressed: button}}})
	}
	return last
}

func mouse(m *Menu, at geom.Point, pointer input.Pointer) {
	pointer.X, pointer.Y, pointer.Width, pointer.Height = at.X, at.Y, width, height
	work(m, input.Step{Pointer: pointer})
}

func layoutOf(m *Menu) Layout { return m.Arrange(NewScreen(width, height, 1), m.Anchor) }

func cellOf(t *testing.T, m *Menu, label string) Cell {
	t.Helper()
	for _, cell := range layoutOf(m).Cells {
		if m.At(cell.Place).Label == label {
			return cell
		}
	}
	t.Fatalf("%q does not show", label)
	return Cell{}
}

var click = input.Pointer{Clicked: true, Down: true}

func TestTheSelectionSkipsTextKeepsItsColumnAndGoesRound(t *testing.T) {
	s := newSample(0)
	for _, move := range []struct {
		button input.Buttons
		want   string
	}{
		{input.Down, "Choice"}, {input.Down, "Volume"}, {input.Down, "A"}, {input.Left, "B"}, {input.Down, "E"},
		{input.Right, "C"}, {input.Down, "One"}, {input.Left, "Three"}, {input.Up, "D"},
	} {
		if feedback := press(s.Menu, move.button); s.Item().Label != move.want || feedback != Moved {
			t.Fatalf("got %q with feedback %d, want %q", s.Item().Label, feedback, move.want)
		}
	}
	if press(s.Menu, input.Confirm) != Confirmed || press(s.Menu, input.Cancel) != WentBack || !slices.Equal(s.done, []string{"D", "back"}) {
		t.Errorf("did %q", s.done)
	}
}

func TestTheMouseHoversClicksAndDrags(t *testing.T) {
	s := newSample(0)
	mouse(s.Menu, cellOf(t, s.Menu, "B").Middle(), input.Pointer{Moved: true})
	if s.Item().Label != "B" || len(s.done) > 0 {
		t.Errorf("hovering selected %q and did %q", s.Item().Label, s.done)
	}
	mouse(s.Menu, cellOf(t, s.Menu, "E").Middle(), click)
	mouse(s.Menu, geom.Point{X: 5, Y: 5}, click)
	mouse(s.Menu, layoutOf(s.Menu).Close.Middle(), click)
	mouse(s.Menu, geom.Point{}, input.Pointer{Back: true})
	if want := []string{"E", "back", "back"}; !slices.Equal(s.done, want) {
		t.Errorf("did %q, want %q", s.done, want)
	}
	mouse(s.Menu, cellOf(t, s.Menu, "One").FromRight(10), click)
	mouse(s.Menu, cellOf(t, s.Menu, "Choice").Track(Choice).FromLeft(5), click)
	if s.tab != 2 || s.choice != -1 {
		t.Errorf("tab %d and choice %d, want 2 and -1", s.tab, s.choice)
	}

	track := cellOf(t, s.Menu, "Volume").Track(Slider)
	for _, move := range []struct {
		at      geom.Point
		pointer input.Pointer
		want    float64
	}{
		{track.Middle(), click, 0.5},
		{geom.Point{X: width}, input.Pointer{Moved: true, Down: true}, 1},
		{track.FromLeft(0), input.Pointer{Moved: true}, 1},
	} {
		if mouse(s.Menu, move.at, move.pointer); s.volume != move.want {
			t.Errorf("after %+v the volume is %v, want %v", move.pointer, s.volume, move.want)
		}
	}
}

func TestAStillMouseLeavesTheSelectionToTheKeys(t *testing.T) {
	s := newSample(0)
	mouse(s.Menu, cellOf(t, s.Menu, "E").Middle(), input.Pointer{})
	if s.Item().Label != "One" {
		t.Errorf("selected %q", s.Item().Label)
	}
}

func TestTheWheelAndTheBarScrollButHoveringDoesNot(t *testing.T) {
	s := newSample(30)
	for _, notch := range []int{-1, -1, -1, 1} {
		from := layoutOf(s.Menu).First
		mouse(s.Menu, geom.Point{}, input.Pointer{Wheel: notch})
		if first := layoutOf(s.Menu).First; (from-first)*notch <= 0 {
			t.Fatalf("a notch of %d scrolled from row %d to %d", notch, from, first)
		}
	}
	before := layoutOf(s.Menu)
	mouse(s.Menu, before.Cells[len(before.Cells)-1].Middle(), input.Pointer{Moved: true})
	if after := layoutOf(s.Menu); after.First != before.First {
		t.Errorf("hovering scrolled from %d to %d", before.First, after.First)
	}
	mouse(s.Menu, before.ScrollBar.FromBottom(1), click)
	cellOf(t, s.Menu, "29")
}

func TestTheSelectedItemAlwaysShowsInsideItsSheet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newSample(rapid.IntRange(0, 30).Draw(t, "buttons"))
		screen := NewScreen(rapid.IntRange(320, 3840).Draw(t, "width"), rapid.IntRange(240, 2160).Draw(t, "height"),
			rapid.Float64Range(1, 1.6).Draw(t, "text size"))
		press(s.Menu, rapid.SliceOf(rapid.SampledFrom([]input.Buttons{input.Up, input.Down, input.Right})).Draw(t, "presses")...)
		layout := s.Arrange(screen, s.Anchor)
		if !slices.ContainsFunc(layout.Cells, func(cell Cell) bool { return cell.Place == s.Selected }) {
			t.Fatalf("%v does not show", s.Selected)
		}
		if last := layout.Cells[len(layout.Cells)-1]; layout.Sheet.Y < 0 || last.Bottom() > layout.Sheet.Bottom() || layout.Sheet.Bottom() > screen.H {
			t.Fatalf("the last item is %v, the sheet %v and the screen %v", last, layout.Sheet, screen)
		}
	})
}

func TestAFieldTakesTyping(t *testing.T) {
	for name, c := range map[string]struct {
		typed []input.Typing
		want  string
	}{
		"the suggestion stands":         {nil, "Rudi"},
		"the first key replaces it":     {[]input.Typing{{Text: "Z"}, {Text: "oë"}}, "Zoë"},
		"erasing takes whole letters":   {[]input.Typing{{Text: "Zoë"}, {Erased: 1, Text: "e"}}, "Zoe"},
		"erasing stops at the start":    {[]input.Typing{{Text: "Z"}, {Erased: 5, Text: "A"}}, "A"},
		"the limit counts letters":      {[]input.Typing{{Text: "éééééé"}}, "ééééé"},
		"a loose accent joins a letter": {[]input.Typing{{Text: "abcde\u0301"}}, "abcdé"},
		"controls are left out":         {[]input.Typing{{Text: "a\n\x1bb "}}, "ab"},
	} {
		field := NewField("Rudi", 5)
		for _, typing := range c.typed {
			field.Type(typing)
		}
		if got := field.Text(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func openKeyboard(entered *[]string) *Menu {
	field := NewField("Rudi", 18)
	return Open(func() Page {
		page := field.Page(func(text string) { *entered = append(*entered, text) })
		page.Title = "Name"
		return page
	})
}

func TestTheOnScreenKeyboardWritesAccentsAndRefusesNothing(t *testing.T) {
	var entered []string
	m := openKeyboard(&entered)
	for _, key := range []string{"Erase", "Done", "Z", "o", "àéö", "ë", "Space", "Shift", "Ø", "Done"} {
		mouse(m, cellOf(t, m, key).Middle(), click)
	}
	if want := []string{"Zoë Ø"}; !slices.Equal(entered, want) {
		t.Errorf("entered %q, want %q", entered, want)
	}
}

func TestTypedKeysDoNotAlsoWorkTheMenu(t *testing.T) {
	var entered []string
	m := openKeyboard(&entered)
	press(m, input.Up)
	work(m, input.Step{Commands: input.Commands{{Pressed: input.Up}}, Typing: input.Typing{Text: "w", Busy: true}})
	work(m, input.Step{Commands: input.Commands{{Pressed: input.Confirm}}, Typing: input.Typing{Text: " 2", Busy: true}})
	press(m, input.Confirm)
	if want := []string{"w 2"}; !slices.Equal(entered, want) {
		t.Errorf("entered %q, want %q", entered, want)
	}
}

func TestEnterCountsWhileTheLastLetterIsStillDown(t *testing.T) {
	var entered []string
	m := openKeyboard(&entered)
	work(m, input.Step{Typing: input.Typing{Text: "w", Busy: true}})
	work(m, input.Step{Commands: input.Commands{{Pressed: input.Confirm}}, Control: input.KeyEnter, Typing: input.Typing{Busy: true}})
	if want := []string{"w"}; !slices.Equal(entered, want) {
		t.Errorf("entered %q, want %q", entered, want)
	}
}

func TestTimesReadAsOnAStopwatch(t *testing.T) {
	for ticks, want := range map[int]string{0: "0:00.00", 59: "0:00.98", 3661: "1:01.01", 216_000 + 330: "1:00:05.50"} {
		if got := Stopwatch(ticks); got != want {
			t.Errorf("%d ticks read %q, want %q", ticks, got, want)
		}
	}
}

func TestADraggedSliderStaysInHandWhenAKeyMovesTheSelection(t *testing.T) {
	s := newSample(0)
	mouse(s.Menu, cellOf(t, s.Menu, "Volume").Track(Slider).Middle(), click)
	work(s.Menu, input.Step{Commands: input.Commands{{Pressed: input.Down}}})
	if mouse(s.Menu, geom.Point{X: width}, input.Pointer{Moved: true, Down: true}); s.volume != 1 {
		t.Errorf("the volume is %v, want 1", s.volume)
	}
}

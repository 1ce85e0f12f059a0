// Package menu is what all menus share: a page of items, where they lie on a screen, and how pad, keys and mouse work
// them. Package game says what is on each page, and package ui paints it.
package menu

import (
	"image/color"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/ui/icons"
)

// Page is one screen of a menu. Its owner builds it afresh whenever something may have changed.
type Page struct {
	Name   string // in the state
	Title  string // on the sheet; a page without one is the column under the logo
	Icon   icons.Icon
	Card   bool    // the page is something to read: all is centred, and its buttons are the only way out for the mouse
	Aside  bool    // the sheet lies at the left, and leaves the picture clear
	Prizes string  // a count to show beside the title
	Width  float64 // of the sheet, where the screen has the room
	Height float64 // the least height of the rows together, so that a sheet stays in place from tab to tab
	Rows   []Row
	Pinned int    // how many of the first rows never scroll away
	Start  Place  // selected when the page opens
	Back   func() // what cancel does, if anything
	// Field, if set, takes what is typed while the page is open.
	Field *Field
	// Listen, if set, takes every step in place of the items.
	Listen func(*input.Step)
}

// Row is items side by side. The first one's kind sets the height.
type Row []Item

// Place is an item's position in a page.
type Place struct{ Row, Column int }

// Item is one thing on a page. It can be selected if it has Do or Adjust.
type Item struct {
	ID     string // its name in every language, for scripts and tests; unique in its page if it can be selected
	Kind   Kind
	Label  string
	Value  string
	Note   string // shown at the foot of the sheet while the item is selected
	Icon   icons.Icon
	Weight float64 // its share of the row's width; 0 counts as 1

	On      bool          // a Switch is on, a Key is latched, a Profile or a Wearable is the chosen one, a Binding waits for a press, an Entry is selected whole, a PadPicture is asking
	Stacked bool          // an OwnLevel is a pack
	Locked  bool          // a Wearable is yet to be won
	Alarm   bool          // a Binding is in conflict, an OwnLevel has a mistake
	Share   float64       // of a Slider
	Number  int           // a Tile's level, a Record's rank, a Profile's place, the open one of Tabs
	Tabs    []string      // their names
	Colors  [4]color.RGBA // a Choice's swatch; a Tile's sky, horizon, scenery and ground
	Picture Picture       // of a Tile, a Photo, a Snapshot, a Profile or a Wearable
	Won     *Won          // on a Tile in Adventure, and on a Shelf
	Medal   Medal
	Control input.Control       // of a Binding
	Setup   input.SetupProgress // of a PadPicture

	Do     func()
	Adjust func(direction int) // takes left and right, as −1 and 1, and confirm as 1 if there is no Do
	Slide  func(share float64) // takes the mouse on a Slider's track or on Tabs
}

// Won is what has been won in one level.
type Won struct {
	Prizes prizes.Set
	Lacks  prizes.Set // that the level does not have
	Badge  bool
	Here   bool // they are of the level that is being played
}

// Kind is how an item looks.
type Kind uint8

// The kinds.
const (
	Button     Kind = iota
	Link            // a label that leads on, in a list of settings
	Switch          // a label, on or off
	Slider          // a label, a track and a value
	Choice          // a label, and a value between two arrows
	Tabs            // a row of names, of which one is open
	Tile            // a level
	Record          // a rank, a name and a time
	Caption         // the label of the items to its right
	Binding         // a key or a pad's button
	Key             // of the on-screen keyboard
	Entry           // text being typed
	Fact            // a large figure over its label
	Heading         // a line of large text
	Line            // a line of small text
	PadPicture      // a pad with one control lit
	Section         // the heading of the rows below it
	Photo           // a large picture that is a button
	Snapshot        // a small picture, only to look at
	Shelf           // a level's prizes
	Profile         // a player's sign, and how far he has come
	Wearable        // a thing to wear
	OwnLevel        // a player's level, or a pack of them
	Paragraph       // a few lines of small text
	Token           // a round button with only its icon. Up and down go along a row of them
)

// Medal is how good a level's best time is.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// List returns a row for each item.
func List(items ...Item) []Row {
	rows := make([]Row, len(items))
	for i, item := range items {
		rows[i] = Row{item}
	}
	return rows
}

// Selectable reports whether the item does anything.
func (i *Item) Selectable() bool { return i.Do != nil || i.Adjust != nil }

// At returns the item at a place, or an empty one if the page has none there.
func (p *Page) At(place Place) *Item {
	if place.Row >= len(p.Rows) || place.Column >= len(p.Rows[place.Row]) {
		return &Item{}
	}
	return &p.Rows[place.Row][place.Column]
}

// span returns where an item starts and ends, as shares of the row's width.
func (r Row) span(column int) (start, end float64) {
	total := 0.0
	for i, item := range r {
		weight := item.Weight
		if weight == 0 {
			weight = 1
		}
		if i == column {
			start, end = total, total+weight
		}
		total += weight
	}
	return start / total, end / total
}

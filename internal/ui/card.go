package ui

import (
	"cmp"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// card is a few large words: a level's name, or how the level went.
type card struct {
	name, below  text.Message
	level        int    // the number over it, or 0
	time         string // in place of the words below
	age, seconds float64
	low          bool // it takes the place of the hint
}

var verdicts = [...]text.Message{
	text.Mark("Good dog."), text.Mark("Fed, for now."), text.Mark("That was a snack."), text.Mark("Still hungry."),
	text.Mark("Nothing left."),
}

func (c *card) observe(event scene.Event, world *scene.World) {
	switch event.Kind {
	case scene.LevelBegan:
		*c = card{
			level: world.Level.Number, name: text.InLevel(world.Level.Name),
			below: text.InLevel(world.Level.Motto), seconds: 3, low: hasJobs(world), // where the camera puts him lower
		}
		if world.Level.Number == level.Home {
			c.level = 0
		}
	case scene.Scripted:
		if event.Signal.Kind == quest.CelebrationBegan {
			*c = card{name: text.Mark("Good dog."), seconds: 2.6, low: true}
		}
	case scene.LevelCleared:
		if hasJobs(world) { // it has been celebrated, and there is no clock
			return
		}
		*c = card{name: verdicts[(world.Level.Number-1)%len(verdicts)], time: menu.Stopwatch(world.LevelTicks), seconds: 1.2}
	case scene.Caught:
		*c = card{name: text.Mark("Caught."), below: text.Mark("The level starts again."), seconds: 1.2}
		if world.Setup.Rules.Table().GentleCatch {
			c.below = text.Mark("Nothing is lost.")
		} else if world.Setup.Difficulty == scene.Hard {
			c.below = text.Mark("Everything starts again.")
		}
	}
}

// cardRoom is how much of the screen's foot a card may take.
const cardRoom = 240

func (c *card) showing() bool { return c.age < c.seconds }

// draw puts the card low on the screen, where there is only floor: above the hint, or in its place if crowded.
func (c *card) draw(p painter, screen menu.Screen, l *viewState, crowded bool) {
	const fadeSeconds, padding = 0.3, 36
	height, clearance := 104.0, 98.0
	if crowded || c.low {
		clearance = menu.Margin
	}
	if !c.showing() {
		return
	}
	p.Opacity = motion.Progress(c.age, c.seconds, c.seconds-fadeSeconds)
	defer func() { p.Opacity = 1 }()
	words, more := c.name.Get(), cmp.Or(c.time, c.below.Get())
	if more == "" && c.low { // it stays under the dancers' feet
		height = 64
	}
	room := screen.W - 2*(menu.Margin+padding)
	name, below := plain(titleText+10, white, canvas.Centre, room), plain(normalText, butter, canvas.Centre, room)
	width := min(room, max(p.Measure(words, name), p.Measure(more, below))) + 2*padding
	box := screen.FromBottom(clearance+height/2-30*l.unsettled(c.age)).Around(width, height)
	p.Panel(box.Inset(-rim, -rim), 30+rim, flat(paper))
	p.Panel(box, 30, canvas.Paint{Color: ink.Mixed(pencil, 0.3), Below: ink})
	if more == "" {
		p.Text(words, box.Middle(), name)
	} else {
		p.Text(words, box.FromTop(42), name)
		p.Text(more, box.FromBottom(23), below)
	}
	if c.level != 0 {
		tab := box.FromTop(-6).Around(120, 30)
		p.sticker(tab, tab.H, selectedFill)
		p.Text(text.Get("Level %d", c.level), tab.Middle(), plain(smallText+2, ink, canvas.Centre, 0))
	}
}

package ui

import (
	"strconv"

	"rudi-foodi/internal/canvas"
	"rudi-foodi/internal/menu"
	"rudi-foodi/internal/motion"
	"rudi-foodi/scene"
)

// card is a few large words in the upper middle of the screen: a level's name, or how the level went.
type card struct {
	above, name, below string
	age, seconds       float64
}

var verdicts = [...]string{"Good dog.", "Fed, for now.", "That was a snack.", "Still hungry.", "Nothing left."}

func (c *card) observe(event scene.Event, world *scene.World) {
	switch event.Kind {
	case scene.LevelBegan:
		*c = card{above: "Level " + strconv.Itoa(world.Level.Number), name: world.Level.Name, below: world.Level.Motto, seconds: 3}
	case scene.LevelCleared:
		*c = card{name: verdicts[(world.Level.Number-1)%len(verdicts)], below: menu.Stopwatch(world.LevelTicks), seconds: 1.2}
	case scene.Caught:
		*c = card{name: "Caught.", below: "The level starts again.", seconds: 1.2}
		if world.Setup.Difficulty == scene.Hard {
			c.below = "Everything starts again."
		}
	}
}

func (c *card) draw(p painter, screen menu.Screen, l *look) {
	const fadeSeconds, clear = 0.35, 262 // the HUD's figures end above clear, and their width is at most its own
	p.Opacity = motion.Progress(c.age, c.seconds, c.seconds-fadeSeconds)
	if p.Opacity > 0 {
		const size, roomy = 62, 1200
		at, room := screen.FromTop(clear), screen.W-2*menu.Margin
		if screen.W >= roomy {
			at, room = screen.FromTop(screen.H*0.2), screen.W-2*(clear+3*menu.Margin)
		}
		lead := outlined(normalText+2, canvas.Centre, room)
		lead.Color = butter
		p.Text(c.above, at.Moved(0, -52), lead)
		p.Text(c.name, at, outlined(size*(1-0.4*l.unsettled(c.age)), canvas.Centre, room))
		p.Text(c.below, at.Moved(0, 56), outlined(normalText+2, canvas.Centre, room))
	}
	p.Opacity = 1
}

package scene

import (
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/things"
)

const (
	knockReach   = 90 // an impact counts for less the further it is from a dog, and beyond this for nothing
	leastKnock   = 4  // per second
	ticksToKnock = 5  // a landslide is hundreds of impacts a second, of which only the loudest are reported
)

// heard is an impact that was reported.
type heard struct {
	tick  int
	force float64
}

// reportThings turns what happened to the things into the World's events.
func (w *World) reportThings() {
	const mostReturns = 8
	loudest, returns := [...]Event{{Kind: Knocked}, {Kind: Bounced}}, 0
	for _, happened := range w.Things.Events {
		near := w.nearestPlayer(happened.At)
		event := Event{Kind: Knocked, Seat: near.Seat, At: happened.At}
		if happened.Kind == things.Lost || happened.Kind == things.Returned {
			if event.Kind, returns = Returned, returns+1; returns <= mostReturns {
				w.report(event)
			}
			continue
		}
		if w.Things.List[happened.Thing].Ball || happened.Kind == things.Sprang {
			event.Kind = Bounced
		}
		event.Force = motion.Mul(happened.Speed, motion.Progress(near.Position.Distance(event.At), knockReach, knockReach/4))
		if event.Force > loudest[event.Kind-Knocked].Force {
			loudest[event.Kind-Knocked] = event
		}
	}
	for i, event := range loudest {
		last := &w.thingsState.heard[i]
		if event.Force >= leastKnock && (w.Ticks >= last.tick+ticksToKnock || event.Force > 2*last.force) {
			*last = heard{w.Ticks, event.Force}
			w.report(event)
		}
	}
}

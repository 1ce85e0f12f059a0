package autoplay

import (
	"fmt"

	"rudi-foodi/internal/sim/motion"
)

// Setbacks returns the places in this level at which he gave a route up.
func (p *Pilot) Setbacks() []motion.Vec { return p.mishaps }

// Doing says what he is trying now, for whoever tests a level.
func (p *Pilot) Doing() string {
	var doing string
	switch {
	case p.flight != nil:
		doing = "leaping to " + point(p.flight.to.at)
	case len(p.route) > 0 && p.route[0].leap:
		doing = "waiting to leap to " + point(p.route[0].to.at)
	case len(p.route) > 0:
		doing = "running to " + point(p.route[0].to.at)
	case p.searching:
		doing = "looking for a way"
	case p.wandering > 0:
		doing = "FINDING NO WAY"
	default:
		doing = "on the spot"
	}
	return doing + " for " + point(p.goal.at)
}

func point(at motion.Vec) string { return fmt.Sprintf("[%.0f, %.0f, %.0f]", at.X, at.Y, at.Z) }

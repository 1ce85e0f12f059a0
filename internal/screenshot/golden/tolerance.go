package golden

import (
	"cmp"
	"errors"
)

// Tolerance says how far a picture may stray from its golden. Drivers round colours differently and disagree about
// single pixels along edges, so their differences are noise or thin lines; a real change is a patch or a shift.
type Tolerance struct {
	Color int     `json:"color"` // of 255: a pixel differs when one of its channels is off by more
	Spot  int     `json:"spot"`  // how many pixels in any square of 5×5 may be off by more than twice that
	Share float64 `json:"share"` // how many may differ in the whole picture, in percent
	Mean  float64 `json:"mean"`  // of 255: how far the color may shift over the whole picture
}

// DefaultTolerance forgives an edge that is out by a pixel. It does not forgive a patch of 3×3, a wrong digit 8 pixels
// high, or a picture that is one step darker.
func DefaultTolerance() Tolerance { return Tolerance{Color: 8, Spot: 7, Share: 1, Mean: 0.5} }

// Validate refuses a tolerance that means nothing.
func (t Tolerance) Validate() error {
	switch {
	case t.Color < 0 || t.Color > 255:
		return errors.New("the color tolerance must be from 0 to 255")
	case t.Spot < 0 || t.Spot > spotSide*spotSide:
		return errors.New("the spot tolerance must be from 0 to 25 pixels")
	case !(t.Share >= 0 && t.Share <= 100):
		return errors.New("the share tolerance must be from 0 to 100 percent")
	case !(t.Mean >= 0 && t.Mean <= 255):
		return errors.New("the mean tolerance must be from 0 to 255")
	}
	return nil
}

// Overrides are the limits that a scenario or a command line sets. The others are nil.
type Overrides struct {
	Color, Spot *int
	Share, Mean *float64
}

// Over returns these limits, with base's for those that are not set.
func (o Overrides) Over(base Overrides) Overrides {
	return Overrides{cmp.Or(o.Color, base.Color), cmp.Or(o.Spot, base.Spot), cmp.Or(o.Share, base.Share), cmp.Or(o.Mean, base.Mean)}
}

// Tolerance fills in the defaults. Whatever a looser color or share allows is added to the default mean, which would
// otherwise fail the very pictures that they were loosened for.
func (o Overrides) Tolerance() Tolerance {
	usual := DefaultTolerance()
	t := Tolerance{Color: *cmp.Or(o.Color, &usual.Color), Spot: *cmp.Or(o.Spot, &usual.Spot), Share: *cmp.Or(o.Share, &usual.Share)}
	looser := float64(max(0, t.Color-usual.Color)) + 255*max(0, t.Share-usual.Share)/100
	t.Mean = *cmp.Or(o.Mean, new(min(255, usual.Mean+looser)))
	return t
}

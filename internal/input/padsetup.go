package input

// PadControls is a set of a pad's controls.
type PadControls uint32

// With returns the set with one more control.
func (p PadControls) With(c Control) PadControls { return p | 1<<(c-PadSouth) }

// Has reports whether the set holds a control.
func (p PadControls) Has(c Control) bool { return c.OnPad() && p.With(c) == p }

// SetupProgress is how far the set-up of a pad has come.
type SetupProgress struct {
	Asked    Control // to be pressed now; NoControl between two questions
	TimeLeft float64 // until Asked is skipped, from 1 to 0
	Found    PadControls
	Done     float64 // from 0 to 1
}

// PadSetup reports on the set-up of a pad. Its zero value means that there is none.
type PadSetup struct {
	SetupProgress
	Running bool
	Name    string // the device's
	Ended   bool   // in this step
	Mapping string // once it has ended: the line to remember, or none if it failed
}

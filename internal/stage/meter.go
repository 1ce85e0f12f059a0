package stage

// meter sums up the times of frames, often enough to be current and seldom enough to be read.
type meter struct {
	usual, worst float64 // seconds, over the last period

	frames       int
	sum, slowest float64
}

func (m *meter) add(seconds float64) {
	const period = 0.5 // seconds
	m.frames, m.sum, m.slowest = m.frames+1, m.sum+seconds, max(m.slowest, seconds)
	if m.sum >= period {
		*m = meter{usual: m.sum / float64(m.frames), worst: m.slowest}
	}
}

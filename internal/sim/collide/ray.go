package collide

import "rudi-foodi/internal/sim/motion"

// Clearance returns the share of the straight way between two points that lies before the first solid: 1 if there is none.
func (f *Field) Clearance(from, to motion.Vec) float64 {
	const pace = 0.5 // between two samples of a round footprint or a shaped top
	open, length := 1.0, from.Distance(to)
	for _, s := range f.near(from, to, 0) {
		if s.Zone {
			continue
		}
		enter, leave := s.boxSpan(from, to)
		samples := 1 + int(motion.Mul(leave-enter, length)/pace)
		for i := 0; i < samples && enter < min(leave, open); i++ {
			share := motion.Lerp(enter, leave, (float64(i)+0.5)/float64(samples))
			if share < open && s.contains(from.Lerp(to, share)) {
				open = motion.Lerp(enter, leave, float64(i)/float64(samples))
			}
		}
	}
	return open
}

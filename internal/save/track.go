package save

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/motion"
)

// The limits of a track.
const (
	TicksPerPose = 3
	longestTrack = 10 * 60 * clock.StepsPerSecond // ticks: a slower finish leaves no ghost
)

// Pose is where a dog is and what shape he has.
type Pose struct {
	Position, Scale motion.Vec
	Heading         float64
}

// Track is a dog's way through one level. It holds poses, not commands, so it outlives a change to the rules.
type Track struct {
	Ticks int    // how many ticks it covers
	Poses []Pose // one for every TicksPerPose ticks
}

// Add appends a tick. Call it after every tick of the level.
func (t *Track) Add(pose Pose) {
	if t.Ticks%TicksPerPose == 0 && t.Ticks < longestTrack {
		t.Poses = append(t.Poses, pose)
	}
	t.Ticks++
}

// At returns the pose at a moment, counted in ticks after the first. It reports false once the track has ended.
func (t Track) At(ticks float64) (Pose, bool) {
	place := max(0, ticks/TicksPerPose)
	i := int(place)
	if i >= len(t.Poses) {
		return Pose{}, false
	}
	from, to, share := t.Poses[i], t.Poses[min(i+1, len(t.Poses)-1)], place-float64(i)
	return Pose{
		Position: from.Position.Lerp(to.Position, share),
		Scale:    from.Scale.Lerp(to.Scale, share),
		Heading:  motion.LerpAngle(from.Heading, to.Heading, share),
	}, true
}

// Beats reports whether t is whole, and faster than other or the only one.
func (t Track) Beats(other Track) bool {
	return len(t.Poses) > 0 && t.Ticks <= longestTrack && (len(other.Poses) == 0 || t.Ticks < other.Ticks)
}

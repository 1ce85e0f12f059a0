package disk

import (
	"math"
	"slices"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/motion"
)

var ghostFormat = jsonFormat(1, packGhost, unpackGhost)

// ghostGrid is the steps per unit or radian of a stored pose.
const ghostGrid = 100

// largestScale is far more than any power-up gives. A change of form overshoots, and may pass below 0.
const largestScale = 100

type storedGhost struct {
	Ticks int        `json:"ticks"`
	Poses [][7]int32 `json:"poses"` // x, y, z, heading, and the three scales
}

func packGhost(track save.Track) storedGhost {
	stored := storedGhost{Ticks: track.Ticks, Poses: make([][7]int32, len(track.Poses))}
	for i, p := range track.Poses {
		for j, value := range [...]float64{p.Position.X, p.Position.Y, p.Position.Z, p.Heading, p.Scale.X, p.Scale.Y, p.Scale.Z} {
			stored.Poses[i][j] = int32(math.Round(value * ghostGrid))
		}
	}
	return stored
}

func unpackGhost(stored storedGhost) (save.Track, error) {
	track := save.Track{Ticks: stored.Ticks}
	if !areCounts(stored.Ticks) || len(stored.Poses) != (stored.Ticks+save.TicksPerPose-1)/save.TicksPerPose {
		return track, errImpossible
	}
	for _, p := range stored.Poses {
		if slices.Min(p[4:]) < -largestScale*ghostGrid || slices.Max(p[4:]) > largestScale*ghostGrid {
			return save.Track{}, errImpossible
		}
		at := func(i int) float64 { return float64(p[i]) / ghostGrid }
		track.Poses = append(track.Poses, save.Pose{
			Position: motion.Vec{X: at(0), Y: at(1), Z: at(2)},
			Heading:  at(3),
			Scale:    motion.Vec{X: at(4), Y: at(5), Z: at(6)},
		})
	}
	return track, nil
}

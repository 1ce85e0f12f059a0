// Package debris flies the pieces of whatever has burst. It is scenery: nothing in the simulation depends on it.
package debris

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// gravity is the original's 0.08 per frame², per second².
const gravity = 0.08 * motion.FramesPerSecond * motion.FramesPerSecond

// sharePerWorker is the fewest pieces for which starting a worker pays.
const sharePerWorker = 16384

// Piece is one box as it starts out. Speeds are per second.
type Piece struct {
	Position, Velocity motion.Vec
	Angle, Spin        motion.Vec // about each axis; a box is turned about y, then x, then z
	Size               motion.Vec
	Was                motion.Vec // the size of what it came from, at which it is first drawn
	Color              level.Color
}

// Field holds pieces in flat slices of equal length. Its zero value is empty.
type Field struct {
	Position, Velocity []motion.Vec
	Angle, Spin        []motion.Vec
	Size, Was          []motion.Vec
	Color              []level.Color

	LastStep float64 // the last dt, for drawing between two steps
	Workers  int     // how many goroutines may share a step; the result is the same for any number
}

// Count returns how many pieces there are.
func (f *Field) Count() int { return len(f.Position) }

// Add throws a piece.
func (f *Field) Add(piece Piece) {
	f.Position, f.Velocity = append(f.Position, piece.Position), append(f.Velocity, piece.Velocity)
	f.Angle, f.Spin = append(f.Angle, piece.Angle), append(f.Spin, piece.Spin)
	f.Size, f.Was, f.Color = append(f.Size, piece.Size), append(f.Was, piece.Was), append(f.Color, piece.Color)
}

// Clear removes every piece.
func (f *Field) Clear() { *f = Field{Workers: f.Workers} }

// Step moves every piece on by dt seconds, with Euler's method. Nothing collides and nothing drags.
func (f *Field) Step(dt float64) {
	f.LastStep = dt
	count := f.Count()
	workers := min(f.Workers, count/sharePerWorker)
	if workers <= 1 {
		f.step(0, count, dt)
		return
	}
	panics := make(chan any, workers) // nil from each worker that finishes; others are raised again where they can be caught
	for i := range workers {
		go func() {
			defer func() { panics <- recover() }()
			f.step(count*i/workers, count*(i+1)/workers, dt)
		}()
	}
	for range workers {
		if cause := <-panics; cause != nil {
			panic(cause)
		}
	}
}

func (f *Field) step(from, to int, dt float64) {
	fall := motion.Mul(gravity, dt)
	for i := from; i < to; i++ {
		f.Position[i] = f.Position[i].Add(f.Velocity[i].Scale(dt))
		f.Velocity[i].Y -= fall
		f.Angle[i] = f.Angle[i].Add(f.Spin[i].Scale(dt))
	}
}

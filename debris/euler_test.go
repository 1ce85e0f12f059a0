package debris

import (
	"math"
	"slices"
	"testing"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/test/reference"
)

func referencePiece() *Field {
	var field Field
	field.Add(Piece{
		Position: motion.Vec{X: 10, Y: 5, Z: -20}, Velocity: motion.Vec{X: 180, Y: 360, Z: -240},
		Spin: motion.Vec{X: 6, Y: 12, Z: 3},
	})
	return &field
}

func TestPieceFliesAsInTheOriginal(t *testing.T) {
	want, field := reference.Load(t, "../testdata/reference/debris.csv"), referencePiece()
	var rows [][]float64
	for tick := range want.Rows {
		field.Step(1.0 / 60)
		at, angle := field.Position[0], field.Angle[0]
		rows = append(rows, []float64{float64(tick + 1), at.X, at.Y, at.Z, angle.X, angle.Y, angle.Z})
	}
	want.Expect(t, rows)
}

func TestFlightTimeHardlyDependsOnTheStep(t *testing.T) {
	const original = 2.53 // seconds, at 60 frames a second
	for _, dt := range []float64{1.0 / 30, 1.0 / 60, 1.0 / 240} {
		field, seconds := referencePiece(), 0.0
		for ; field.Position[0].Y > 0; seconds += dt {
			field.Step(dt)
		}
		if t.Logf("dt %.4f: lands after %.3f s", dt, seconds); math.Abs(seconds/original-1) > 0.02 {
			t.Errorf("want %v s within 2%%", original)
		}
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	flown := func(workers int) []motion.Vec {
		field, random := Field{Workers: workers}, motion.NewRandom(1, 1)
		for range 3*sharePerWorker + 5 {
			field.Add(Piece{Velocity: random.Heading()})
		}
		field.Step(0.1)
		field.Step(0.1)
		return field.Position
	}
	if !slices.Equal(flown(1), flown(3)) {
		t.Error("three workers put the pieces elsewhere than one")
	}
}

package replay

import (
	"encoding/binary"
	"math"

	"rudi-foodi/internal/input"
)

// Each field of each seat's commands is stored as a column of its own, since like values compress best side by side.
// A column is a list of varints: the change from the tick before, or a zero and then how many ticks have no change.
// Past its end nothing changes, so an empty seat takes no room.

const fields = 6

// The pitch is only for those who watch, and the camera smooths it, so it is rounded to a few of its units.
const pitchUnits, pitchStep = 1000, 4 // per radian

// row is one seat's share of one tick.
type row [fields]int64

func toRow(c input.Command, pitch float64) row {
	return row{int64(c.Right), int64(c.Forward), int64(c.Yaw), int64(c.Held), int64(c.Pressed), pitchStep * int64(math.Round(pitch*pitchUnits/pitchStep))}
}

func (r row) command() (c input.Command, pitch float64) {
	return input.Command{
		Right: int16(r[0]), Forward: int16(r[1]), Yaw: uint32(r[2]) % input.YawAround,
		Held: input.Buttons(r[3]), Pressed: input.Buttons(r[4]),
	}, float64(int16(r[5])) / pitchUnits
}

type columnWriter struct {
	data        []byte
	last, still int64
}

func (c *columnWriter) add(value int64) {
	if value == c.last {
		c.still++
		return
	}
	if c.still > 0 {
		c.data = binary.AppendVarint(append(c.data, 0), c.still)
	}
	c.data = binary.AppendVarint(c.data, value-c.last)
	c.last, c.still = value, 0
}

type columnReader struct {
	data        []byte
	last, still int64
}

func (c *columnReader) next() int64 {
	if c.still > 0 {
		c.still--
		return c.last
	}
	change := c.varint()
	if change == 0 {
		c.still = c.varint() - 1
	}
	c.last += change
	return c.last
}

// varint gives zero at the end of the column, and ends it at a malformed number.
func (c *columnReader) varint() int64 {
	value, size := binary.Varint(c.data)
	if size <= 0 {
		size = len(c.data)
	}
	c.data = c.data[size:]
	return value
}

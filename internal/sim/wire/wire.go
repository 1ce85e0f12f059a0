// Package wire writes and reads network messages. One function describes a message for both directions, with the range
// of every value, so that the two cannot drift apart and nothing out of range is ever read.
package wire

import (
	"encoding/binary"
	"errors"
	"math"

	"rudi-foodi/internal/sim/motion"
)

// ErrMalformed is the error of a message that is cut short, too long, or holds a value out of range.
var ErrMalformed = errors.New("malformed message")

// Largest bounds every number with a fraction.
const Largest = 1 << 22

const grid = motion.StateGrid // steps per unit: the simulation's own, so that its state crosses exactly

// Codec is a message on its way to or from bytes.
type Codec struct {
	data    []byte
	reading bool
	failed  bool
}

// Encode returns the bytes of the message that describe walks through. Values beyond their range are clamped.
func Encode(describe func(*Codec)) []byte {
	var c Codec
	describe(&c)
	return c.data
}

// Decode fills the message that describe walks through. After an error, that holds nothing of use.
func Decode(data []byte, describe func(*Codec)) error {
	c := Codec{data: data, reading: true}
	if describe(&c); c.failed || len(c.data) > 0 {
		return ErrMalformed
	}
	return nil
}

type integer interface {
	~int | ~int16 | ~int64 | ~uint8 | ~uint16 | ~uint32
}

// Int carries a whole number from low to high.
func Int[T integer](c *Codec, value *T, low, high T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(max(low, min(high, *value))))
		return
	}
	read, size := binary.Varint(c.data)
	if size <= 0 || read < int64(low) || read > int64(high) {
		*value, c.data, c.failed = low, nil, true
		return
	}
	*value, c.data = T(read), c.data[size:]
}

// Counts carries whole numbers that are not negative.
func (c *Codec) Counts(values ...*int) {
	for _, value := range values {
		Int(c, value, 0, math.MaxInt32)
	}
}

// Flags carries truth values.
func (c *Codec) Flags(values ...*bool) {
	for _, value := range values {
		bit := 0
		if *value {
			bit = 1
		}
		if Int(c, &bit, 0, 1); c.reading {
			*value = bit == 1
		}
	}
}

// Within carries a number from low to high, rounded as the simulation rounds its state.
func (c *Codec) Within(value *float64, low, high float64) {
	steps := int64(math.Round(motion.Clamp(*value, low, high) * grid))
	if Int(c, &steps, int64(low*grid), int64(high*grid)); c.reading {
		*value = float64(steps) / grid
	}
}

// Floats carries numbers within ±Largest.
func (c *Codec) Floats(values ...*float64) {
	for _, value := range values {
		c.Within(value, -Largest, Largest)
	}
}

// Vecs carries vectors.
func (c *Codec) Vecs(values ...*motion.Vec) {
	for _, v := range values {
		c.Floats(&v.X, &v.Y, &v.Z)
	}
}

// Bytes carries at most so many bytes. Those that are read are part of the message's data, not a copy.
func (c *Codec) Bytes(value *[]byte, most int) {
	size := len(*value)
	switch Int(c, &size, 0, most); {
	case !c.reading:
		c.data = append(c.data, (*value)[:min(size, most)]...)
	case size > len(c.data):
		c.data, c.failed = nil, true
	default:
		*value, c.data = c.data[:size], c.data[size:]
	}
}

// List carries at most so many items, each as describe has it.
func List[T any](c *Codec, list *[]T, most int, describe func(*T, *Codec)) {
	size := min(len(*list), most)
	Int(c, &size, 0, most)
	for i := 0; i < size && !c.failed; i++ {
		if c.reading {
			*list = append(*list, *new(T))
		}
		describe(&(*list)[i], c)
	}
}

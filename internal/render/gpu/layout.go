package gpu

import (
	"reflect"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// layout is how a struct's fields become a shader's attributes. A field is a number or an array of up to four.
// Floats arrive as they are, unsigned integers scaled to 0…1 and signed ones to −1…1.
// A uint32 is three unsigned numbers of 10 bits, the first in the lowest.
type layout struct {
	stride     int32
	attributes []attribute
}

type attribute struct {
	size   int32
	kind   uint32
	offset uintptr
}

func layoutOf(item reflect.Type) layout {
	kinds := map[reflect.Kind]uint32{
		reflect.Float32: gl.FLOAT,
		reflect.Uint8:   gl.UNSIGNED_BYTE, reflect.Int8: gl.BYTE,
		reflect.Uint16: gl.UNSIGNED_SHORT, reflect.Int16: gl.SHORT,
		reflect.Uint32: gl.UNSIGNED_INT_2_10_10_10_REV,
	}
	l := layout{stride: int32(item.Size())}
	for field := range item.Fields() {
		number, size := field.Type, 1
		if number.Kind() == reflect.Array {
			number, size = number.Elem(), number.Len()
		} else if number.Kind() == reflect.Uint32 {
			size = 4 // OpenGL counts the two bits left over
		}
		l.attributes = append(l.attributes, attribute{int32(size), kinds[number.Kind()], field.Offset})
	}
	return l
}

// twice returns the layout of two items that follow each other.
func (l layout) twice() layout {
	both := layout{stride: 2 * l.stride, attributes: slices.Clone(l.attributes)}
	for _, a := range l.attributes {
		a.offset += uintptr(l.stride)
		both.attributes = append(both.attributes, a)
	}
	return both
}

// point tells the bound vertex array where in the bound buffer each attribute lies.
func (l layout) point(location, divisor uint32) {
	for _, a := range l.attributes {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointerWithOffset(location, a.size, a.kind, a.kind != gl.FLOAT, l.stride, a.offset)
		gl.VertexAttribDivisor(location, divisor)
		location++
	}
}

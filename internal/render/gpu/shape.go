package gpu

import (
	"reflect"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

const indexSize = 4 // bytes

// Shape is triangles in the GPU's memory.
type Shape struct {
	device            *Device
	vertices, indices uint32
	count             int // of indices
	layout            layout
}

// NewShape uploads triangles. The fields of Vertex are attributes 0, 1 and so on.
func NewShape[Vertex any](d *Device, vertices []Vertex, indices []uint32) *Shape {
	s := &Shape{
		device: d, vertices: d.create(gl.GenBuffers), indices: d.create(gl.GenBuffers),
		count: len(indices), layout: layoutOf(reflect.TypeFor[Vertex]()),
	}
	if len(vertices) == 0 {
		vertices = make([]Vertex, 1)
	}
	upload(gl.ARRAY_BUFFER, s.vertices, vertices, gl.STATIC_DRAW)
	// After the last triangle comes one of no size, for warming up.
	gl.BindBuffer(gl.ARRAY_BUFFER, s.indices)
	gl.BufferData(gl.ARRAY_BUFFER, (s.count+3)*indexSize, nil, gl.STATIC_DRAW)
	gl.BufferSubData(gl.ARRAY_BUFFER, 0, s.count*indexSize, unsafe.Pointer(unsafe.SliceData(indices)))
	gl.BufferSubData(gl.ARRAY_BUFFER, s.count*indexSize, 3*indexSize, unsafe.Pointer(new([3]uint32)))
	return s
}

// NewQuad uploads a square whose attribute 0 is a vec2 from −1 to 1.
func (d *Device) NewQuad() *Shape {
	type corner struct{ At [2]float32 }
	corners := []corner{{[2]float32{-1, -1}}, {[2]float32{1, -1}}, {[2]float32{1, 1}}, {[2]float32{-1, 1}}}
	return NewShape(d, corners, []uint32{0, 1, 2, 0, 2, 3})
}

// Free releases the shape, if there is one.
func (s *Shape) Free() {
	if s != nil {
		s.device.release(gl.DeleteBuffers, &s.vertices)
		s.device.release(gl.DeleteBuffers, &s.indices)
	}
}

// Ranges is a choice among a shape's indices, drawn in one call.
type Ranges struct {
	counts  []int32
	offsets []uintptr // in bytes
	total   int
}

// Clear chooses nothing.
func (r *Ranges) Clear() { r.counts, r.offsets, r.total = r.counts[:0], r.offsets[:0], 0 }

// Add chooses count indices from first on. A range that follows the one before joins it.
func (r *Ranges) Add(first, count int32) {
	if count == 0 { // Mesa drops a whole call whose first range is empty
		return
	}
	r.total += int(count)
	offset := uintptr(first) * indexSize
	if last := len(r.counts) - 1; last >= 0 && r.offsets[last]+uintptr(r.counts[last])*indexSize == offset {
		r.counts[last] += count
		return
	}
	r.counts, r.offsets = append(r.counts, count), append(r.offsets, offset)
}

func (r *Ranges) draw() {
	offsets := (*unsafe.Pointer)(unsafe.Pointer(&r.offsets[0]))
	gl.MultiDrawElements(gl.TRIANGLES, &r.counts[0], gl.UNSIGNED_INT, offsets, int32(len(r.counts)))
}

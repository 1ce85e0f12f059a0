package gpu

import (
	"reflect"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// firstInstanceLocation is where a shader finds an instance's first field.
const firstInstanceLocation = 8

// Instanced is a batch that draws its shape once for each instance.
type Instanced[Instance any] struct{ *Batch }

// NewInstanced adds a batch that owns the shape. The fields of Instance are attributes 8, 9 and so on.
func NewInstanced[Instance any](s *Scene, style Style, shape *Shape) Instanced[Instance] {
	b := Instanced[Instance]{s.NewBatch(style)}
	b.instances = s.Device.create(gl.GenBuffers)
	b.Own(shape)
	b.Upload(make([]Instance, 1)) // for warming up
	b.count = 0
	layoutOf(reflect.TypeFor[Instance]()).point(firstInstanceLocation, 1)
	return b
}

// Upload replaces the instances.
func (b Instanced[Instance]) Upload(instances []Instance) {
	if b.count = len(instances); b.count > 0 {
		upload(gl.ARRAY_BUFFER, b.instances, instances, gl.STREAM_DRAW)
	}
}

func upload[Item any](target, buffer uint32, items []Item, usage uint32) {
	var item Item
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(item)), unsafe.Pointer(unsafe.SliceData(items)), usage)
}

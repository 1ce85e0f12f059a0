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

// Paired is a batch whose shape is drawn once for every two instances. llvmpipe shades eight vertices at a time, and
// starts anew for each instance, so most of that work is lost on a single triangle.
type Paired[Instance any] struct{ Instanced[Instance] }

// NewPaired is NewInstanced for a shape that stands for two. The second one's attributes follow the first's.
func NewPaired[Instance any](s *Scene, style Style, shape *Shape) Paired[Instance] {
	b := Paired[Instance]{NewInstanced[Instance](s, style, shape)}
	b.Upload(make([]Instance, 2)) // for warming up
	b.count = 0
	layoutOf(reflect.TypeFor[Instance]()).twice().point(firstInstanceLocation, 1)
	return b
}

// Upload replaces the instances. An odd one is paired with the zero value, which must draw nothing.
func (b Paired[Instance]) Upload(instances []Instance) {
	if len(instances)%2 != 0 {
		instances = append(instances, *new(Instance))
	}
	b.Instanced.Upload(instances)
	b.count /= 2
}

func upload[Item any](target, buffer uint32, items []Item, usage uint32) {
	var item Item
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(item)), unsafe.Pointer(unsafe.SliceData(items)), usage)
}

package gpu

import "github.com/go-gl/gl/v4.1-core/gl"

// FreeAll deletes every buffer, texture and target that was made on the Device, none of which may be used again.
// Compiled programs are kept.
func (d *Device) FreeAll() {
	names := make([]uint32, d.lastName+1) // OpenGL ignores 0, and any name that is not in use
	for i := range names {
		names[i] = uint32(i)
	}
	for _, remove := range []func(int32, *uint32){
		gl.DeleteFramebuffers, gl.DeleteRenderbuffers, gl.DeleteVertexArrays, gl.DeleteTextures, gl.DeleteBuffers,
	} {
		remove(int32(len(names)), &names[0])
	}
	d.Objects = 0
}

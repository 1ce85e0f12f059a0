package render

import (
	"sync"

	"rudi-foodi/internal/cast"
	"rudi-foodi/internal/crash"
	"rudi-foodi/internal/figure"
	"rudi-foodi/internal/scenery"
)

// These are the same for every renderer, and need no OpenGL.
var (
	grainTiles = sync.OnceValue(scenery.Grain)
	castMeshes = sync.OnceValue(func() (meshes [cast.Models]*figure.Mesh) {
		for model := range cast.Models {
			meshes[model] = model.Mesh()
		}
		return meshes
	})
)

// Preload starts to build what New will need, so that it is done while a window opens.
func Preload() {
	crash.Go(func() {
		grainTiles()
		castMeshes()
	})
}

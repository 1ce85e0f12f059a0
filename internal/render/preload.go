package render

import (
	"sync"

	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/scenery"
)

// These are the same for every renderer, and need no OpenGL.
var (
	grainTiles  = sync.OnceValue(scenery.Grain)
	actorMeshes = sync.OnceValue(func() (meshes [actors.Models]*models.Mesh) {
		for model := range actors.Models {
			meshes[model] = model.Mesh()
		}
		return meshes
	})
)

// Preload starts to build what New will need, so that it is done while a window opens.
func Preload() {
	crash.Go(func() {
		grainTiles()
		actorMeshes()
	})
}

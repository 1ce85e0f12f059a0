package render

import (
	"sync"

	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/scenery"
)

// commonArt is the same for every renderer, and needs no OpenGL.
type commonArt struct {
	grain  []uint8
	meshes [actors.Models]*models.Mesh
}

func newCommonArt() *commonArt {
	art := &commonArt{grain: scenery.Grain()}
	for model := range actors.Models {
		art.meshes[model] = model.Mesh()
	}
	return art
}

var keptArt = sync.OnceValue(newCommonArt)

// preloaded hands the art to the one renderer of a window, which has no need of it once it is uploaded.
var preloaded chan *commonArt

// Preload starts to build what the next New will need, so that it is done while a window opens.
func Preload() {
	built := make(chan *commonArt, 1)
	preloaded = built
	crash.Go(func() { built <- newCommonArt() })
}

func takeCommonArt() *commonArt {
	if preloaded == nil {
		return keptArt()
	}
	art := <-preloaded
	preloaded = nil
	return art
}

package render

import (
	"image"
	"sync"
	"sync/atomic"

	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// levelArt is all that is worked out from a level to draw it. None of that needs OpenGL, so any goroutine may do it.
type levelArt struct {
	book   *level.Book // with number, it names a level that may not be expanded yet
	number int
	level  func() *level.Level
	models func() *actors.LevelModels

	once     sync.Once // for the rest
	built    atomic.Bool
	uploaded bool
	scenery  *scenery.Scenery
	cover    *scenery.Cover
	uploads
}

// uploads is what is dropped once the GPU has it.
type uploads struct {
	geometry          scenery.Geometry
	lampMap, panorama *image.NRGBA
	shoreMap          *image.Gray
}

func newLevelArt(book *level.Book, number int, l func() *level.Level) *levelArt {
	a := &levelArt{book: book, number: number, level: sync.OnceValue(l)}
	a.models = sync.OnceValue(func() *actors.LevelModels { return actors.NewLevelModels(a.level()) })
	return a
}

// build returns when the art is complete, whoever began it.
func (a *levelArt) build() {
	a.once.Do(func() {
		l := a.level()
		var maps crash.Group
		maps.Go(func() {
			a.lampMap, a.shoreMap, a.panorama = scenery.LampMap(l), scenery.ShoreMap(l), scenery.Panorama(l)
		})
		a.scenery, a.geometry = scenery.New(l)
		a.cover = scenery.NewCover(l)
		a.models()
		maps.Wait()
		a.built.Store(true)
	})
}

// Loading reports whether the last frame showed only the fade, because its level was still being built.
func (r *Renderer) Loading() bool { return r.loading }

// turnTo finds the art of a frame's level, and starts on that of the next.
func (r *Renderer) turnTo(frame *Frame) {
	world := frame.World
	if l := world.Level; r.art == nil || r.art.level() != l {
		if r.art, r.next = r.next, nil; !r.art.isOf(world.Book(), l.Number) || r.art.level() != l {
			r.art = newLevelArt(world.Book(), l.Number, func() *level.Level { return l })
		}
		// With no fade to hide behind, as when a file is reloaded, the last picture stays up instead.
		if r.loading = r.Background && (r.loading || world.Fade() > 0.5); r.loading {
			crash.Go(r.art.build)
		}
	}
	frame.art, r.loading = r.art, r.loading && r.Background && !r.art.built.Load()
	if !r.Background || !r.art.uploaded {
		return
	}
	book, set := world.Book(), world.Setup.Rules.Set
	if number := comingLevel(world); book.Has(number) && !r.next.isOf(book, number) && (r.next == nil || r.next.built.Load()) {
		r.next = newLevelArt(book, number, func() *level.Level { return book.LevelFor(set, number) })
		crash.Go(r.next.build)
	}
}

func (a *levelArt) isOf(book *level.Book, number int) bool {
	return a != nil && a.book == book && a.number == number
}

// comingLevel returns the number of the level that the players are about to enter, or 0.
func comingLevel(w *scene.World) int {
	const nearGate = 14 // world units
	if w.Mode != scene.ModePlay || w.Setup.Empty {
		return 0
	}
	to, nearest := 0, float64(nearGate)
	for _, gate := range w.Level.Gates {
		if distance := gate.At.Distance(w.Players[0].Position); distance < nearest {
			to, nearest = gate.To, distance
		}
	}
	jobs := w.Setup.Rules.Table().Jobs
	if to == 0 && (jobs && w.Quest.Job.Done || !jobs && w.Score >= w.Goal) {
		return w.Level.Number + 1
	}
	return to
}

// upload gives the layers their level, unless they have it.
func (r *Renderer) upload() {
	if r.art.uploaded {
		return
	}
	r.art.build()
	for _, layer := range r.layers {
		if l, ok := layer.(loader); ok {
			l.load(r.art)
		}
	}
	r.post.scene.Bind("lampMap", r.scenery.lampMap)
	r.art.uploaded, r.art.uploads = true, uploads{}
	crash.Go(gpu.ReturnMemory) // building leaves 100 MB behind, and play allocates too little for that to be collected
}

package frame

import (
	"flag"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"rudi-foodi/internal/render/governor"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

var changes = flag.Int("changes", 16, "how many times to change level when looking for leaks")

// everyFamily has props of each family of patterns: far, near, lying flat and in the way.
const everyFamily = `
	{ grid = { count = [3, 7], step = [9, 9] }, at = [0, 12], solid = false, parts = [
		{ shape = "sphere", size = 3, glow = 1 }, { shape = "box", at = [2, 0], size = 3, pattern = "dots" },
		{ shape = "box", at = [0, 2], size = 3, pattern = "tiles" }, { shape = "box", at = [2, 2], size = 3, pattern = "grass" },
	] },
	{ shape = "box", size = [30, 0.1, 30] }, { shape = "box", size = [30, 0.2, 20], pattern = "dots" },
	{ shape = "box", size = [20, 0.2, 30], pattern = "tiles" }, { shape = "box", size = [20, 0.3, 20], pattern = "grass" },
	{ shape = "box", at = [20, 20], size = 3, spin = 20 }`

// liveObjects asks OpenGL itself, so that an object made behind the Device's back counts too.
func liveObjects() (live int) {
	const names = 4096
	for name := range uint32(names) {
		for _, is := range []func(uint32) bool{gl.IsBuffer, gl.IsTexture, gl.IsVertexArray, gl.IsFramebuffer, gl.IsRenderbuffer, gl.IsProgram} {
			if is(name) {
				live++
			}
		}
	}
	return live
}

func TestHeapAndGLObjectsStayFlatOverLevelChanges(t *testing.T) {
	r := newRig(t)
	after := func(changes int) (heap int64, counted, live int) {
		for range changes {
			r.Show(r.newGame(everyFamily, scene.Setup{}))
			r.wait(1)
			r.draw()
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc), r.device.Objects, liveObjects()
	}
	heap, counted, live := after(2)
	heapNow, countedNow, liveNow := after(*changes)
	t.Logf("over %d changes: heap %d → %d bytes, objects %d → %d (OpenGL says %d → %d)", *changes, heap, heapNow, counted, countedNow, live, liveNow)
	const slack = 128 << 10 // bytes; keeping even the parts of each level would take more
	if heapNow > heap+slack || countedNow != counted || liveNow != live {
		t.Error("something grows")
	}
}

func (r *rig) drawCalls() int {
	r.draw()
	return r.ui.Figures.DrawCalls
}

func TestDrawCallsDoNotGrowWithClonesOrDebris(t *testing.T) {
	const most = 80
	r := newRig(t)
	with := func(clones int) (play, blast int) {
		setup := scene.Setup{}
		setup.Seats[0].Clones = clones
		r.Show(r.newGame(everyFamily, setup))
		r.game.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
		r.wait(300)
		r.draw() // the first draws the lasting shadows too
		play = r.drawCalls()
		r.wait(100)
		return play, r.drawCalls()
	}
	fewPlay, fewBlast := with(200)
	play, blast := with(2000)
	t.Logf("as the meteor falls %d and %d calls; in the blast %d and %d", fewPlay, play, fewBlast, blast)
	// A wider pack may bring in a level of detail that the smaller one did not need.
	if play > min(most, fewPlay+int(models.Details)) || blast > fewBlast || blast == 0 {
		t.Error("ten times the clones take more calls")
	}
}

// ownAllocations counts what this project's code has allocated, as opposed to G3N's.
func ownAllocations() (objects int64) {
	runtime.GC()
	runtime.GC()
	count, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, 2*count)
	count, _ = runtime.MemProfile(records, true)
	for _, record := range records[:count] {
		var callers []string
		for frames, more := runtime.CallersFrames(record.Stack()), true; more; {
			var frame runtime.Frame
			frame, more = frames.Next()
			if strings.HasPrefix(frame.Function, "rudi-foodi/") || strings.Contains(frame.Function, "g3n/engine") {
				callers = append(callers, frame.Function)
			}
		}
		counting := slices.ContainsFunc(callers, func(name string) bool { return strings.HasSuffix(name, "ownAllocations") })
		if len(callers) > 0 && strings.HasPrefix(callers[0], "rudi-foodi/") && !counting {
			objects += record.AllocObjects
		}
	}
	return objects
}

func TestAFrameAllocatesLittleOutsideG3N(t *testing.T) {
	const frames, most = 5, 100
	r := newRig(t)
	setup := scene.Setup{}
	setup.Seats[0].Clones = 5
	r.play(everyFamily, setup)
	r.draw()
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := ownAllocations()
	for range frames {
		r.wait(1)
		r.draw()
	}
	each := (ownAllocations() - before) / frames
	if t.Logf("%d allocations a frame", each); each > most {
		t.Errorf("want at most %d", most)
	}
}

func TestTheAutomaticQualityFillsTheTargetAtEveryScaleWithoutAllocating(t *testing.T) {
	r := newRig(t)
	r.chosen.Quality = settings.QualityAuto
	r.play("", scene.Setup{Empty: true})
	lowerHalf := image.Rect(0, height/2, width, height)
	want, made := r.count(lowerHalf, blue), r.device.Made
	for range 8 {
		for before := r.Picture(); r.Picture() == before && before.Scale > 0.4; {
			r.Governor.Observe(governor.Frame{Interval: 130 * time.Millisecond, Work: 130 * time.Millisecond, Budget: 100 * time.Millisecond})
		}
		if floor, dog := r.count(lowerHalf, blue), r.count(middle(r.target.Bounds()), fur); floor < want*98/100 || dog < 5 || r.device.Made != made {
			t.Errorf("%+v: %d of %d pixels of floor, %d of dog, and %d new objects", r.Picture(), floor, want, dog, r.device.Made-made)
		}
	}
	if got := r.Picture(); got != (governor.Picture{Quality: settings.QualityLow, Scale: 0.4}) {
		t.Errorf("it ended at %+v", got)
	}
}

func TestALevelThatIsBuiltInTheBackgroundWaitsBehindTheFadeAndLooksTheSame(t *testing.T) {
	r := newRig(t)
	var pictures [2]*image.RGBA
	for i := range pictures {
		r.BuildInBackground(i == 1)
		r.Show(r.newGame(everyFamily, scene.Setup{}))
		r.frame.Time = 0
		r.game.Apply(scene.Edit{Kind: scene.Begin})
		if floor := r.count(r.target.Bounds(), blue); floor > 0 || i == 0 && r.Loading() {
			t.Errorf("%d pixels of floor show through the fade; loading is %v", floor, r.Loading())
		}
		for r.Loading() {
			time.Sleep(time.Millisecond)
			r.draw()
		}
		r.wait(400)
		r.draw()
		pictures[i] = r.target.Read()
	}
	if !slices.Equal(pictures[0].Pix, pictures[1].Pix) {
		t.Error("the pictures differ")
	}
}

package render

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/scene"
)

// prePassMargin pushes a depth pre-pass slightly away. A driver that ignores `invariant` rounds the colour pass's depth
// differently, and without a margin whole faces would lose against their own depth.
var prePassMargin = gpu.DepthBias{Slope: 1, Units: 16}

// familyDefines choose each family's formula in scenery.frag.
var familyDefines = [scenery.Families]string{
	scenery.Plain: "PLAIN", scenery.Celled: "CELLED", scenery.Ruled: "RULED", scenery.Grained: "GRAINED",
	scenery.Liquid: "LIQUID",
}

// sceneryLayer draws the floor, the walls and the props. However many props there are, it makes one draw call for
// each family of patterns in each of scenery.Choice's lists.
type sceneryLayer struct {
	scene      *gpu.Scene
	batches    []*gpu.Batch
	lists      []*gpu.Ranges // all that choice fills
	choice     scenery.Choice
	casters    *gpu.Batch
	casting    gpu.Ranges
	movers     *gpu.Texture
	grain      *gpu.Texture
	emptyShape *gpu.Shape

	world   *scene.World
	visible bool
	burst   scenery.Burst
	cutouts [input.Seats]cutout

	// These belong to one level.
	scenery  *scenery.Scenery
	shape    *gpu.Shape
	lampMap  *gpu.Texture
	shoreMap *gpu.Texture
}

// cutout is the window in which props fade round one dog. It opens only while he is hidden.
type cutout struct{ open, time float64 }

// follow returns how far it is open at a time, from 0 to 1. It lingers, so that a row of posts does not flick it.
func (c *cutout) follow(hidden bool, now float64) float32 {
	const opens, closes, lingers = 0.12, 0.25, 1.5 // seconds, twice; as a share of closing
	if dt := math.Abs(now - c.time); hidden {
		c.open = min(c.open+dt/opens, lingers)
	} else {
		c.open = max(c.open-dt/closes, 0)
	}
	c.time = now
	return float32(min(c.open, 1))
}

func newSceneryLayer(s *gpu.Scene, art *commonArt) *sceneryLayer {
	l := &sceneryLayer{scene: s, movers: s.Device.NewBufferTexture(), grain: s.Device.NewTextureArray(scenery.GrainSide, art.grain)}
	l.emptyShape = gpu.NewShape[scenery.Vertex](s.Device, nil, nil)
	l.burst = func(crate int) bool { return l.world.Terrain.IsBurst(crate) }
	addLists := func(defines ...string) (lists [scenery.Families]scenery.Ranges) {
		for family, name := range familyDefines {
			lists[family] = l.addList(gpu.Style{Order: gpu.Scenery, Defines: append([]string{name}, defines...)})
		}
		return lists
	}
	l.choice.Occluders = l.addList(gpu.Style{
		Program: "depth", Vertex: "scenery", Defines: []string{"SHADOW"}, Order: gpu.Occluders, Blend: gpu.DepthOnly,
		DepthBias: prePassMargin,
	})
	l.choice.Fading = addLists("CUT")
	l.choice.Distant = l.addList(gpu.Style{Program: "distant", Order: gpu.Scenery, ShadedAtCorners: true})
	l.choice.Solid, l.choice.Floor = addLists(), addLists()
	// The bias avoids shading again what was already drawn opaque.
	l.choice.Ghosts = l.addList(gpu.Style{
		Order: gpu.Glass, Blend: gpu.Over, Defines: []string{"GHOST"}, DepthBias: gpu.DepthBias{Slope: 0.5, Units: 1},
	})
	l.casters = l.addBatch(gpu.Style{Shadow: gpu.OnlyShadow}, &l.casting)
	s.Bind("grain", l.grain)
	s.Define("AT_THE_EYE", scenery.AtTheEye)
	return l
}

func (l *sceneryLayer) addList(style gpu.Style) *gpu.Ranges {
	ranges := new(gpu.Ranges)
	l.lists = append(l.lists, ranges)
	l.addBatch(style, ranges)
	return ranges
}

func (l *sceneryLayer) addBatch(style gpu.Style, ranges *gpu.Ranges) *gpu.Batch {
	style.Program = cmp.Or(style.Program, "scenery")
	batch := l.scene.NewBatch(style)
	batch.Select(ranges)
	batch.Bind("movers", l.movers)
	batch.Set("designs", scenery.Designs()...)
	l.batches = append(l.batches, batch)
	return batch
}

// Prepare implements Layer.
func (l *sceneryLayer) Prepare(frame *Frame) {
	l.world, l.visible, l.choice.Mirrors = frame.World, frame.atmosphere.sceneryVisible, false
	time := l.world.LevelTime
	if l.world.Mode == scene.ModePlay {
		time -= (1 - frame.Alpha) * clock.Step
	}
	l.scenery.Move(l.world.Groups, time)
	l.scenery.Restore() // for the far shadow map, and any view without a dog
	l.movers.Fill(l.scenery.Movers)
}

// load implements loader.
func (l *sceneryLayer) load(art *levelArt) {
	device := l.scene.Device
	l.shape.Free()
	l.lampMap.Free()
	l.shoreMap.Free()
	for _, batch := range l.batches {
		batch.Share(l.emptyShape) // or the driver would keep the buffers that the batch still names
	}
	l.scenery, l.shape = art.scenery, gpu.NewShape(device, art.geometry.Vertices, art.geometry.Indices)
	for _, batch := range l.batches {
		batch.Share(l.shape)
	}
	l.shoreMap = device.NewGrayTexture(art.shoreMap.Stride, art.shoreMap.Pix)
	l.scene.Bind("shoreMap", l.shoreMap)
	l.lampMap = device.NewTexture(art.lampMap, gpu.Clamped)
	l.scene.Bind("lampMap", l.lampMap)
}

// PrepareView implements Layer.
func (l *sceneryLayer) PrepareView(view *ViewContext) {
	for _, ranges := range l.lists {
		ranges.Clear()
	}
	if view.opening = 0; !l.visible {
		return
	}
	preset := &view.preset
	sight := scenery.Sight{
		Frustum: view.Frustum, Eye: view.Eye, Fog: view.atmosphere.fog != clearAir,
		Pixel: view.Pixel * preset.lodError, Small: view.Pixel * preset.vertexLitBelow, Fine: view.Pixel * preset.finestPattern,
	}
	if preset.lensHeight > 0 {
		sight.Focus = float32(view.viewport.Focus)
	}
	sight.Feet, sight.Window = view.cutout()
	if view.Player != nil {
		if view.Player.Moves.Active { // Classic's camera stands well above them
			l.scenery.MakeWay(view.Eye, sight.Feet, scenery.Vec(view.Player.Velocity.Flat()))
			l.movers.Fill(l.scenery.Movers)
		}
		middle := sight.Feet.Add(mgl32.Vec3{1: 0.6 * float32(view.Player.Height)})
		view.opening = l.cutouts[view.Player.Seat].follow(l.scenery.Hides(view.Eye, middle, l.burst), view.Time)
		sight.Open = view.opening > 0
	}
	l.scenery.Choose(&sight, l.burst, &l.choice)
}

// chooseCasters fills the shadow batch. The far map is drawn only once, so it gets its casters even while the scenery is hidden.
func (l *sceneryLayer) chooseCasters(sun *scenery.Sun) {
	l.casting.Clear()
	if l.visible || sun.ViewFrustum == nil {
		l.scenery.ChooseCasters(sun, l.burst, &l.casting)
	}
}

package render

import (
	"cmp"
	"image"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// room is the layer of the floor, the walls and the props. However many props there are, it draws them in one call for
// each family of patterns in each of scenery.Choice's lists.
type room struct {
	scene   *gpu.Scene
	batches []*gpu.Batch
	seen    []*gpu.Ranges // all that choice fills
	choice  scenery.Choice
	casters *gpu.Batch
	casting gpu.Ranges
	movers  *gpu.Texture
	grain   *gpu.Texture
	nothing *gpu.Shape

	world  *scene.World
	stands bool
	burst  scenery.Burst

	// These belong to one level.
	level     *level.Level
	scenery   *scenery.Scenery
	shape     *gpu.Shape
	groundMap *gpu.Texture
}

func newRoom(s *gpu.Scene) *room {
	r := &room{scene: s, movers: s.Device.NewTable(), grain: s.Device.NewTiles(scenery.GrainSide, grainTiles())}
	r.nothing = gpu.NewShape[scenery.Vertex](s.Device, nil, nil)
	r.burst = func(crate int) bool { return r.world.Terrain.IsBurst(crate) }
	families := [scenery.Families]string{
		scenery.Plain: "PLAIN", scenery.Celled: "CELLED", scenery.Ruled: "RULED", scenery.Grained: "GRAINED",
	}
	addLists := func(defines ...string) (lists [scenery.Families]scenery.Ranges) {
		for family, name := range families {
			lists[family] = r.addList(gpu.Style{Order: gpu.Scenery, Defines: append([]string{name}, defines...)})
		}
		return lists
	}
	r.choice.Occluders = r.addList(gpu.Style{
		Program: "depth", Vertex: "scenery", Defines: []string{"SHADOW"}, Order: gpu.Occluders, Blend: gpu.Mask,
	})
	r.choice.Fading = addLists("CUT")
	r.choice.Distant = r.addList(gpu.Style{Program: "distant", Order: gpu.Scenery})
	r.choice.Solid, r.choice.Floor = addLists(), addLists()
	// The nudge spares shading again what was drawn solid.
	r.choice.Ghosts = r.addList(gpu.Style{Order: gpu.Glass, Blend: gpu.Over, Defines: []string{"GHOST"}, Nudge: 0.5})
	r.casters = r.addBatch(gpu.Style{Shadow: gpu.OnlyShadow}, &r.casting)
	s.Bind("grain", r.grain)
	return r
}

func (r *room) addList(style gpu.Style) *gpu.Ranges {
	ranges := new(gpu.Ranges)
	r.seen = append(r.seen, ranges)
	r.addBatch(style, ranges)
	return ranges
}

func (r *room) addBatch(style gpu.Style, ranges *gpu.Ranges) *gpu.Batch {
	style.Program = cmp.Or(style.Program, "scenery")
	batch := r.scene.NewBatch(style)
	batch.Select(ranges)
	batch.Bind("movers", r.movers)
	batch.Set("designs", scenery.Designs()...)
	r.batches = append(r.batches, batch)
	return batch
}

// Prepare implements Layer.
func (r *room) Prepare(frame *Frame) {
	r.world, r.stands = frame.World, frame.mood.roomStands
	if r.level != r.world.Level {
		r.enter(r.world.Level)
		gpu.ReturnMemory() // building leaves 100 MB behind, and play allocates too little for that to be collected
	}
	time := r.world.LevelTime
	if r.world.Mode == scene.ModePlay {
		time -= (1 - frame.Alpha) * clock.Step
	}
	r.scenery.Move(time)
	r.movers.Fill(r.scenery.Movers)
}

// enter frees what the last level had on the GPU, and builds the next.
func (r *room) enter(l *level.Level) {
	device := r.scene.Device
	r.shape.Free()
	r.groundMap.Free()
	for _, batch := range r.batches {
		batch.Share(r.nothing) // or the driver would keep the buffers that the batch still names
	}
	gpu.ReturnMemory()

	groundMap := make(chan *image.NRGBA)
	crash.Go(func() { groundMap <- scenery.GroundMap(l) })
	var geometry scenery.Geometry
	r.level = l
	r.scenery, geometry = scenery.New(l)
	gpu.ReturnMemory()
	r.shape = gpu.NewShape(device, geometry.Vertices, geometry.Indices)
	for _, batch := range r.batches {
		batch.Share(r.shape)
	}
	r.groundMap = device.NewTexture(<-groundMap, gpu.Clamped)
	r.scene.Bind("groundMap", r.groundMap)
}

// Aim implements Layer.
func (r *room) Aim(view *View) {
	for _, ranges := range r.seen {
		ranges.Clear()
	}
	if !r.stands {
		return
	}
	preset := &presets[view.Settings.Quality]
	sight := scenery.Sight{
		Frustum: view.Frustum, Eye: view.Eye, Fog: view.mood.fog != clearAir,
		Pixel: view.Pixel * preset.coarseness, Small: view.Pixel * preset.distantBelow,
	}
	sight.Feet, sight.Window = view.window()
	r.scenery.Choose(&sight, r.burst, &r.choice)
}

// chooseCasters fills the batch of shadows. The map that lasts gets them even while the room is away.
func (r *room) chooseCasters(sun *scenery.Sun) {
	r.casting.Clear()
	if r.stands || sun.View == nil {
		r.scenery.ChooseCasters(sun, r.burst, &r.casting)
	}
}

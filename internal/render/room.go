package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/gpu"
	"rudi-foodi/internal/level"
	"rudi-foodi/internal/scenery"
	"rudi-foodi/scene"
)

// room is the layer of the floor, the walls and the props. However many props there are, it draws them in three calls.
type room struct {
	scene                          *gpu.Scene
	floor                          *gpu.Batch
	solid, cut, ghost, casters     *gpu.Batch // cut and ghost are the two halves of what fades
	solidPart, fadingPart, casting gpu.Ranges
	movers                         *gpu.Texture

	world  *scene.World
	stands bool
	burst  scenery.Burst

	// These belong to one level.
	level         *level.Level
	scenery       *scenery.Scenery
	shape         *gpu.Shape
	contact, glow *gpu.Texture
}

func newRoom(s *gpu.Scene) *room {
	r := &room{scene: s, movers: s.Device.NewTable()}
	r.burst = func(crate int) bool { return r.world.Terrain.IsBurst(crate) }
	props := func(ranges *gpu.Ranges, style gpu.Style) *gpu.Batch {
		style.Program = "scenery"
		batch := s.NewBatch(style)
		batch.Select(ranges)
		batch.Bind("movers", r.movers)
		return batch
	}
	r.cut = props(&r.fadingPart, gpu.Style{Order: gpu.Scenery, Defines: []string{"CUT"}})
	r.solid = props(&r.solidPart, gpu.Style{Order: gpu.Scenery})
	r.ghost = props(&r.fadingPart, gpu.Style{Order: gpu.Glass, Blend: gpu.Over, Defines: []string{"GHOST"}})
	r.casters = props(&r.casting, gpu.Style{Shadow: gpu.OnlyShadow})
	r.floor = s.NewBatch(gpu.Style{Program: "floor", Order: gpu.Ground})
	r.floor.Own(s.Device.NewSquare())
	s.Bind("grain", s.Device.NewTexture(scenery.Grain(), gpu.Mipmapped))
	return r
}

// Prepare implements Layer.
func (r *room) Prepare(frame *Frame) {
	r.world, r.stands = frame.World, frame.mood.roomStands
	if r.level != r.world.Level {
		r.enter(r.world.Level)
	}
	r.floor.SetVisible(r.stands)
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
	r.contact.Free()
	r.glow.Free()

	contact, glow := make(chan *image.NRGBA), make(chan *image.NRGBA)
	go func() { contact <- scenery.ContactMap(l) }()
	go func() { glow <- scenery.GlowMap(l) }()
	var geometry scenery.Geometry
	r.level = l
	r.scenery, geometry = scenery.New(l)
	r.shape = gpu.NewShape(device, geometry.Vertices, geometry.Indices)
	spilt := <-glow
	r.contact, r.glow = device.NewTexture(<-contact, gpu.Clamped), device.NewTexture(spilt, gpu.Clamped)
	r.scene.Bind("contactMap", r.contact)
	r.scene.Bind("glowMap", r.glow)

	glows := mgl32.Vec4{float32(spilt.Rect.Dx() - 1)}
	for _, batch := range []*gpu.Batch{r.solid, r.cut, r.ghost, r.casters} {
		batch.Share(r.shape)
		batch.Set("glows", glows)
	}
	m := l.Look.Floor
	r.floor.Set("glows", glows)
	r.floor.Set("material", scenery.Shown(m.Color).Vec4(float32(m.Glow)), scenery.Shown(m.Accent).Vec4(float32(m.AccentGlow)),
		mgl32.Vec4{float32(m.Pattern), float32(m.Gloss), scenery.Repeats(m)})
}

// Aim implements Layer.
func (r *room) Aim(view *View) {
	r.solidPart.Clear()
	r.fadingPart.Clear()
	if !r.stands {
		return
	}
	sight := scenery.Sight{
		Frustum: view.Frustum, Eye: view.Eye, Fog: view.mood.fog > 0,
		Pixel: view.Pixel * presets[view.Settings.Quality].coarseness,
	}
	sight.Feet, sight.Window = view.window()
	r.scenery.Choose(&sight, r.burst, &r.solidPart, &r.fadingPart)
}

// chooseCasters fills the batch of shadows. With no burst, it is for the map that lasts as long as the level.
func (r *room) chooseCasters(sun *scenery.Frustum, texel float32, burst scenery.Burst) {
	r.casting.Clear()
	if r.stands || burst == nil {
		r.scenery.ChooseCasters(sun, texel, burst, &r.casting)
	}
}

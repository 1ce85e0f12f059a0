package bench

import (
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/graphic"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const stockWhite = 0xffffff

// stock draws a game's objects from its first camera, with one ordinary G3N mesh for each. It does less than the game:
// no shadows, patterns, sky, particles, animation or overlay.
type stock struct {
	plain
	game  *game.Game
	level *level.Level
	parts []level.Part
	room  []*graphic.Mesh // for each of parts

	dogs, treats, star, meteor, debris crowd
	powerUps                           [powerups.Kinds]crowd
}

// crowd is meshes that share a geometry, of which the first few are in use.
type crowd struct {
	shape  *geometry.Geometry
	meshes []*graphic.Mesh
	used   int
}

func newStock(device *gpu.Device, g *game.Game) (picture, error) {
	const segments = 16
	s := &stock{
		plain: newPlain(device, &g.World.Level.Look), level: g.World.Level, parts: scenery.Parts(g.World.Level),
		dogs: crowdOf(models.DogMesh(models.Near)), treats: crowdOf(models.TreatMesh(models.Near)),
		star: crowdOf(models.StarMesh()), debris: crowd{shape: geometry.NewCube(1)},
		meteor: crowd{shape: geometry.NewSphere(scene.MeteorRadius, 2*segments, segments)},
	}
	for kind := range s.powerUps {
		s.powerUps[kind] = crowdOf(models.PowerUpMesh(powerups.Kind(kind)))
	}
	shapes := map[mesh.Form]*geometry.Geometry{}
	for i := range s.parts {
		part := &s.parts[i]
		form := scenery.FormOf(part)
		if shapes[form] == nil {
			shapes[form] = geometryOf(form.Mesh(segments))
		}
		s.room = append(s.room, s.add(shapes[form], part.Material.Color))
		place(s.room[i], part.Center, part.Axes)
	}
	return s, nil
}

func crowdOf(model *models.Mesh) crowd {
	m := mesh.Mesh{Indices: model.Indices}
	for _, v := range model.Vertices {
		m.Vertices = append(m.Vertices, mesh.Vertex{Position: v.Position, Normal: v.Normal})
	}
	return crowd{shape: geometryOf(&m)}
}

func place(m *graphic.Mesh, at motion.Vec, axes [3]motion.Vec) {
	turn := mgl32.Mat4ToQuat(mgl32.Mat3FromCols(scenery.Vec(axes[0]), scenery.Vec(axes[1]), scenery.Vec(axes[2])).Mat4())
	m.SetQuaternion(turn.X(), turn.Y(), turn.Z(), turn.W)
	m.SetPositionVec(vector(at))
}

// Show implements picture. The game begins in the same level.
func (s *stock) Show(g *game.Game) { s.game = g }

// Draw implements picture.
func (s *stock) Draw(target gpu.Target, _ float64) error {
	world := s.game.World
	s.poseRoom(world)
	if !world.Meteor.Struck {
		s.poseCast(world)
	}
	for i, at := range world.Debris.Position {
		m := s.next(&s.debris, at, world.Debris.Color[i])
		m.SetRotationVec(vector(world.Debris.Angle[i]))
		m.SetScaleVec(vector(world.Debris.Size[i]))
	}
	for _, c := range []*crowd{&s.dogs, &s.treats, &s.star, &s.meteor, &s.debris} {
		c.hideRest()
	}
	for i := range s.powerUps {
		s.powerUps[i].hideRest()
	}
	view := s.game.Cameras[0].View
	s.lens.SetFov(math32.RadToDeg(float32(view.FOV)))
	s.look(view.Eye, view.Target)
	s.device.Clear(target)
	return s.device.DrawStock(s.graph, s.lens)
}

func (s *stock) poseRoom(world *scene.World) {
	for i, m := range s.room {
		if world.Level != s.level { // it has no meshes for another
			m.SetVisible(false)
			continue
		}
		part := &s.parts[i]
		m.SetVisible(!world.Meteor.Struck && !world.Terrain.IsBurst(part.Crate))
		if part.Mover != 0 {
			pose, axes := world.Terrain.PoseAt(part.Mover, world.LevelTime), part.Axes
			for axis := range axes {
				axes[axis] = axes[axis].Turn(pose.Heading)
			}
			place(m, pose.Place(part.Center), axes)
		}
	}
}

func (s *stock) poseCast(world *scene.World) {
	for _, player := range world.Players {
		s.next(&s.dogs, player.Position, stockWhite).SetRotationY(float32(player.Heading))
		for _, clone := range player.Pack.Clones {
			s.next(&s.dogs, clone.Position, stockWhite).SetRotationY(float32(player.Position.Sub(clone.Position).Yaw()))
		}
	}
	tumble := func(c *crowd, at motion.Vec, present bool) {
		if present {
			s.next(c, at, stockWhite).SetRotationY(float32(world.Time))
		}
	}
	for _, treat := range world.Treats.Items {
		tumble(&s.treats, treat.At, treat.Present)
	}
	for _, powerUp := range world.PowerUps.Items {
		tumble(&s.powerUps[powerUp.Tag], powerUp.At, powerUp.Present)
	}
	tumble(&s.star, world.Star.At, world.Star.Present)
	tumble(&s.meteor, motion.Vec{Y: world.Meteor.Height}, world.Mode == scene.ModeMeteor)
}

// next puts one more of a crowd's meshes at a place. A mesh keeps the colour that it first had.
func (s *stock) next(c *crowd, at motion.Vec, color level.Color) *graphic.Mesh {
	if c.used == len(c.meshes) {
		c.meshes = append(c.meshes, s.add(c.shape, color))
	}
	m := c.meshes[c.used]
	c.used++
	m.SetVisible(true)
	m.SetPositionVec(vector(at))
	return m
}

func (c *crowd) hideRest() {
	for _, m := range c.meshes[c.used:] {
		m.SetVisible(false)
	}
	c.used = 0
}

package bench

import (
	g3n "github.com/g3n/engine/camera"
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/math32"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// plain is a picture made the way G3N's examples make one: meshes with its standard material, a sun and ambient light.
type plain struct {
	device    *gpu.Device
	graph     *core.Node
	lens      *g3n.Camera
	materials map[level.Color]*material.Standard
}

func newPlain(device *gpu.Device, look *level.Look) plain {
	const near, far, fieldOfView, strength = 0.5, 6000, 60, 0.7
	p := plain{
		device: device, graph: core.NewNode(), materials: map[level.Color]*material.Standard{},
		lens: g3n.NewPerspective(float32(width)/height, near, far, fieldOfView, g3n.Vertical),
	}
	sun := light.NewDirectional(math32.NewColorHex(uint(look.Light)), strength)
	sun.SetPositionVec(vector(look.ToLight))
	p.graph.Add(sun).Add(light.NewAmbient(math32.NewColorHex(uint(look.Ambient)), strength))
	return p
}

func vector(v motion.Vec) *math32.Vector3 {
	return &math32.Vector3{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)}
}

// add puts a mesh in the graph. Meshes of one colour share their material.
func (p *plain) add(shape *geometry.Geometry, color level.Color) *graphic.Mesh {
	if p.materials[color] == nil {
		p.materials[color] = material.NewStandard(math32.NewColorHex(uint(color)))
		p.materials[color].SetBlending(material.BlendNone)
	}
	m := graphic.NewMesh(shape, p.materials[color])
	m.SetIGraphic(counted{m, p.device})
	p.graph.Add(m)
	return m
}

// counted is a mesh that adds itself to the device's counts whenever G3N draws it.
type counted struct {
	*graphic.Mesh
	device *gpu.Device
}

// RenderSetup implements graphic.IGraphic.
func (c counted) RenderSetup(state *gls.GLS, info *core.RenderInfo) {
	c.Mesh.RenderSetup(state, info)
	c.device.DrawCalls++
	c.device.Triangles += len(c.GetGeometry().Indices()) / 3
}

func geometryOf(m *mesh.Mesh) *geometry.Geometry {
	var corners math32.ArrayF32
	for _, v := range m.Vertices {
		corners = append(append(corners, v.Position[:]...), v.Normal[:]...)
	}
	shape := geometry.NewGeometry()
	shape.SetIndices(m.Indices)
	shape.AddVBO(gls.NewVBO(corners).AddAttrib(gls.VertexPosition).AddAttrib(gls.VertexNormal))
	return shape
}

func (p *plain) look(eye, target motion.Vec) {
	p.lens.SetPositionVec(vector(eye))
	p.lens.LookAt(vector(target), vector(motion.Up))
}

// Observe implements picture.
func (p *plain) Observe() {}

// Animate implements picture.
func (p *plain) Animate(float64) {}

// floor is one lit ground plane that fills the picture, and nothing else.
type floor struct{ plain }

func newFloor(device *gpu.Device, g *game.Game) (picture, error) {
	const side = 400
	f := &floor{newPlain(device, &g.World.Level.Look)}
	f.add(geometry.NewPlane(side, side), g.World.Level.Look.Floor.Color).SetRotationX(-math32.Pi / 2)
	f.look(motion.Vec{Y: 20, Z: -20}, motion.Vec{})
	return f, nil
}

// Show implements picture.
func (f *floor) Show(*game.Game) {}

// Draw implements picture.
func (f *floor) Draw(target gpu.Target, _ float64) error {
	f.device.ClearDepth(target, target.Bounds())
	return f.device.DrawStock(f.graph, f.lens)
}

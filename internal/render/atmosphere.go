package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// How bright a white light of each kind is. Together they show a sunlit floor a little brighter than its own colour.
const sunStrength, skyStrength, groundStrength = 0.86, 0.58, 0.85

// What a grade's full warmth multiplies each light by. A sunlit floor stays about as bright, and its shadows turn blue.
var (
	warmSun    = mgl32.Vec3{1.85, 1.55, 1.1}
	coolSky    = mgl32.Vec3{0.36, 0.48, 0.8}
	duskGround = mgl32.Vec3{0.75, 0.68, 0.85}
)

// luma weighs a colour's channels by how bright they look.
var luma = mgl32.Vec3{0.3, 0.55, 0.15}

// clearAir is the fog's density while the meteor falls: it leaves the level clear, and still hides the floor's far edge.
const clearAir = 0.2

// What the meteor turns the sky and the light into.
const (
	meteorZenith, meteorHorizon       = 0x3a0d22, 0xff7a38
	meteorSun, meteorSky, meteorEmber = 0xffb070, 0xb88a96, 0x9a5a48
)

// titleLook lights the dog on the title, whichever level is waiting.
var titleLook = level.Look{ToLight: motion.Vec{X: -0.45, Y: 0.7, Z: 0.55}.Unit(), Light: 0xfff8e8, Ambient: 0xf4f0f0, Bounce: 0xf0e8c8}

// atmosphere is a frame's sky and light: the level's own, or what the meteor has made of them.
type atmosphere struct {
	zenith, horizon                  mgl32.Vec3 // in display colour, not linear
	sun, sky, ground                 mgl32.Vec3 // linear
	toLight                          mgl32.Vec3
	sunlitAir                        mgl32.Vec3 // in display colour
	daylight                         float32    // how bright the horizon is, from 0 to 1
	fog                              float32
	grade                            level.Grade
	cloudDrift                       float32 // of the clouds' shadows, in their widths a second
	pool                             float32 // how bright the pool of light is that follows a dog, and sets him off
	meteorTint                       float32 // how far the meteor has changed it all, from 0 to 1
	meteorShadow, meteorShadowRadius float32 // how dark and how wide the meteor's shadow is
	sceneryVisible                   bool
}

func atmosphereOf(world *scene.World) atmosphere {
	look := &world.Level.Look
	if world.Mode == scene.ModeTitle {
		look = &titleLook
	}
	m := atmosphere{
		toLight: scenery.Vec(look.ToLight), fog: 1, meteorShadowRadius: 1, grade: look.Grade,
		sceneryVisible: !world.Meteor.Struck && world.Mode != scene.ModeTitle,
	}
	if world.Meteor != (scene.Meteor{}) {
		approach := world.Meteor.Approach()
		m.fog, m.meteorTint = clearAir, float32(motion.EaseInOut(motion.Lerp(0.1, 1, approach)))
		m.meteorShadow, m.meteorShadowRadius = float32(motion.Lerp(0.3, 0.85, approach)), float32(scene.MeteorRadius*motion.Lerp(0.6, 1.9, approach))
	}
	toward := func(from, to mgl32.Vec3) mgl32.Vec3 { return from.Add(to.Sub(from).Mul(m.meteorTint)) }
	m.zenith = toward(scenery.Shown(look.Sky), scenery.Shown(meteorZenith))
	m.horizon = toward(scenery.Shown(look.Horizon), scenery.Shown(meteorHorizon))
	m.daylight = m.horizon.Dot(luma) * (1 - m.meteorTint)
	graded := func(color level.Color, warm mgl32.Vec3) mgl32.Vec3 {
		light := scenery.Linear(color)
		for i := range light {
			light[i] *= 1 + (warm[i]-1)*float32(look.Grade.Warmth)
		}
		return light
	}
	m.sun = toward(graded(look.Light, warmSun), scenery.Linear(meteorSun)).Mul(sunStrength)
	m.sky = toward(graded(look.Ambient, coolSky), scenery.Linear(meteorSky)).Mul(skyStrength)
	m.ground = toward(graded(look.Bounce, duskGround), scenery.Linear(meteorEmber)).Mul(groundStrength)
	m.sunlitAir = scenery.Shown(look.Grade.Highlights).Mul(m.daylight).Add(m.horizon.Mul(1 - m.daylight))
	if look.Clouds > 0 {
		m.cloudDrift = 1.0 / 60
	}
	const night, day, dimmestPool, brightestPool = 0.3, 0.6, 0.42, 0.85 // the first two are of the horizon
	m.pool = float32(motion.Lerp(dimmestPool, brightestPool, motion.Progress(float64(m.daylight), day, night))) * (1 - m.meteorTint)
	return m
}

// doWithoutLens puts into the lights what the lens and the grade would have added: the pool, the lamps and the exposure.
func (m *atmosphere) doWithoutLens() {
	const spread = 0.3 // of the pool's brightness
	fill, gain := mgl32.Vec3{0.8, 0.7, 0.55}.Mul(spread*m.pool), float32(math.Exp2(m.grade.Exposure/2))
	m.sun, m.sky, m.ground = m.sun.Mul(0.85*gain), m.sky.Add(fill).Mul(gain), m.ground.Add(fill).Mul(gain)
}

package actors

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/camera"
	"rudi-foodi/internal/render/meshlets"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// Shot is one view to compose.
type Shot struct {
	camera.View
	Aspect  float64       // width over height
	Subject *scene.Player // whom nothing may hide, or nil
	Pixel   float32       // how far an outline may be off, one unit from the eye; 0 for the usual
	CloseUp bool          // whether it is the inset of him that goes with a level's shot
}

// Picture is what one shot sees of the cast, laid out as the shaders read it. Compose reuses its slices.
type Picture struct {
	Figures  [Models][]Instance
	Outlined []Instance   // the players' dogs again, if they are to have outlines
	Hidden   []Instance   // the view's own dog again, if a creature or a thing may hide him
	Bones    []mgl32.Vec4 // three rows of a matrix each
	Shadows  []particles.Packed
	Sprites  []particles.Packed
	Cutouts  []particles.Packed // the solid sprites
	Debris   []Piece
	Flakes   []Piece // debris that is small in the view
	Bubbles  []particles.Packed

	Meshlets meshlets.List // of the level's own models

	Blaze    mgl32.Vec3 // the light that the meteor's fire throws on the debris
	Flash    float64
	Titled   bool       // the title's glow is behind everything
	Backdrop mgl32.Vec4 // that glow's middle on the screen, and how far its rays have turned

	target                level.Ref     // to outline
	seat                  int           // whose view it is, or −1
	staged                bool          // a level's shot is on
	closeUp               bool          // see Shot
	own                   Instance      // the view's dog
	standing              []figure      // the creatures near the eye
	mats                  *scenery.Mats // nil where no level is drawn
	lens                  particles.Lens
	right, up             motion.Vec
	halfWidth, halfHeight float64 // of the view, one unit from the eye
	nearness              float64 // see scenery.Nearness
}

// Instance is one figure.
type Instance struct {
	FirstRow float32  // of its bones
	Tint     [4]uint8 // sRGB, then glow
	Body     [4]uint8 // of a dog's models.Fur: sRGB, then the pattern
	Marks    [4]uint8 // sRGB, then gloss
	Head     [4]uint8
}

func (p *Picture) begin(shot Shot) {
	for i := range p.Figures {
		p.Figures[i] = p.Figures[i][:0]
	}
	p.Bones, p.Shadows, p.Sprites, p.Debris = p.Bones[:0], p.Shadows[:0], p.Sprites[:0], p.Debris[:0]
	p.Flakes, p.Bubbles, p.Meshlets.Copies = p.Flakes[:0], p.Bubbles[:0], p.Meshlets.Copies[:0]
	p.Outlined, p.Hidden, p.standing, p.target = p.Outlined[:0], p.Hidden[:0], p.standing[:0], level.Ref{}
	p.Flash, p.Titled, p.nearness, p.closeUp, p.mats = 0, false, 1, shot.CloseUp, nil
	if p.seat = -1; shot.Subject != nil {
		p.seat = shot.Subject.Seat
	}
	if shot.Pixel > 0 {
		p.nearness = float64(scenery.Nearness(shot.Pixel))
	}
	p.lens = particles.Lens{Eye: shot.Eye, Forward: shot.Target.Sub(shot.Eye).Unit()}
	p.right, p.up = p.lens.Axes()
	p.halfHeight = math.Tan(shot.FOV / 2)
	p.halfWidth = p.halfHeight * shot.Aspect
}

// sees reports whether any of a ball may be in view.
func (p *Picture) sees(centre motion.Vec, radius float64) bool {
	to := centre.Sub(p.lens.Eye)
	depth := to.Dot(p.lens.Forward) + radius
	return math.Abs(to.Dot(p.right))-radius < depth*p.halfWidth && math.Abs(to.Dot(p.up))-radius < depth*p.halfHeight
}

// share returns how much of the view's height something of a size fills at a place.
func (p *Picture) share(at motion.Vec, size float64) float64 {
	return size / (2 * p.halfHeight * at.Distance(p.lens.Eye))
}

// clearOfDog returns 0 for a ball on the line from the eye to the dog, rising to 1 for one that is well off it.
func (p *Picture) clearOfDog(centre motion.Vec, radius float64) float64 {
	if p.lens.DogSize == 0 {
		return 1
	}
	to, sight := centre.Sub(p.lens.Eye), p.lens.Dog.Sub(p.lens.Eye)
	nearest := sight.Scale(motion.Clamp(to.Dot(sight)/sight.Dot(sight), 0, 1))
	return motion.Progress(to.Distance(nearest), radius, 1.6*radius)
}

// makeWay returns the share of its size at which a thing or a creature is drawn. The camera does not dodge them, so
// one that would fill the picture or hide the dog shrinks away. If it is beside him, he shows through it instead.
// A giant is scenery, and stays.
func (p *Picture) makeWay(centre motion.Vec, radius float64) float64 {
	const giant, touching, roomy = 7, 6.0, 9.5 // a radius; distances from the eye
	if p.lens.DogSize == 0 || radius > giant {
		return 1
	}
	distance := centre.Distance(p.lens.Eye)
	if p.closeUp {
		return p.clearOfDog(centre, radius)
	}
	if p.staged { // a level's shot is of these
		return motion.Progress(distance-radius, touching/3, touching/2)
	}
	along := distance / p.lens.Dog.Distance(p.lens.Eye)
	besideHim := motion.Progress(along, 0.58, 0.8)
	if besideHim > 0 && distance+radius/2 < p.lens.Dog.Distance(p.lens.Eye) && radius > 0.8*p.lens.DogSize && p.clearOfDog(centre, 0.6*radius) < 1 {
		p.Hidden = append(p.Hidden[:0], p.own)
	}
	return max(besideHim, min(p.clearOfDog(centre, radius), motion.Progress(distance-radius, touching, roomy)))
}

func (p *Picture) addFigure(model Model, tint level.Color, glow float64, bones ...models.Frame) {
	p.Figures[model] = append(p.Figures[model], Instance{FirstRow: float32(len(p.Bones)), Tint: models.Bytes(tint, glow)})
	p.addBones(bones...)
}

// outlineIfTarget outlines the model that was listed last, if that is of the view's target.
func (p *Picture) outlineIfTarget(sort level.Sort, index int) {
	p.Meshlets.Copies[len(p.Meshlets.Copies)-1].Outlined = p.target == level.Ref{Sort: sort, Index: index}
}

func (p *Picture) addBones(bones ...models.Frame) {
	for i := range bones {
		b := &bones[i]
		p.Bones = append(p.Bones,
			mgl32.Vec4{float32(b.X.X), float32(b.Y.X), float32(b.Z.X), float32(b.Origin.X)},
			mgl32.Vec4{float32(b.X.Y), float32(b.Y.Y), float32(b.Z.Y), float32(b.Origin.Y)},
			mgl32.Vec4{float32(b.X.Z), float32(b.Y.Z), float32(b.Z.Z), float32(b.Origin.Z)})
	}
}

func (p *Picture) addSprite(sprite particles.Sprite) {
	if sprite.Flat {
		sprite.At = p.overMats(sprite.At.Raised(-markLift), sprite.Radius)
	}
	p.Sprites = p.lens.Append(p.Sprites, sprite)
}

// sortSprites moves the solid sprites to their own list.
func (p *Picture) sortSprites() {
	soft := p.Sprites[:0]
	p.Cutouts = p.Cutouts[:0]
	for _, sprite := range p.Sprites {
		if particles.Shape(sprite.Style[0]).Solid() {
			p.Cutouts = append(p.Cutouts, sprite)
		} else {
			soft = append(soft, sprite)
		}
	}
	p.Sprites = soft
}

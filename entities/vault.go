package entities

import (
	"rudi-foodi/internal/sim/motion"
)

const (
	vaultNearest  = 10 // he lands no nearer to the dog than this, so a dog on a small perch is safe
	vaultFarthest = 30
	vaultArc      = 12  // above the straight way
	vaultSpeed    = 60  // per second
	vaultSeconds  = 1.2 // and this long besides
	vaultRecovery = 0.7 // seconds after landing, in which he nets nobody
	vaultPatience = 40  // he first waits as long as this walk would take him
	leastPatience = 3   // seconds
)

// vault is the catcher's leap, on the pole of his net, to ground that he cannot walk to. Its zero value is none.
type vault struct {
	from, to         motion.Vec
	elapsed, seconds float64
}

func (v vault) underWay() bool { return v.seconds > 0 && v.elapsed < v.seconds+vaultRecovery }

func (c *Catcher) fly(dt float64) {
	v := &c.vault
	v.elapsed += dt
	t := motion.Progress(v.elapsed, 0, v.seconds)
	arc := vaultArc + motion.Mul(max(v.to.Y-v.from.Y, 0), 0.3)
	c.Position = v.from.Lerp(v.to, t).Raised(motion.Mul(4*arc*t, 1-t)).Snap()
}

// vaultToward starts a vault to a place from which he can walk to the dog, if there is one at a fair distance.
func (c *Catcher) vaultToward(dog motion.Vec, terrain Terrain) {
	if landing, ok := c.route.landing(dog, terrain); ok {
		c.vault = vault{from: c.Position, to: landing, seconds: motion.Snap(vaultSeconds + landing.Distance(c.Position)/vaultSpeed)}
		c.Heading = landing.Sub(c.Position).Yaw()
	}
}

// landing floods the level ground round a dog, and returns its farthest place within vaultFarthest.
func (r *route) landing(dog motion.Vec, terrain Terrain) (motion.Vec, bool) {
	r.begin(dog, dog)
	farthest := dog
	for i := int32(0); int(i) < len(r.nodes); i++ { // which grow meanwhile
		node := r.nodes[i]
		if node.walked > vaultFarthest || dog.Y-node.at.Y > catcherBody.Step {
			continue
		}
		if node.at.Distance(dog) > farthest.Distance(dog) && terrain.Support(node.at, catcherBody).Inset > 0 {
			farthest = node.at
		}
		r.expand(i, terrain)
	}
	r.places, r.searching = r.places[:0], false
	return farthest.Snap(), farthest.Distance(dog) >= vaultNearest
}

// atBrink reports whether a step would take the catcher off high ground and into a hazard.
func (t Terrain) atBrink(from, to motion.Vec) bool {
	return t.Corrections.CatcherFindsAWay && from.Y-t.Support(to, catcherBody).Height > catcherBody.Step && t.overHazard(to, catcherBody)
}

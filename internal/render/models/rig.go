package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
)

// Rig is what animation needs to know of a level's model: which way each limb points, and how it takes its turn.
type Rig struct {
	joints []rigJoint
	height float64 // to the top of its body
	top    float64 // to the top of its ears
	girth  float64 // the radius of the ground that its body and head cover
	hip    float64 // how long its legs are
	counts [level.JointKinds]int
}

type rigJoint struct {
	level.Joint
	reach vec     // from the pivot to the middle of its parts
	side  float64 // 1 on the left, −1 on the right
	link  float64 // how many joints of its own kind it hangs from
	beat  float64 // its share of a stride: 0 or ½
	role  eyeRole
	room  float64 // radians by which an arm can be raised before it would meet the head
}

// sprawls reports whether the limb sticks out sideways, as a crab's leg does, instead of hanging down.
func (j *rigJoint) sprawls() bool { return math.Abs(j.reach.X) > math.Abs(j.reach.Y) }

// NewRig measures a model.
func NewRig(m *level.Model) Rig {
	r := Rig{joints: make([]rigJoint, len(m.Joints)), height: max(m.Bounds.Max.Y, 0.1), top: TopOf(m)}
	parts := make([]float64, len(m.Joints))
	for _, part := range m.Parts {
		if part.Joint == 0 || m.Joints[part.Joint-1].Kind == level.Head {
			r.girth = max(r.girth, part.Center.Flat().Len()+min(part.Size.X, part.Size.Z)/2)
		}
		if i := part.Joint - 1; i >= 0 {
			r.joints[i].reach = r.joints[i].reach.Add(part.Center.Sub(m.Joints[i].Pivot))
			parts[i]++
		}
	}
	for i, joint := range m.Joints {
		j := &r.joints[i]
		j.Joint, j.reach = joint, j.reach.Scale(1/max(parts[i], 1))
		j.side = math.Copysign(1, joint.Pivot.X+j.reach.X)
		if joint.Parent > 0 && m.Joints[joint.Parent-1].Kind == joint.Kind {
			parent := &r.joints[joint.Parent-1]
			j.link, j.side = parent.link+1, parent.side
		} else {
			r.counts[joint.Kind]++
		}
		if joint.Kind == level.Leg {
			r.hip = max(r.hip, joint.Pivot.Y)
		}
	}
	for i := range r.joints {
		r.joints[i].beat = r.beatOf(&r.joints[i])
		r.joints[i].room = r.roomOf(&r.joints[i])
	}
	return r
}

func (r *Rig) roomOf(j *rigJoint) float64 {
	const highest, least = 1.95, 0.1 // radians from hanging straight down; for an arm that is modelled raised
	if r.counts[level.Head] == 0 {
		return math.Pi
	}
	return max(highest-math.Atan2(j.side*j.reach.X, -j.reach.Y), least)
}

// beatOf alternates limbs from front to back and from side to side, which is a trot for four legs and a tripod for six.
func (r *Rig) beatOf(j *rigJoint) float64 {
	ahead := oneIf(j.side < 0)
	for i := range r.joints {
		other := &r.joints[i]
		ahead += oneIf(other.Kind == j.Kind && other.side == j.side && other.link == j.link && other.Pivot.Z > j.Pivot.Z)
	}
	return math.Mod(ahead, 2) / 2
}

// TopOf returns the height of a model's highest part, whether that is solid or not.
func TopOf(m *level.Model) (top float64) {
	for i := range m.Parts {
		part := &m.Parts[i]
		upright := xyz(math.Abs(part.Axes[0].Y), math.Abs(part.Axes[1].Y), math.Abs(part.Axes[2].Y))
		top = max(top, part.Center.Y+part.Size.Dot(upright)/2)
	}
	return top
}

// Girth returns the radius of the ground that the model's body and head cover.
func (r *Rig) Girth() float64 { return r.girth }

// Top returns the model's whole height.
func (r *Rig) Top() float64 { return r.top }

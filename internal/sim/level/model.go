package level

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// Model is how a thing, a creature or a toy looks: parts in its own axes, around the middle of its base, facing +z.
// Copies that look alike share one, and so can be drawn as instances.
type Model struct {
	Parts  []Part
	Joints []Joint
	Bounds Bounds // round its solid parts, or round all if none is solid
}

// Joint is where a part of a Model turns as a creature moves.
type Joint struct {
	Kind     JointKind
	Pivot    motion.Vec
	Parent   int  // 1 + the index of the joint that it hangs from, or 0
	Mirrored bool // it is a mirror image, as one of two wings is
}

// JointKind says how a Joint moves.
type JointKind uint8

// The kinds of joint.
const (
	Leg JointKind = iota
	Arm
	Head
	Wing
	Tail
	Ear
	Jaw
	Wheel
	Eye
	JointKinds // how many there are
)

var jointNames = []string{
	Leg: "leg", Arm: "arm", Head: "head", Wing: "wing", Tail: "tail", Ear: "ear", Jaw: "jaw", Wheel: "wheel", Eye: "eye",
}

// Bounds is a box that lies along the axes. Its zero value holds nothing.
type Bounds struct{ Min, Max motion.Vec }

// Size returns the box's width, height and depth.
func (b Bounds) Size() motion.Vec { return b.Max.Sub(b.Min) }

// Center returns the middle of the box.
func (b Bounds) Center() motion.Vec { return b.Min.Lerp(b.Max, 0.5) }

// with returns the bounds that also hold a part.
func (b Bounds) with(p Part) Bounds {
	var half motion.Vec
	for i, side := range [...]float64{p.Size.X, p.Size.Y, p.Size.Z} {
		axis := p.Axes[i]
		half = half.Add(motion.Vec{X: math.Abs(axis.X), Y: math.Abs(axis.Y), Z: math.Abs(axis.Z)}.Scale(side / 2))
	}
	low, high := p.Center.Sub(half).Snap(), p.Center.Add(half).Snap()
	if b == (Bounds{}) {
		return Bounds{low, high}
	}
	return Bounds{
		motion.Vec{X: min(b.Min.X, low.X), Y: min(b.Min.Y, low.Y), Z: min(b.Min.Z, low.Z)},
		motion.Vec{X: max(b.Max.X, high.X), Y: max(b.Max.Y, high.Y), Z: max(b.Max.Z, high.Z)},
	}
}

// modelDraft is a Model that a builder is filling in place of the level.
type modelDraft struct {
	Model
	all Bounds
}

func (m *modelDraft) add(part Part, own traits) {
	if m.all = m.all.with(part); own.solid {
		m.Bounds = m.Bounds.with(part)
	}
	if !own.hidden {
		part.Material, part.Joint = own.material, own.joint
		m.Parts = append(m.Parts, part)
	}
}

// addModel expands the nth copy of an item by itself, and returns its index in Level.Models.
func (b *builder) addModel(it *item, nth int) int {
	draft := &modelDraft{}
	inner := &builder{edition: b.edition, level: &Level{}, current: b.current, searched: b.searched, model: draft}
	upright := *it
	upright.turn, upright.vary = 0, variation{}
	inner.expandCopy(&upright, world, unpainted(), nth, motion.Vec{})
	b.searched, b.failed = inner.searched, b.failed || inner.failed
	if draft.Bounds == (Bounds{}) {
		draft.Bounds = draft.all
	}
	same := func(m Model) bool {
		return m.Bounds == draft.Bounds && slices.Equal(m.Parts, draft.Parts) && slices.Equal(m.Joints, draft.Joints)
	}
	if i := slices.IndexFunc(b.level.Models, same); i >= 0 {
		return i
	}
	if len(draft.Joints) > maxJoints {
		b.refuse("has more joints than the limit of %d", maxJoints)
	}
	if len(b.level.Models) == maxModels {
		b.refuse("this takes the level over the limit of %d different looks for things, creatures and toys", maxModels)
	}
	b.level.Models = append(b.level.Models, draft.Model)
	return len(b.level.Models) - 1
}

package devices

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
	"slices"
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

func TestRumbleReachesThePadsThatItConcerns(t *testing.T) {
	rig := newFixture()
	var felt [3]*shakes
	for slot := range felt {
		felt[slot] = rig.connect(slot, xboxPad, resting)
	}
	rig.use(input.PadSouth, 0)
	rig.use(input.PadSouth, 1)
	for _, c := range []struct {
		name   string
		before func()
		event  scene.Event
		seat   int
		want   [3]int
	}{
		{"his own", func() {}, scene.Event{Kind: scene.Caught}, 1, [3]int{1: 1}},
		{"a guest's", func() {}, scene.Event{Kind: scene.Caught}, -1, [3]int{}},
		{"everyone's", func() {}, scene.Event{Kind: scene.Struck}, -1, [3]int{1, 1, 0}},
		{"a clone's", func() {}, scene.Event{Kind: scene.Ate, ByClone: true}, 0, [3]int{}},
		{"a jump's landing", func() {}, scene.Event{Kind: scene.Landed, Force: entities.JumpSpeed}, 0, [3]int{}},
		{"a fall's landing", func() {}, scene.Event{Kind: scene.Landed, Force: 40}, 0, [3]int{0: 1}},
		{"a toy", func() {}, scene.Event{Kind: scene.Scripted, Signal: quest.Signal{Kind: quest.ToyFound}}, 1, [3]int{1: 1}},
		{"a boom", func() {}, scene.Event{Kind: scene.Scripted, Signal: quest.Signal{Kind: quest.Sounded, Index: int(level.SoundBoom)}}, 1, [3]int{1, 1, 0}},
		{"a chime", func() {}, scene.Event{Kind: scene.Scripted, Signal: quest.Signal{Kind: quest.Sounded}}, 1, [3]int{}},
		{"on the keys", func() { rig.tap('W') }, scene.Event{Kind: scene.Struck}, 0, [3]int{1: 1}},
		{"away", func() { rig.setAway(true) }, scene.Event{Kind: scene.Struck}, 0, [3]int{}},
	} {
		for range 60 {
			rig.step()
		}
		c.before()
		rig.Rumble(c.event, c.seat)
		for slot, each := range felt {
			if len(*each) != c.want[slot] {
				t.Errorf("%s: pad %d felt %v", c.name, slot, *each)
			}
			*each = nil
		}
	}
}

func TestAPulseGivesWayOnlyToAStrongerOne(t *testing.T) {
	rig := newFixture()
	felt := rig.connect(0, xboxPad, resting)
	rig.use(input.PadSouth, 0)
	for _, kind := range []scene.EventKind{scene.Ate, scene.Ate, scene.Struck, scene.Burst} {
		rig.Rumble(scene.Event{Kind: kind}, 0)
		rig.step()
	}
	if !slices.Equal(*felt, shakes{0, 1}) {
		t.Errorf("felt %v", *felt)
	}
}

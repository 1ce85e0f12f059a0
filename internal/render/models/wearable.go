package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/outfit"
)

// wearable is how an outfit.Item looks.
type wearable struct {
	build  func(toolkit) // nil for a coat that is only fur
	fur    Fur
	loose  looseness // how the parts that are built with toolkit.loose move
	pivot  vec       // about which they do, in the toolkit's axes
	onHead bool      // a collar that turns with the head
}

// Fur is the colours of a dog. With the zero Fur he has his own.
type Fur struct {
	Pattern           FurPattern
	Body, Marks, Head level.Color // his ears have the colour of the marks
	Gloss             float64
}

// litter is the furs of a pack of puppies. With his own, they would be one heap and he would be lost in it.
var litter = [...]Fur{
	{Pattern: saddled, Body: White, Marks: 0xb86428, Head: 0xdc8c3c},
	{Pattern: patched, Body: White, Marks: 0x60361e, Head: 0x80502e},
	{Pattern: unmarked, Body: 0xf4d49c, Marks: 0xcc9448, Head: 0xeec07c},
	{Pattern: saddled, Body: White, Marks: 0x646c84, Head: 0x8c96ac},
	{Pattern: spotted, Body: White, Marks: 0x964a28, Head: 0xb45c30},
}

// PuppyFur returns the fur of a pack's puppy by his number.
func PuppyFur(number int) Fur { return litter[number%len(litter)] }

// FurPattern is the shape of a coat's marks.
type FurPattern uint8

// The patterns, numbered as in the shader.
const (
	ownPatch FurPattern = iota
	unmarked
	spotted
	saddled
	striped
	patched
	banded
)

type looseness uint8

const (
	fixed   looseness = iota
	spins             // about the upright
	wobbles           // as he bounces and turns
	trails            // in the wind of his running
	buzzes
)

// wearables has a row for each item's ID.
var wearables = map[string]wearable{
	"party_hat":    {build: partyHat},
	"propeller":    {build: propellerCap, loose: spins},
	"traffic_cone": {build: trafficCone},
	"fried_egg":    {build: friedEgg, loose: wobbles},
	"top_hat":      {build: topHat},
	"duck":         {build: duck, loose: wobbles},
	"chef":         {build: chefsHat, loose: wobbles},
	"bowl":         {build: bowl},
	"pirate":       {build: pirateHat},
	"antlers":      {build: antlers},
	"wizard":       {build: wizardsHat, loose: wobbles, pivot: xyz(0, 0.4, 0)},
	"viking":       {build: vikingHelmet},
	"flowerpot":    {build: flowerpot, loose: wobbles, pivot: xyz(0, 0.6, 0)},
	"antennae":     {build: antennae, loose: wobbles},
	"halo":         {build: halo, loose: wobbles},
	"crown":        {build: crown},

	"bandana":   {build: bandana},
	"bow_tie":   {build: bowTie},
	"bell":      {build: cowbell, loose: wobbles, pivot: xyz(0, 0, 0.7)},
	"scarf":     {build: scarf, loose: trails, pivot: xyz(0, 0, -0.7)},
	"garland":   {build: daisyChain},
	"sausages":  {build: sausages},
	"swim_ring": {build: swimRing},
	"cone":      {build: coneOfShame, onHead: true},
	"ruff":      {build: ruff},
	"medal":     {build: rosette, loose: wobbles, pivot: xyz(0, 0, 0.7)},

	"spots":    {fur: Fur{Pattern: spotted, Body: White, Marks: Black, Head: White}},
	"saddle":   {fur: Fur{Pattern: saddled, Body: 0xdc9a4e, Marks: 0x3a2418, Head: 0xc47c34}},
	"stripes":  {fur: Fur{Pattern: striped, Body: 0xff8f24, Marks: Black, Head: 0xff8f24}},
	"cow":      {fur: Fur{Pattern: patched, Body: White, Marks: 0x6b3a22, Head: 0x6b3a22}, build: udder},
	"bee":      {fur: Fur{Pattern: banded, Body: 0xffd21f, Marks: Black, Head: Black}, build: beeWings, loose: buzzes, pivot: xyz(0, 1.85, -0.1)},
	"hot_dog":  {fur: Fur{Pattern: unmarked, Body: 0xc4502c, Marks: 0x7e2c18, Head: 0xc4502c, Gloss: 0.5}, build: bun},
	"cape":     {build: cape, loose: trails, pivot: xyz(0, 2.05, 0.1)},
	"dinosaur": {fur: Fur{Pattern: spotted, Body: 0x62c04e, Marks: 0x2d8a42, Head: 0x62c04e}, build: backPlates},
	"sheep":    {fur: Fur{Pattern: unmarked, Body: 0x3a3640, Marks: Black, Head: Black}, build: fleece},
	"gold":     {fur: Fur{Pattern: unmarked, Body: 0xf5b625, Marks: 0xd08a12, Head: 0xf5b625, Gloss: 1}},
}

// wardrobe is wearables by number.
var wardrobe = func() (all [outfit.Items]wearable) {
	for item := range outfit.Items {
		all[item] = wearables[item.ID()]
	}
	return all
}()

// FurOf returns the fur that comes with a coat.
func FurOf(coat outfit.Item) Fur { return wardrobe[coat].fur }

// HasMesh reports whether there is more to an item than fur.
func HasMesh(item outfit.Item) bool { return wardrobe[item].build != nil }

// The bones of a thing that is worn.
const (
	boneAnchor uint8 = iota // the head, the collar or the chest
	boneRump
	boneLoose
	wearableBones
)

// WearableBones is a posed thing that is worn.
type WearableBones [wearableBones]Frame

// slotPlaces is where each slot's things are modelled from, on a dog at rest.
var slotPlaces = [outfit.Slots]Frame{
	outfit.Hat:    At(xyz(0, 3.04, 0.8)).Pitch(-0.1),
	outfit.Collar: At(xyz(0, 1.8, 0.56)).Pitch(0.5),
	outfit.Coat:   At(vec{}),
}

// WearableMesh returns an item, finely cut or for one of a crowd. One that is only fur has no triangles.
func WearableMesh(item outfit.Item, coarse bool) *Mesh {
	m := &Mesh{}
	if HasMesh(item) {
		wardrobe[item].build(toolkit{mesh: m, place: slotPlaces[item.Slot()], coarse: coarse, onTrunk: item.Slot() == outfit.Coat})
	}
	return m
}

// Wear returns the bones of an item on the dog, who is posed already. A hat leaves his head a little as he falls.
func (d *Dog) Wear(item outfit.Item, dog *DogBones) WearableBones {
	w, anchor := &wardrobe[item], dog[boneChest]
	switch {
	case item.Slot() == outfit.Hat:
		anchor = dog[boneHead].Move(xyz(0, 0.28*max(d.ears.value, 0)*(1-d.moves[gliding]), 0))
	case w.onHead:
		anchor = dog[boneHead]
	case item.Slot() == outfit.Collar:
		anchor = dog[boneCollar]
	}
	bones := WearableBones{anchor, dog[boneHips], anchor}
	if place := slotPlaces[item.Slot()]; w.loose == spins {
		bones[boneLoose] = anchor.Move(place.Origin).Pitch(-0.1).Yaw(9*d.time + 6*d.stride).Pitch(0.1).Move(place.Origin.Scale(-1))
	} else if w.loose != fixed {
		bones[boneLoose] = anchor.bend(place.Place(w.pivot), d.swing(w.loose))
	}
	return bones
}

func (d *Dog) swing(kind looseness) turn {
	wind, beat := ramp(d.travel.Len(), 0, gallopSpeed), math.Sin(motion.FullTurn*d.stride)
	aside := motion.Clamp(0.06*d.turning, -0.35, 0.35)
	switch kind {
	case trails:
		return turn{pitch: 0.4*wind + 0.08*wind*d.wave(6) + 0.5*max(d.ears.value, 0), yaw: -aside, roll: 0.15 * wind * beat}
	case buzzes:
		return turn{pitch: 0.12 * d.wave(11)}
	}
	return turn{pitch: -0.25*wind + 0.8*d.squash.value, roll: aside + 0.18*wind*beat + 0.05*d.wave(0.7)}
}

// Untie takes off his kerchief, which something that he wears would pass through.
func (b *DogBones) Untie() { b[boneKerchief] = b[boneKerchief].grow(kerchiefKnot, -1) }

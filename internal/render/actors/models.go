package actors

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/powerups"
)

// Model is one mesh, all of whose instances are drawn in one call.
type Model uint8

// The models. dog, puppy and powerUp are each the first of several.
const (
	dog     Model = 0
	puppy         = dog + Model(models.Details)
	powerUp       = puppy + Model(models.Details)
)

const (
	nearTreat = powerUp + Model(powerups.Kinds) + iota
	farTreat
	star
	catcher
	meteor

	// Ghost is a dog who is seen through.
	Ghost

	// DogShadow stands in for the nearer dogs in a shadow map, where a coarse mesh does as well as a fine one.
	DogShadow

	// PuppyShadow does so for the nearer puppies.
	PuppyShadow

	// wearable is the first of two for each outfit.Item: fine, and then coarse.
	wearable

	// Models is how many there are.
	Models = wearable + 2*Model(outfit.Items)
)

// worn returns the model of an item on a model of a dog.
func worn(item outfit.Item, on Model) Model {
	if on.Coarse() || on == puppy+Model(models.Near) {
		return wearable + 2*Model(item) + 1
	}
	return wearable + 2*Model(item)
}

// Mesh builds the model. That of a coat which is only fur is empty.
func (m Model) Mesh() *models.Mesh {
	switch {
	case m < puppy:
		return models.DogMesh(models.Detail(m - dog))
	case m < powerUp:
		return models.PuppyMesh(models.Detail(m - puppy))
	case m >= wearable:
		return models.WearableMesh(outfit.Item((m-wearable)/2), m.Coarse())
	case m < nearTreat:
		return models.PowerUpMesh(powerups.Kind(m - powerUp))
	case m == nearTreat:
		return models.TreatMesh(models.Near)
	case m == farTreat:
		return models.TreatMesh(models.Far)
	case m == DogShadow:
		return models.DogMesh(models.Middle)
	case m == PuppyShadow:
		return models.PuppyMesh(models.Middle)
	case m == star:
		return models.StarMesh()
	case m == catcher:
		return models.CatcherMesh()
	case m == meteor:
		return models.MeteorMesh()
	}
	return models.DogMesh(models.Near)
}

// detail returns that of a dog or a puppy.
func (m Model) detail() models.Detail { return models.Detail(m-dog) % models.Details }

// Coarse reports whether the model is only ever small on the screen, so that it can be lit by vertex.
func (m Model) Coarse() bool {
	return m == farTreat || m < powerUp && m.detail() >= models.Puppy || m >= wearable && (m-wearable)%2 == 1
}

// CastsShadow reports whether the sun throws its own shape on the ground. A near dog has a stand-in, and the rest a blot.
func (m Model) CastsShadow() bool {
	return m == catcher || m >= wearable && !m.Coarse()
}

package cast

import (
	"rudi-foodi/internal/figure"
	"rudi-foodi/powerups"
)

// Model is one mesh, all of whose instances are drawn in one call.
type Model uint8

// The models. dog and powerUp are each the first of several.
const (
	dog     Model = 0
	powerUp       = dog + Model(figure.Details)
)

const (
	nearTreat = powerUp + Model(powerups.Kinds) + iota
	farTreat
	star
	catcher
	meteor

	// Ghost is a dog who is seen through.
	Ghost

	// Models is how many there are.
	Models
)

// Mesh builds the model.
func (m Model) Mesh() *figure.Mesh {
	switch {
	case m < powerUp:
		return figure.DogMesh(figure.Detail(m - dog))
	case m < nearTreat:
		return figure.PowerUpMesh(powerups.Kind(m - powerUp))
	case m == nearTreat:
		return figure.TreatMesh(figure.Near)
	case m == farTreat:
		return figure.TreatMesh(figure.Far)
	case m == star:
		return figure.StarMesh()
	case m == catcher:
		return figure.CatcherMesh()
	case m == meteor:
		return figure.MeteorMesh()
	}
	return figure.DogMesh(figure.Near)
}

// Coarse reports whether the model is only ever small on the screen, so that it can be lit by vertex.
func (m Model) Coarse() bool { return m == farTreat || m >= dog+Model(figure.Middle) && m < powerUp }

// CastsShadow reports whether the sun throws its shape on the ground. The others have only a blot under them.
func (m Model) CastsShadow() bool { return m <= dog+Model(figure.Near) || m == catcher }

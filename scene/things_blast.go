package scene

// explodeThings turns each part of every loose thing into debris, where it lay.
func (w *World) explodeThings() {
	for i := range w.Things.List {
		t, figure := &w.Things.List[i], &w.Level.Things[i]
		if !t.Present() {
			continue
		}
		for _, part := range w.Level.Models[figure.Model].Parts {
			part.Center = t.Position.Add(t.Rotation.Apply(part.Center.Scale(figure.Scale).Sub(figure.Center).Scale(t.Scale)))
			part.Size = part.Size.Scale(figure.Scale * t.Scale)
			for axis := range part.Axes {
				part.Axes[axis] = t.Rotation.Apply(part.Axes[axis])
			}
			if w.explodePart(&part); w.Debris.Count() > chunkLimit {
				break // one piece each will do
			}
		}
	}
}

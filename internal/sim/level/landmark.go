package level

import "slices"

// noteLandmark takes the parts of a prop's model, from the first, as a landmark if they are tall, compact and much
// worked. It takes the place of those that its own models made.
func (b *builder) noteLandmark(firstPart, firstLandmark int) {
	const fewestParts, lowest, flattest = 30, 14, 1.8 // the last as its width over its height
	parts := b.level.Parts[firstPart:]
	if len(parts) < fewestParts || !slices.ContainsFunc(parts, func(p Part) bool { return p.Group == 0 && p.Mover == 0 }) {
		return
	}
	var all Bounds
	for _, part := range parts {
		all = all.with(part)
	}
	if size := all.Size(); size.Y >= lowest && max(size.X, size.Z)/size.Y < flattest {
		b.level.Landmarks = append(b.level.Landmarks[:firstLandmark], all)
	}
}

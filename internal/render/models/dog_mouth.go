package models

// Mouth returns the frame, at no scale, in which he holds a thing between his teeth.
func (d *Dog) Mouth(at Frame) Frame {
	var bones DogBones
	d.Pose(at, &bones)
	head := bones[boneHead]
	forward := head.Z.Unit()
	left := cross(head.Y, forward).Unit()
	return Frame{left, cross(forward, left), forward, head.Place(xyz(0, 1.95, 1.75))}
}

package settings

import "reflect"

// Follow makes in s the changes that lead from before to after, and no others. So two copies of the game that each
// change a setting do not undo each other.
func (s *Settings) Follow(before, after Settings) {
	target, from, to := reflect.ValueOf(s).Elem(), reflect.ValueOf(before), reflect.ValueOf(after)
	for i := range target.NumField() {
		switch field := target.Field(i); field.Type() {
		case reflect.TypeFor[Bindings]():
			for action := range field.Len() {
				follow(field.Index(action), from.Field(i).Index(action), to.Field(i).Index(action))
			}
		case reflect.TypeFor[PadMappings]():
			s.PadMappings.merge(before.PadMappings, after.PadMappings)
		default:
			follow(field, from.Field(i), to.Field(i))
		}
	}
}

func follow(target, before, after reflect.Value) {
	if !before.Equal(after) {
		target.Set(after)
	}
}

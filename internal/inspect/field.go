package inspect

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"rudi-foodi/internal/userfile"
)

// Field picks one value out of a State, by the names that the JSON gives it.
type Field struct{ path []int } // a struct's field or a list's item, for each step down

// ParseField finds a field by a dotted name such as clones.list.0.x.
func ParseField(name string) (Field, error) {
	var field Field
	holder := reflect.TypeFor[State]()
	for part := range strings.SplitSeq(strings.TrimSpace(name), ".") {
		var err error
		if holder, err = field.descend(holder, part); err != nil {
			return Field{}, fmt.Errorf("%s: %w", name, err)
		}
	}
	if kind := holder.Kind(); kind == reflect.Struct || kind == reflect.Slice {
		return Field{}, fmt.Errorf("%s: this is a group of fields: name one of them", name)
	}
	return field, nil
}

func (f *Field) descend(holder reflect.Type, part string) (reflect.Type, error) {
	switch holder.Kind() {
	case reflect.Slice:
		item, err := strconv.Atoi(part)
		if err != nil || item < 0 {
			return nil, fmt.Errorf("%q is not the number of a list item", part)
		}
		f.path = append(f.path, item)
		return holder.Elem(), nil
	case reflect.Struct:
		var names []string
		var members []reflect.StructField
		for _, member := range reflect.VisibleFields(holder) {
			if name, _, _ := strings.Cut(member.Tag.Get("json"), ","); name != "" {
				names, members = append(names, name), append(members, member)
			}
		}
		i, err := userfile.Choose("field", part, names)
		if err != nil {
			return nil, err
		}
		f.path = append(f.path, members[i].Index...)
		if members[i].Type.Kind() == reflect.Pointer {
			return members[i].Type.Elem(), nil
		}
		return members[i].Type, nil
	}
	return nil, fmt.Errorf("there is no field %q inside a plain value", part)
}

// Text returns the field's value as a trace prints it, or nothing if the state has no such item now.
func (f Field) Text(state *State) string {
	value := reflect.ValueOf(state)
	for _, step := range f.path {
		switch value = reflect.Indirect(value); {
		case value.Kind() == reflect.Struct:
			value = value.Field(step)
		case value.IsValid() && step < value.Len():
			value = value.Index(step)
		default:
			return ""
		}
	}
	if value.CanFloat() {
		return strconv.FormatFloat(value.Float(), 'f', 6, 64)
	}
	return fmt.Sprint(value)
}

package settings

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/userfile"
)

// mostBadLines is how many lines that are not TOML a file may have before it counts as damaged.
const mostBadLines = 8

// assignment matches a line that tries to set something, whether it succeeds or not.
var assignment = regexp.MustCompile(`(?m)^[\w \t."'-]+=`)

// File is what a settings file says.
type File struct {
	Settings Settings
	Newer    bool    // a later version of the game wrote it
	Mistakes []error // each names a line or a setting that was left out

	namedKeys, namedButtons [Actions]bool // the actions that it binds
}

// Parse reads a settings file over defaults. A mistake costs only its own setting. The error is for a damaged file:
// one that does not look like settings at all.
func Parse(data []byte, defaults Settings) (File, error) {
	file := File{Settings: defaults}
	text, err := userfile.Text(data)
	if err != nil {
		return file, err
	}
	values, err := file.decode(text)
	if err != nil {
		return file, err
	}
	file.Settings.AutoFollow = false // it is on only for new players, whose file says so
	for _, key := range slices.Sorted(maps.Keys(values)) {
		file.note(file.apply(key, values[key]))
	}
	file.Settings.Keys.fitAddedActions(file.namedKeys, spareKeys)
	file.Settings.Pad.fitAddedActions(file.namedButtons, spareButtons)
	if len(file.Mistakes) > 0 && !assignment.MatchString(text) {
		return file, file.Mistakes[0]
	}
	return file, nil
}

func (f *File) note(mistake error) {
	if mistake != nil {
		f.Mistakes = append(f.Mistakes, mistake)
	}
}

// decode drops the lines that TOML refuses, as a word without its quotes is the commonest bad value of all.
func (f *File) decode(text string) (map[string]any, error) {
	lines := strings.Split(text, "\n")
	for range mostBadLines + 1 {
		values, err := decodeLines(lines)
		syntax, ok := errors.AsType[userfile.Mistake](err)
		if !ok {
			return values, err
		}
		// An unclosed list is noticed only on a later line: the culprit is the first line after the longest good start.
		bad := min(max(syntax.Line, 1), len(lines)) - 1
		for tries := 0; tries < mostBadLines && bad > 0 && !isTOML(lines[:bad]); tries++ {
			bad--
		}
		written, _, _ := strings.Cut(lines[bad], " #")
		f.note(fmt.Errorf("line %d (%.40s): %.80s", bad+1, printable(written), printable(syntax.Message)))
		lines[bad] = ""
	}
	return nil, f.Mistakes[0]
}

func decodeLines(lines []string) (values map[string]any, err error) {
	_, err = userfile.Decode("settings", []byte(strings.Join(lines, "\n")), &values)
	return values, err
}

func isTOML(lines []string) bool {
	_, err := decodeLines(lines)
	return err == nil
}

func printable(text string) string {
	return strings.Map(func(r rune) rune { return max(r, ' ') }, strings.TrimSpace(text))
}

func (f *File) apply(key string, raw any) error {
	names := append(optionNames(), "version", keysTable, padTable, mappingsTable)
	i, err := userfile.Choose("setting", key, names)
	if err != nil {
		return err
	}
	switch names[i] {
	case "version":
		version, ok := number(raw)
		if f.Newer = ok && version > fileVersion; !ok {
			return fmt.Errorf("version: use %d", fileVersion)
		}
	case keysTable, padTable:
		return f.applyBindings(names[i], raw)
	case mappingsTable:
		return f.applyMappings(raw)
	default:
		return f.Settings.Set(names[i], raw)
	}
	return nil
}

func (f *File) applyBindings(table string, raw any) error {
	values, ok := raw.(map[string]any)
	if !ok {
		return fmt.Errorf("%s: use a table, [%[1]s]", table)
	}
	var names []string
	for action := range Actions {
		names = append(names, action.String())
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		action, err := userfile.Choose("action", key, names)
		if err == nil {
			err = f.bind(table == padTable, Action(action), values[key])
		} else if slices.ContainsFunc(Options[:], func(o Option) bool { return strings.EqualFold(o.Name, key) }) {
			err = errors.New("this setting must stand above the first [heading]")
		}
		if err != nil {
			f.note(fmt.Errorf("%s.%.40s: %w", table, printable(key), err))
		}
	}
	return nil
}

func (f *File) bind(pad bool, action Action, raw any) error {
	list, isList := raw.([]any)
	if !isList {
		list = []any{raw}
	}
	if len(list) > Slots {
		return fmt.Errorf("use at most %d controls", Slots)
	}
	if len(list) == 0 && action == Pause {
		return errors.New("pause needs a control, as it is the way to the menus")
	}
	var slots [Slots]input.Control
	for i, name := range list {
		control, err := controlNamed(fmt.Sprint(name), pad)
		if err != nil {
			return err
		}
		if !slices.Contains(slots[:], control) {
			slots[i] = control
		}
	}
	f.Settings.Bindings(pad)[action] = slots
	if pad {
		f.namedButtons[action] = true
	} else {
		f.namedKeys[action] = true
	}
	return nil
}

func controlNamed(name string, pad bool) (input.Control, error) {
	var controls []input.Control
	var names []string
	for control := range input.Controls {
		if control.Bindable() && control.OnPad() == pad {
			controls, names = append(controls, control), append(names, control.String())
		}
	}
	i, err := userfile.Choose("control", name, names)
	if err != nil {
		return input.NoControl, err
	}
	return controls[i], nil
}

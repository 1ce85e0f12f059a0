package settings

import (
	"fmt"
	"strconv"
	"strings"

	"rudi-foodi/internal/input"
)

// Version 2 added the automatic quality.
const fileVersion = 2

// The tables of the file that hold bindings and mappings.
const keysTable, padTable, mappingsTable = "keys", "pad", "pad_mappings"

// Format returns the text of a settings file that holds s and explains itself.
func Format(s Settings) []byte {
	text := []byte("# Rudi Foodi's settings. The game writes this file anew whenever a setting changes.\n")
	text = fmt.Appendf(text, "version = %d\n", fileVersion)
	for i, option := range Options {
		if i == 0 || option.Group != Options[i-1].Group {
			text = fmt.Appendf(text, "\n# %s\n", option.Group)
		}
		v := option.value(&s)
		text = fmt.Appendf(text, "%-28s # %s\n", option.Name+" = "+v.literal(), v.accepts())
	}
	text = fmt.Appendf(text, "\n# Up to %d controls an action. Keys go by position, and have the names that a US keyboard prints.\n", Slots)
	text = fmt.Appendf(text, "# The mouse's buttons count as keys, from %q to %q.\n", input.MouseLeft, input.Mouse5)
	text = appendBindings(text, keysTable, &s.Keys)
	text = appendBindings(append(text, '\n'), padTable, &s.Pad)
	return appendMappings(text, s.PadMappings)
}

func appendBindings(text []byte, table string, bindings *Bindings) []byte {
	text = fmt.Appendf(text, "[%s]\n", table)
	for action := range Actions {
		var names []string
		for _, control := range bindings[action] {
			if control != input.NoControl {
				names = append(names, strconv.Quote(control.String()))
			}
		}
		text = fmt.Appendf(text, "%s = [%s]\n", action, strings.Join(names, ", "))
	}
	return text
}

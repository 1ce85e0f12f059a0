package devices

import (
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/keymap"
)

func (d *Devices) onKey(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	meaning := keymap.Meaning(key, scancode)
	if key == glfw.KeyUnknown {
		key = meaning
	}
	if key == glfw.KeyUnknown {
		return
	}
	position := input.Control(key)
	switch action {
	case glfw.Release:
		d.key(position, false)
	case glfw.Repeat:
		if d.keys.down[position] { // or its press was a shortcut
			d.key(position, true)
		}
	case glfw.Press:
		// GLFW does not say when the layout changes, but the first key after that has a new name.
		if key < glfw.KeyEscape && localName(key) != d.device.Layout[key] {
			d.readLayout()
		}
		d.meanings[position] = input.Control(meaning)
		if !d.runShortcut(meaning, mods) {
			d.key(position, true)
		}
	}
}

// runShortcut reports whether a press was a shortcut, and so is no key of the game's.
func (d *Devices) runShortcut(key glfw.Key, mods glfw.ModifierKey) bool {
	if name := d.device.Layout[key]; len(name) == 1 {
		key = glfw.Key(name[0]) // Ctrl+V is wherever the layout has its V
	}
	switch shortcut := shortcutOf(key, mods, runtime.GOOS); {
	case shortcut == fullscreenShortcut:
		d.next.Fullscreen = true
	case shortcut == pasteShortcut && d.TextEntry:
		d.paste(glfw.GetClipboardString())
	default:
		return false
	}
	return true
}

func (d *Devices) readLayout() {
	var layout input.Layout
	for key := glfw.KeyApostrophe; key <= glfw.KeyWorld2; key++ {
		layout[key] = localName(key)
	}
	if runtime.GOOS == "darwin" {
		layout[glfw.KeyLeftAlt], layout[glfw.KeyRightAlt] = "Option", "Right Option"
		layout[glfw.KeyLeftSuper], layout[glfw.KeyRightSuper] = "Command", "Right Command"
	}
	d.device.Layout = &layout
}

// localName returns what the keyboard prints on a key, if that is in the Latin script, which is all that the font has.
// Keyboards for other scripts print the US letters as well.
func localName(key glfw.Key) string {
	// GetKeyName panics on a key that the keyboard lacks.
	if input.Control(key).String() == "" || glfw.GetKeyScancode(key) < 0 {
		return ""
	}
	name := strings.ToUpper(glfw.GetKeyName(key, 0))
	if first, _ := utf8.DecodeRuneInString(name); !unicode.In(first, unicode.Latin, unicode.Common) {
		return ""
	}
	return strings.TrimSpace(name)
}

package devices

import "github.com/go-gl/glfw/v3.3/glfw"

// shortcut is what a key means together with modifiers.
type shortcut uint8

const (
	noShortcut shortcut = iota
	fullscreenShortcut
	pasteShortcut
)

// shortcutOf follows the conventions of a system, named as in runtime.GOOS. A letter is the one that the key prints.
func shortcutOf(key glfw.Key, mods glfw.ModifierKey, system string) shortcut {
	mac, command := system == "darwin", glfw.ModControl
	if mac {
		command = glfw.ModSuper
	}
	switch {
	case (key == glfw.KeyEnter || key == glfw.KeyKPEnter) && mods&glfw.ModAlt != 0:
		return fullscreenShortcut
	case key == glfw.KeyF && mods == command && mac: // where F11 shows the desktop
		return fullscreenShortcut
	case key == glfw.KeyV && mods&^glfw.ModShift == command: // not with Alt: Windows reports AltGr as Ctrl and Alt
		return pasteShortcut
	case key == glfw.KeyInsert && mods == glfw.ModShift:
		return pasteShortcut
	}
	return noShortcut
}

// Package keymap tells what the desktop has remapped a key to, such as Caps Lock to Esc.
//
// GLFW names keys by their position, and on X11 that ignores the player's XKB options and xmodmap. Windows and macOS
// remap keys before GLFW sees them.
package keymap

import "github.com/go-gl/glfw/v3.3/glfw"

// Meaning returns the key that a key event stands for on this desktop. That is the key itself unless it has been made
// into one that types nothing. Call it on the main thread.
func Meaning(key glfw.Key, scancode int) glfw.Key {
	if meaning, ok := lookUp(scancode); ok {
		return meaning
	}
	return key
}

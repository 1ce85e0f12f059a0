//go:build !linux || wayland

package keymap

import "github.com/go-gl/glfw/v3.3/glfw"

func lookUp(int) (glfw.Key, bool) { return glfw.KeyUnknown, false }

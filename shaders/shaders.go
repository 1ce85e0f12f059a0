// Package shaders holds the game's GLSL. A program is a pair NAME.vert and NAME.frag, and `#include <NAME>` pastes
// include/NAME.glsl, once. Package gpu adds the version, 410 core, and the definitions: QUALITY is 0, 1 or 2 from low
// to high, and SHADOW is set while a vertex shader draws depth alone.
package shaders

import "embed"

// Files are the shaders and what they include.
//
//go:embed *.vert *.frag include/*.glsl
var Files embed.FS

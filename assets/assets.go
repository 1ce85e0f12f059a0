// Package assets holds the game's data files, built into the binary.
package assets

import "embed"

// Files holds the folders levels, models, pictures and tunes.
//
//go:embed levels models pictures tunes
var Files embed.FS

// Font is Quicksand Bold, under the licence in font/OFL.txt.
//
//go:embed font/Quicksand-Bold.ttf
var Font []byte

// Starter is the level that a player's new level begins as a copy of.
//
//go:embed starter.toml
var Starter []byte

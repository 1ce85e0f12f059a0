package mylevels

import (
	"bytes"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"

	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/portrait"
	"rudi-foodi/internal/userfile"
)

// album is the folder in which the levels' pictures are kept, or empty for none. It is only a cache: whatever cannot
// be read from it or written to it is painted again.
type album string

// illustrate gives each level of a pack its picture.
func (a album) illustrate(pack *levelpack.Pack, book *level.Book) *levelpack.Pack {
	for i := range pack.Levels {
		l := &pack.Levels[i]
		l.Picture = string(a.picture(l.ID.Edition+".jpg", book.LevelFor(rules.Adventure, l.Number)))
	}
	return pack
}

func (a album) picture(name string, l *level.Level) []byte {
	const largest, quality = 256 << 10, 88
	path := filepath.Join(string(a), name)
	if a != "" {
		kept, _ := userfile.Read(path, largest)
		if size, err := jpeg.DecodeConfig(bytes.NewReader(kept)); err == nil && size.Width == portrait.ViewWidth && size.Height == portrait.ViewHeight {
			if _, err := jpeg.Decode(bytes.NewReader(kept)); err == nil {
				return kept
			}
		}
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, portrait.View(l), &jpeg.Options{Quality: quality}) // a buffer takes every write
	if a != "" && os.MkdirAll(string(a), 0o755) == nil {
		_ = os.WriteFile(path, file.Bytes(), 0o644)
	}
	return file.Bytes()
}

// ownPicture matches the names that the album gives. It deletes no other file.
var ownPicture = regexp.MustCompile(`^[0-9a-f]{16}\.jpg$`)

// prune deletes the pictures of levels that have been edited or taken away.
func (a album) prune(listing *levelpack.Listing) {
	wanted := map[string]bool{}
	for _, pack := range listing.Packs {
		for _, l := range pack.Levels {
			wanted[l.ID.Edition+".jpg"] = true
		}
	}
	entries, _ := os.ReadDir(string(a))
	for _, entry := range entries {
		if name := entry.Name(); ownPicture.MatchString(name) && !wanted[name] {
			_ = os.Remove(filepath.Join(string(a), name))
		}
	}
}

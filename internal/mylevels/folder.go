// Package mylevels is the folder of a player's own levels: what is in it, their pictures, and how files get there.
// It adds files, and never changes or removes one.
package mylevels

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rudi-foodi/internal/mylevels/levelpack"
)

// Folder is a folder of levels and packs. Its methods wait for the disk, and are for one goroutine.
type Folder struct {
	dir      string // empty if there is none
	pictures album
	known    map[string]reading // by the file's name
}

// reading is a file as it was when it was last read.
type reading struct {
	stamp string
	pack  *levelpack.Pack
}

// In returns the folder of levels within the game's. With an empty path it has nothing, and takes nothing.
func In(gameFolder string) *Folder {
	if gameFolder == "" {
		return At("")
	}
	f := At(filepath.Join(gameFolder, "levels"))
	f.pictures = album(filepath.Join(gameFolder, "level-pictures"))
	return f
}

// At returns any folder as one of levels. It keeps its pictures nowhere.
func At(dir string) *Folder { return &Folder{dir: dir, known: map[string]reading{}} }

// Scan returns what the folder holds. It reads only the files that have changed, and before each of those asks
// whether to go on.
func (f *Folder) Scan(goOn func() bool) *levelpack.Listing {
	listing, known := &levelpack.Listing{Complete: true}, map[string]reading{}
	for _, name := range f.names() {
		path := filepath.Join(f.dir, name)
		found, stamp := f.known[name], stampOf(path)
		if found.stamp != stamp {
			if listing.Complete = listing.Complete && goOn(); listing.Complete {
				pack, book := levelpack.Load(path)
				found = reading{stamp, f.pictures.illustrate(pack, book)}
			}
		}
		if found.pack != nil {
			known[name], listing.Packs = found, append(listing.Packs, found.pack)
		}
	}
	f.known = known
	return listing
}

// names returns those of the levels and packs, in order.
func (f *Folder) names() (names []string) {
	entries, _ := os.ReadDir(f.dir) // there may be no folder yet
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(f.dir, entry.Name())) // the player may have linked a folder of his own here
		if levelpack.Listed(entry.Name(), err == nil && info.IsDir()) {
			names = append(names, entry.Name())
		}
	}
	slices.SortFunc(names, levelpack.CompareNames)
	return names
}

// stampOf tells one saving of a file, or of anything in a folder, from another. It is never empty.
func stampOf(path string) string {
	var stamp strings.Builder
	add := func(name string, info fs.FileInfo) {
		fmt.Fprintln(&stamp, name, info.Size(), info.Mode(), info.ModTime().UnixNano())
	}
	info, err := os.Stat(path)
	if err != nil {
		return err.Error()
	}
	if add("", info); info.IsDir() {
		_ = levelpack.Walk(path, add) // reading the pack reports it
	}
	return stamp.String()
}

// Package levelpack reads what players pass to each other: a level file, or a pack of them as a zip or a folder.
// A pack is read into memory and never unpacked, so no name in it is ever used as a path to write to.
package levelpack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/userfile"
)

// The limits on a pack. docs/sharing.md states them.
const (
	MaxSize       = 8 << 20   // bytes of the zip, which may hold pictures and notes too
	maxEntries    = 500       // files and folders of every kind
	maxFileSize   = 256 << 10 // bytes of one level or file of models
	maxText       = 1 << 20   // bytes of all of those together
	maxModelFiles = 16
	maxLevelFiles = level.Count + 1
)

// Files are the texts of a level or a pack, in the order of their names.
type Files struct {
	Models, Levels []level.Source
	Packed         bool // they come from a zip or a folder
}

// entry is a file or a folder in a pack, as the pack describes it.
type entry struct {
	name string // with slashes
	mode fs.FileMode
	size uint64
	open func() (io.ReadCloser, error)
}

// IsPack reports whether a path is that of a folder or a zip.
func IsPack(file string) bool {
	info, err := os.Stat(file)
	return err == nil && (info.IsDir() || hasEnding(file, ".zip"))
}

// Read returns the files at a path. Its errors, and the name of a lone level, start with the path's last part.
func Read(file string) (Files, error) {
	name := ShownName(file)
	info, err := os.Stat(file)
	if err == nil && info.IsDir() {
		return gather(name, folderEntries(file))
	}
	data, err := ReadFile(file)
	if err != nil {
		return Files{}, err
	}
	return Parse(name, data)
}

// ReadFile returns the bytes of an ordinary file that is no larger than a pack may be.
func ReadFile(file string) (data []byte, err error) {
	switch info, missing := os.Stat(file); {
	case missing != nil:
		err = missing
	case !info.Mode().IsRegular():
		err = errors.New("this is not an ordinary file")
	case info.Size() > MaxSize:
		err = fmt.Errorf("the file is larger than the limit of %d bytes", MaxSize)
	default:
		data, err = userfile.Read(file, MaxSize)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ShownName(file), withoutPath(err))
	}
	return data, nil
}

// Parse is Read for a file that is in memory.
func Parse(name string, data []byte) (Files, error) {
	if bytes.HasPrefix(data, []byte(zipMagic)) || hasEnding(name, ".zip") {
		return gather(name, zipEntries(data))
	}
	if !IsText(name) && bytes.IndexByte(data, 0) >= 0 {
		return Files{}, fmt.Errorf("%s: this is not a level, a pack of levels or a replay", name)
	}
	return Files{Levels: []level.Source{{Name: name, Text: data}}}, nil
}

// lister lists a pack's entries. It may stop once there are more than maxEntries.
type lister func() ([]entry, error)

func gather(pack string, list lister) (Files, error) {
	entries, err := list()
	if err == nil {
		entries, err = texts(entries)
	}
	var files Files
	if err == nil {
		files, err = readAll(entries)
	}
	if err != nil {
		return Files{}, fmt.Errorf("%s: %w", pack, withoutPath(err))
	}
	return files, nil
}

// texts picks the levels and models. It refuses a pack by what that says of itself, before any of it is read.
func texts(entries []entry) (wanted []entry, err error) {
	if len(entries) > maxEntries {
		return nil, fmt.Errorf("the pack has more than the limit of %d files and folders", maxEntries)
	}
	var total uint64
	for _, e := range entries {
		switch {
		case leadsOut(e.name):
			return nil, fmt.Errorf("%s leads out of the pack", printable(e.name))
		case isHidden(e.name) || e.mode.IsDir() || !IsText(e.name):
		case !e.mode.IsRegular():
			return nil, fmt.Errorf("%s is a link, and not a file", printable(e.name))
		case e.size > maxFileSize:
			return nil, fmt.Errorf("%s is larger than the limit of %d bytes", printable(e.name), maxFileSize)
		default:
			wanted, total = append(wanted, e), total+e.size
		}
	}
	switch {
	case total > maxText:
		return nil, fmt.Errorf("the pack's levels and models are larger than the limit of %d bytes together", maxText)
	case len(wanted) > maxLevelFiles+maxModelFiles:
		return nil, errTooMany
	}
	slices.SortStableFunc(wanted, func(a, b entry) int { return CompareNames(a.name, b.name) })
	return wanted, nil
}

var errTooMany = fmt.Errorf("the pack has more than the limit of %d levels, a home and %d files of models", level.Count, maxModelFiles)

func readAll(entries []entry) (Files, error) {
	files, top := Files{Packed: true}, sharedFolder(entries)
	for _, e := range entries {
		name := printable(strings.TrimPrefix(e.name, top))
		data, err := e.read()
		if err != nil {
			return files, fmt.Errorf("%s: %w", name, withoutPath(err))
		}
		if source := (level.Source{Name: name, Text: data}); holdsModels(source) {
			files.Models = append(files.Models, source)
		} else {
			files.Levels = append(files.Levels, source)
		}
	}
	switch {
	case len(files.Levels) == 0:
		return files, errors.New("the pack has no level in it: a level's name ends in .toml")
	case len(files.Levels) > maxLevelFiles || len(files.Models) > maxModelFiles:
		return files, errTooMany
	}
	return files, nil
}

// read stops at the size that the pack has stated, which is what the limits were held against.
func (e entry) read() ([]byte, error) {
	file, err := e.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(e.size)+1))
	if err != nil || uint64(len(data)) != e.size {
		return nil, errors.New("the file is damaged, or not of the size that the pack says")
	}
	return data, nil
}

// holdsModels reports whether a file has [models] and no name. One that cannot be parsed goes by its own name.
func holdsModels(source level.Source) bool {
	var top struct{ Name, Models *toml.Primitive }
	if _, err := userfile.Decode(source.Name, source.Text, &top); err != nil {
		return strings.HasPrefix(strings.ToLower(source.Name), "models")
	}
	return top.Models != nil && top.Name == nil
}

// sharedFolder returns the folder, with its slash, that holds all the entries. Zipping a folder makes one.
func sharedFolder(entries []entry) (folder string) {
	if len(entries) == 0 {
		return ""
	}
	folder, _ = path.Split(entries[0].name)
	for _, e := range entries {
		for !strings.HasPrefix(e.name, folder) {
			folder, _ = path.Split(folder[:len(folder)-1])
		}
	}
	return folder
}

func folderEntries(folder string) lister {
	return func() (entries []entry, err error) {
		err = Walk(folder, func(name string, info fs.FileInfo) {
			open := func() (io.ReadCloser, error) { return os.Open(filepath.Join(folder, name)) }
			entries = append(entries, entry{name, info.Mode(), uint64(info.Size()), open})
		})
		return entries, err
	}
}

// Walk visits what is in a folder and not hidden, up to one more than a pack may hold. It follows no link.
func Walk(folder string, visit func(name string, info fs.FileInfo)) error {
	count := 0
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, found fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case isHidden(name) && found.IsDir():
			return fs.SkipDir
		case isHidden(name):
			return nil
		case count > maxEntries:
			return fs.SkipAll
		}
		info, err := found.Info()
		if count++; err == nil {
			visit(name, info)
		}
		return err
	})
}

// withoutPath leaves out the player's folders, which the system's errors name.
func withoutPath(err error) error {
	if failed, ok := err.(*fs.PathError); ok { //nolint:errorlint // one that is wrapped has been given a name already
		return failed.Err
	}
	return err
}

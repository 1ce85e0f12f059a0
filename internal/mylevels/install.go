package mylevels

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rudi-foodi/assets"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/text"
)

var errNoFolder = text.Error(text.Mark("there is no folder to save in"))

// Install copies a level or a pack into the folder, if any of it can be played. A folder is copied as a zip.
func (f *Folder) Install(path string) levelpack.Arrival {
	if name, inside := f.holds(path); inside {
		pack, book := levelpack.Load(filepath.Join(f.dir, name))
		return levelpack.Arrival{Pack: f.pictures.illustrate(pack, book), Outcome: levelpack.AlreadyThere}
	}
	files, data, err := contentsOf(path)
	if err != nil {
		return levelpack.Arrival{Pack: levelpack.Refused(path, err)}
	}
	stem, ending := cmp.Or(strings.TrimLeft(levelpack.Stem(levelpack.ShownName(path)), "."), "level"), ".toml"
	if files.Packed {
		ending = ".zip"
	}
	pack, book := files.Expand(levelpack.ShownName(path))
	if book == nil {
		return levelpack.Arrival{Pack: pack}
	}
	name, outcome := f.twinOf(data), levelpack.AlreadyThere
	if name == "" {
		name, err = f.create(stem, ending, func(int) []byte { return data })
		if outcome = levelpack.Added; name != stem+ending {
			outcome = levelpack.AddedBeside
		}
	}
	if err != nil {
		pack.File = name // which no other file has
	} else if name != pack.File {
		pack, book = levelpack.Load(filepath.Join(f.dir, name))
	}
	return levelpack.Arrival{Pack: f.pictures.illustrate(pack, book), Outcome: outcome, Err: err}
}

// holds returns the name under which the folder lists the very file or folder at a path.
func (f *Folder) holds(path string) (name string, inside bool) {
	given, missing := os.Stat(path)
	for _, name := range f.names() {
		if own, err := os.Stat(filepath.Join(f.dir, name)); missing == nil && err == nil && os.SameFile(given, own) {
			return name, true
		}
	}
	return "", false
}

// contentsOf returns what is at a path, and the bytes to keep of it.
func contentsOf(path string) (files levelpack.Files, data []byte, err error) {
	if info, missing := os.Stat(path); missing == nil && info.IsDir() {
		if files, err = levelpack.Read(path); err == nil {
			data, err = files.Zip()
		}
	} else if data, err = levelpack.ReadFile(path); err == nil {
		files, err = levelpack.Parse(levelpack.ShownName(path), data)
	}
	return files, data, err
}

// twinOf returns the name of a file that has these bytes, if there is one.
func (f *Folder) twinOf(data []byte) string {
	for _, name := range f.names() {
		path := filepath.Join(f.dir, name)
		if info, err := os.Stat(path); err == nil && info.Size() == int64(len(data)) {
			if own, err := levelpack.ReadFile(path); err == nil && bytes.Equal(own, data) {
				return name
			}
		}
	}
	return ""
}

// New adds a copy of the starter level. Each further one has a number after its name.
func (f *Folder) New() levelpack.Arrival {
	const stem, nameLine = "my-level", `name = "My Level`
	name, err := f.create(stem, ".toml", func(nth int) []byte {
		if nth == 1 {
			return assets.Starter
		}
		return bytes.Replace(assets.Starter, []byte(nameLine), fmt.Appendf(nil, "%s %d", nameLine, nth), 1)
	})
	if err != nil {
		return levelpack.Arrival{Pack: &levelpack.Pack{File: name}, Err: err}
	}
	pack, book := levelpack.Load(filepath.Join(f.dir, name))
	return levelpack.Arrival{Pack: f.pictures.illustrate(pack, book), Outcome: levelpack.Created}
}

// create writes a file under the first name that is free: the plain one, and then with -2, -3 and so on. The system
// decides what is free, so that nothing is replaced, whatever its letter case and whoever else is writing.
func (f *Folder) create(stem, ending string, contents func(nth int) []byte) (name string, err error) {
	name = stem + ending
	if err := f.make(); err != nil {
		return name, err
	}
	for nth := 1; ; nth++ {
		path := filepath.Join(f.dir, name)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			name = fmt.Sprintf("%s-%d%s", stem, nth+1, ending)
			continue
		}
		if err == nil {
			_, err = file.Write(contents(nth))
			if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
				_ = os.Remove(path) // at worst it stays, and is listed as damaged
			}
		}
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
		return name, err
	}
}

func (f *Folder) make() error {
	if f.dir == "" {
		return errNoFolder
	}
	return os.MkdirAll(f.dir, 0o755)
}

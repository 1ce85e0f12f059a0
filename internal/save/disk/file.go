package disk

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/userfile"
)

// largestFile has room for every profile's longest bookmark, in bytes. Anything larger is not the game's.
const largestFile = 16 << 20

// mostNotices is how many of a file's mistakes are told, so that a foreign file does not bury the screen in notices.
const mostNotices = 8

var errNewer = text.Error(text.Mark("it is from a newer version of the game"))

// format is how a value is stored.
type format[T any] struct {
	decode func([]byte) (contents[T], error) // the error is for a damaged file
	encode func(T) ([]byte, error)
}

// contents is what a file was found to hold.
type contents[T any] struct {
	value    T
	data     []byte
	newer    bool    // never to be overwritten
	damaged  bool    // to be moved aside
	erased   bool    // a part of it is about to be, so it is to be copied
	mistakes []error // parts that were left out, which a rewrite would lose
}

// file is one stored value. It saves changes, not values: each is made again on what the disk holds at that moment, so
// that what another copy of the game has saved meanwhile is kept.
type file[T any] struct {
	format[T]
	location

	mutex   sync.Mutex
	known   T // what it held when it was last seen whole; stands in if it goes missing
	changes []func(*T)
	erasing bool // one of the changes throws something away
}

func (f *file[T]) read() (contents[T], error) {
	f.mutex.Lock()
	missing := contents[T]{value: f.known}
	f.mutex.Unlock()
	data, err := userfile.Read(f.path, largestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return missing, nil
	}
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return missing, err
	}
	var found contents[T]
	if err == nil {
		found, err = f.decode(data)
	}
	if err != nil {
		missing.damaged = true
		return missing, nil
	}
	found.data = data
	return found, nil
}

// load returns the stored value, or what stands in for it. It neither writes nor waits for the lock.
func (f *file[T]) load(notify func(string)) T {
	found, err := f.read()
	f.mutex.Lock()
	f.known = found.value
	f.mutex.Unlock()
	switch {
	case err != nil:
		notify(text.Get("Could not read %s: %s.", f.name(), text.Reason(cause(err))))
	case found.newer:
		notify(text.Get("%s is from a newer version of the game, and is left as it is.", f.name()))
	case found.damaged:
		f.change(func(*T) {})
	default:
		for _, mistake := range found.mistakes[:min(len(found.mistakes), mostNotices)] {
			notify(text.GetIn("a file and its mistake", "%s: %v", f.name(), mistake))
		}
	}
	return found.value
}

func (f *file[T]) change(change func(*T)) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.changes = append(f.changes, change)
}

// erase is change for one that throws something away. The file is copied before it is rewritten.
func (f *file[T]) erase(change func(*T)) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.changes, f.erasing = append(f.changes, change), true
}

func (f *file[T]) waiting() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return len(f.changes) > 0
}

// write saves the changes that wait. If it fails they go on waiting. The caller holds the folder's lock.
func (f *file[T]) write(notify func(string)) error {
	found, err := f.read()
	if err != nil {
		return err
	}
	if found.newer {
		return errNewer
	}
	f.mutex.Lock()
	changes := slices.Clone(f.changes)
	found.erased = f.erasing
	f.mutex.Unlock()
	for _, change := range changes {
		change(&found.value)
	}
	data, err := f.encode(found.value)
	if err == nil && !bytes.Equal(data, found.data) {
		if err = f.keepAside(found, notify); err == nil {
			err = replace(f.path, data)
		}
	}
	if err != nil {
		return err
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.known, f.changes = found.value, f.changes[len(changes):]
	f.erasing = f.erasing && len(f.changes) > 0
	return nil
}

// keepAside saves from a rewrite what the game could not read. A file with mere mistakes is copied, not moved, as it
// still holds the only good values if the rewrite fails.
func (f *file[T]) keepAside(found contents[T], notify func(string)) error {
	switch {
	case found.damaged:
		aside := unusedName(f.path, "damaged")
		if err := os.Rename(f.path, aside); err != nil {
			return err
		}
		notify(text.Get("%s was damaged. It is kept as %s.", f.name(), filepath.Base(aside)))
	case len(found.mistakes) > 0:
		return replace(unusedName(f.path, "edited"), found.data)
	case found.erased && found.data != nil:
		return replace(unusedName(f.path, "erased"), found.data)
	}
	return nil
}

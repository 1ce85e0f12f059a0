package disk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/text"
)

// A write holds the lock for milliseconds, so a copy of the game that holds it for lockPatience has been stopped.
const lockPatience, lockRetry = 5 * time.Second, 5 * time.Millisecond

const (
	settingsName  = "settings.toml"
	progressName  = "progress.json"
	recordsName   = "records.json"
	replaysFolder = "replays"
	lockName      = ".lock"
	partialName   = ".rudi-foodi.partial"
)

func ghostName(level int) string { return fmt.Sprintf("ghosts/level-%02d.json", level) }

// Dir returns the player's folder. It is empty, with the reason, where the system names none.
func Dir() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "rudi-foodi"), nil
}

// Files returns the paths in dir that the game may read, whether or not they exist yet.
func Files(dir string) (paths []string) {
	if dir == "" {
		return nil
	}
	for _, name := range []string{settingsName, progressName, recordsName, MappingsFile} {
		paths = append(paths, filepath.Join(dir, name))
	}
	for level := range save.Levels {
		paths = append(paths, filepath.Join(dir, ghostName(level+1)))
	}
	replays, _ := os.ReadDir(filepath.Join(dir, replaysFolder)) // there may be none
	for _, entry := range replays {
		paths = append(paths, filepath.Join(dir, replaysFolder, entry.Name()))
	}
	return paths
}

// location is where one of the folder's files is.
type location struct {
	base string
	path string // empty if there is no folder: no file is found there
}

func locationIn(dir, name string) location {
	if dir == "" {
		return location{base: filepath.Base(name)}
	}
	return location{filepath.Base(name), filepath.Join(dir, name)}
}

func (p location) name() string { return p.base }

func (p location) failure(reason string) string {
	return text.Get("Could not save %s: %s.", p.base, reason)
}

// lock keeps other copies of the game from writing in dir. The system lets go of it if this one is killed.
func lock(dir string) (*flock.Flock, error) {
	if dir == "" {
		return nil, text.Error(text.Mark("there is no folder to save in"))
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	held := flock.New(filepath.Join(dir, lockName))
	_, err := held.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, text.Error(text.Mark("another copy of the game is holding the folder"))
	}
	return held, err
}

// replace puts data at path whole or not at all. The caller holds the lock, so one partial file serves a folder,
// and kills leave no pile of them.
func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	partial, err := os.Create(filepath.Join(filepath.Dir(path), partialName))
	if err != nil {
		return err
	}
	_, err = partial.Write(data)
	if err = errors.Join(err, partial.Sync(), partial.Close()); err == nil {
		err = atomic.ReplaceFile(partial.Name(), path)
	}
	if err != nil {
		_ = os.Remove(partial.Name()) // the next write truncates it anyway
	}
	return err
}

// unusedName returns the first path of the form "name-label-N.ext" beside path at which there is no file.
func unusedName(path, label string) string {
	extension := filepath.Ext(path)
	for n := 1; ; n++ {
		candidate := fmt.Sprintf("%s-%s-%d%s", strings.TrimSuffix(path, extension), label, n, extension)
		if _, err := os.Lstat(candidate); err != nil {
			return candidate
		}
	}
}

// cause returns an error's reason without its paths, which would not fit on the screen.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

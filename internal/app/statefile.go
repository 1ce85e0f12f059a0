package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"rudi-foodi/internal/platform/crash"
)

// stateEvery is how often the state file is replaced. A press replaces it at once.
const stateEvery = 200 * time.Millisecond

// StateFile is a file that outside scripts watch. It is written in the background.
type StateFile struct {
	latest  chan State
	done    chan error
	written time.Time
	presses int
}

// CreateStateFile checks that path can be replaced. The file appears with the first frame.
func CreateStateFile(path string) (*StateFile, error) {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	}
	probe, err := os.CreateTemp(filepath.Dir(path), "")
	if err != nil {
		return nil, fmt.Errorf("%s cannot be written: %w", path, errors.Unwrap(err))
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return nil, err
	}
	f := &StateFile{latest: make(chan State, 1), done: make(chan error)}
	crash.Go(func() {
		var err error // only the last counts: on Windows, a reader makes a replacement fail now and then
		for s := range f.latest {
			var data []byte
			if data, err = json.Marshal(s); err == nil {
				err = atomic.WriteFile(path, bytes.NewReader(append(data, '\n')))
			}
		}
		f.done <- err
	})
	return f, nil
}

// Close waits for the last write, and returns its error.
func (f *StateFile) Close() error {
	close(f.latest)
	return <-f.done
}

func (f *StateFile) due(now time.Time, presses int) bool {
	if now.Sub(f.written) < stateEvery && presses == f.presses {
		return false
	}
	f.written, f.presses = now, presses
	return true
}

// offer puts a value in a channel that holds one, in place of any that has not been taken. Only one goroutine may send.
func offer[T any](latest chan T, value T) {
	select {
	case <-latest:
	default:
	}
	latest <- value
}

package disk

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/text"
)

// job is something that may have changes to save.
type job interface {
	name() string
	failure(reason string) string // the notice for a failed write
	waiting() bool
	write(notify func(string)) error
}

// writer saves in the background, so that no frame waits for the disk. What fails is tried again with every later
// save, and at the end.
type writer struct {
	dir     string
	jobs    []job
	wake    chan struct{}
	done    chan error
	failing map[job]string // why each job failed last, so that the player is told once and not at every try

	mutex   sync.Mutex
	notices []string
}

func startWriter(dir string, jobs []job) *writer {
	w := &writer{dir: dir, jobs: jobs, wake: make(chan struct{}, 1), done: make(chan error), failing: map[job]string{}}
	crash.Go(func() {
		for range w.wake {
			_ = w.flush() // it has told the player
		}
		w.done <- w.flush()
	})
	return w
}

func (w *writer) wakeUp() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *writer) close() error {
	close(w.wake)
	return <-w.done
}

func (w *writer) flush() error {
	if !slices.ContainsFunc(w.jobs, job.waiting) {
		return nil
	}
	held, lockErr := lock(w.dir)
	if lockErr == nil {
		defer held.Close()
	}
	var failures []error
	for _, j := range w.jobs {
		if !j.waiting() {
			continue
		}
		err := lockErr
		if err == nil {
			err = j.write(w.notify)
		}
		if err == nil {
			delete(w.failing, j)
			continue
		}
		failures = append(failures, fmt.Errorf("could not save %s in %q: %w", j.name(), w.dir, cause(err)))
		if notice := j.failure(text.Reason(cause(err))); notice != w.failing[j] {
			w.failing[j] = notice
			w.notify(notice)
		}
	}
	return errors.Join(failures...)
}

func (w *writer) notify(notice string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.notices = append(w.notices, notice)
}

func (w *writer) takeNotices() []string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	notices := w.notices
	w.notices = nil
	return notices
}

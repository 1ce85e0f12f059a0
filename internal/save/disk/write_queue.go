package disk

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"sync"

	"rudi-foodi/internal/text"
)

// writeQueue is a folder of files that are written once and never changed.
type writeQueue struct {
	what   string       // in an error
	failed text.Message // takes the reason
	dir    string

	mutex sync.Mutex
	tasks []func() error
}

func (s *writeQueue) name() string { return s.what }

func (s *writeQueue) failure(reason string) string { return s.failed.Get(reason) }

func (s *writeQueue) add(task func() error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.tasks = append(s.tasks, task)
}

func (s *writeQueue) waiting() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.tasks) > 0
}

func (s *writeQueue) write(func(string)) error {
	for s.waiting() {
		s.mutex.Lock()
		task := s.tasks[0]
		s.mutex.Unlock()
		if err := task(); err != nil {
			return err
		}
		s.mutex.Lock()
		s.tasks[0], s.tasks = nil, s.tasks[1:]
		s.mutex.Unlock()
	}
	return nil
}

// KeepScreenshot saves a picture under a new name, and says so in a notice.
func (s *Store) KeepScreenshot(picture image.Image) {
	s.pictures.add(func() error {
		var data bytes.Buffer
		if err := png.Encode(&data, picture); err != nil {
			return err
		}
		path := unusedName(filepath.Join(s.pictures.dir, "rudi-foodi.png"), "shot")
		if err := replace(path, data.Bytes()); err != nil {
			return err
		}
		s.Notify(text.Get("Saved %s", path))
		return nil
	})
	s.writer.wakeUp()
}

package app

import (
	"os"
	"time"

	"rudi-foodi/internal/sim/level"
)

const pollEvery = 100 * time.Millisecond

// stamp tells one saving of a file from another. A file that is absent has the zero stamp.
type stamp struct{ modified, size int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.ModTime().UnixNano(), info.Size()}
}

// LevelFile is a level that its maker may be editing while playing it.
type LevelFile struct {
	Book *level.Book

	path         string
	loaded, seen stamp
}

// LoadLevelFile reads a level for the first time.
func LoadLevelFile(path string) (*LevelFile, error) {
	now := stampOf(path)
	book, err := level.Load(path)
	return &LevelFile{Book: book, path: path, loaded: now, seen: now}, err
}

// poll returns the level if it has been saved anew, and otherwise nil. It waits until the file is the same on two
// polls, as an editor may save in several steps.
func (f *LevelFile) poll() (*level.Book, error) {
	before := f.seen
	f.seen = stampOf(f.path)
	if f.seen != before || f.seen == f.loaded {
		return nil, nil
	}
	f.loaded = f.seen
	return level.Load(f.path)
}

// saving is what came of reading the file again: a level, or its mistakes.
type saving struct {
	book     *level.Book
	mistakes error
}

// watch leaves the latest saving in a channel that holds one.
func (f *LevelFile) watch(savings chan saving, stop <-chan struct{}) {
	for polls := time.Tick(pollEvery); ; {
		select {
		case <-stop:
			return
		case <-polls:
		}
		if book, err := f.poll(); book != nil || err != nil {
			offer(savings, saving{book, err})
		}
	}
}

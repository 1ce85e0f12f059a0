package mylevels

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/platform/crash"
)

// scanEvery is how often the folder is looked at while somebody asks what is in it. A long scan hands out what it has
// as often.
const scanEvery = 250 * time.Millisecond

// Watcher does a Folder's work in the background, so that no frame waits for it. It is a game.LevelFolder.
type Watcher struct {
	folder *Folder
	show   func(dir string) error

	listing atomic.Pointer[levelpack.Listing]
	wake    chan struct{}
	done    chan struct{}

	mutex    sync.Mutex
	jobs     []func() levelpack.Arrival
	arrivals []levelpack.Arrival
	closed   bool
}

// Watch starts reading a folder. It calls show to open that in the desktop's file manager.
func Watch(folder *Folder, show func(dir string) error) *Watcher {
	w := &Watcher{folder: folder, show: show, wake: make(chan struct{}, 1), done: make(chan struct{})}
	w.listing.Store(&levelpack.Listing{})
	w.wakeUp()
	crash.Go(w.work)
	return w
}

// Listing returns what the folder held a moment ago, and has it looked at again. The pointer changes only when that does.
func (w *Watcher) Listing() *levelpack.Listing {
	w.wakeUp()
	return w.listing.Load()
}

// Install starts to add the level or the pack at a path.
func (w *Watcher) Install(path string) {
	w.add(func() levelpack.Arrival { return w.folder.Install(path) })
}

// New starts to add a copy of the starter level.
func (w *Watcher) New() { w.add(w.folder.New) }

// Arrivals returns what became of the files that were added, once each. The Listing has them by then.
func (w *Watcher) Arrivals() (arrivals []levelpack.Arrival) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	arrivals, w.arrivals = w.arrivals, nil
	return arrivals
}

// Show opens the folder in the desktop's file manager, and returns its path.
func (w *Watcher) Show() (dir string, err error) {
	if err = w.folder.make(); err == nil {
		err = w.show(w.folder.dir)
	}
	return w.folder.dir, err
}

// Close waits for the files that are being added.
func (w *Watcher) Close() {
	w.mutex.Lock()
	w.closed = true
	w.mutex.Unlock()
	w.wakeUp()
	<-w.done
}

func (w *Watcher) add(job func() levelpack.Arrival) {
	w.mutex.Lock()
	w.jobs = append(w.jobs, job)
	w.mutex.Unlock()
	w.wakeUp()
}

func (w *Watcher) wakeUp() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *Watcher) work() {
	defer close(w.done)
	for range w.wake {
		w.mutex.Lock()
		jobs, closed := w.jobs, w.closed
		w.jobs = nil
		w.mutex.Unlock()
		var arrivals []levelpack.Arrival
		for _, job := range jobs {
			arrivals = append(arrivals, job())
		}
		if closed {
			return
		}
		complete := w.scan(len(arrivals) > 0)
		w.mutex.Lock()
		w.arrivals = append(w.arrivals, arrivals...)
		w.mutex.Unlock()
		if complete {
			time.Sleep(scanEvery)
		} else {
			w.wakeUp()
		}
	}
}

// scan reads the whole folder, or else as much as it can in a moment, and reports whether that was all.
func (w *Watcher) scan(whole bool) (complete bool) {
	began, files := time.Now(), 0
	listing := w.folder.Scan(func() bool {
		files++
		return whole || files == 1 || time.Since(began) < scanEvery
	})
	if before := w.listing.Load(); before.Complete != listing.Complete || !slices.Equal(before.Packs, listing.Packs) {
		if listing.Complete {
			w.folder.pictures.prune(listing)
		}
		w.listing.Store(listing)
	}
	return listing.Complete
}

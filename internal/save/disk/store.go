// Package disk keeps settings, progress, records, ghosts, replays and screenshots in a folder, and loses none of them
// to a kill, a full disk, a damaged file or a second copy of the game.
package disk

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// Store is a save.Keeper that keeps files. It answers from memory and writes in the background.
// Its methods are for one goroutine.
type Store struct {
	*save.Memory
	writer *writer

	settings *file[settings.Settings]
	progress *file[save.Profiles]
	records  *recordsFile
	ghosts   [save.Levels]*file[save.Track]
	replays  *writeQueue
	pictures *writeQueue
	mappings location
	lastRun  []byte // the replay of the run that ended last
}

// Open loads what dir holds, with defaults for the settings that it does not. Whatever state the folder is in, the
// game can start: trouble comes out of Notices. With an empty dir it reads nothing, and every save fails.
func Open(dir string, defaults settings.Settings) *Store {
	s := &Store{
		settings: &file[settings.Settings]{format: settingsFormat(defaults), location: locationIn(dir, settingsName), known: defaults},
		progress: &file[save.Profiles]{format: progressFormat, location: locationIn(dir, progressName)},
		records:  &recordsFile{file: file[save.Records]{format: recordsFormat, location: locationIn(dir, recordsName)}},
		replays:  &writeQueue{what: "the replay", failed: text.Mark("Could not save the replay: %s."), dir: filepath.Join(dir, replaysFolder)},
		pictures: &writeQueue{what: "the screenshot", failed: text.Mark("Could not save the screenshot: %s."), dir: filepath.Join(dir, "screenshots")},
		mappings: locationIn(dir, MappingsFile),
	}
	s.records.replays = s.replays.dir
	jobs := []job{s.settings, s.progress, s.replays, s.records, s.pictures} // a replay is written before its record
	for i := range s.ghosts {
		s.ghosts[i] = &file[save.Track]{format: ghostFormat, location: locationIn(dir, ghostName(i+1))}
		jobs = append(jobs, s.ghosts[i])
	}
	s.writer = startWriter(dir, jobs)
	s.Memory = save.NewMemory(s.settings.load(s.Notify), save.Progress{}, s.records.load(s.Notify))
	s.SetProfiles(s.progress.load(s.Notify))
	if _, err := os.Lstat(s.settings.path); err != nil && dir != "" {
		s.settings.change(func(*settings.Settings) {}) // a first start leaves a file to edit
	}
	s.writer.wakeUp()
	return s
}

// Close waits for what is still to be written. Its error says what could not be.
func (s *Store) Close() error { return s.writer.close() }

// Notify adds a sentence to the notices. Any goroutine may call it.
func (s *Store) Notify(notice string) { s.writer.notify(notice) }

// Notices implements save.Keeper.
func (s *Store) Notices() []string { return s.writer.takeNotices() }

// SetSettings implements save.Keeper.
func (s *Store) SetSettings(after settings.Settings) {
	if before := s.Settings(); before != after {
		s.Memory.SetSettings(after)
		s.settings.change(func(stored *settings.Settings) { stored.Follow(before, after) })
		s.writer.wakeUp()
	}
}

// ChooseProfile implements save.Keeper.
func (s *Store) ChooseProfile(profile int) {
	s.Memory.ChooseProfile(profile)
	s.progress.change(func(stored *save.Profiles) { stored.Current = profile })
	s.writer.wakeUp()
}

// EraseProfile implements save.Keeper. It leaves a copy of the file as it was, for the day that this is regretted.
func (s *Store) EraseProfile(profile int) {
	s.Memory.EraseProfile(profile)
	s.progress.erase(func(stored *save.Profiles) { stored.All[profile] = save.Progress{} })
	s.writer.wakeUp()
}

// Change implements save.Keeper.
func (s *Store) Change(change func(*save.Progress)) {
	s.Memory.Change(change)
	s.storeProgress(change)
}

// storeProgress has a change made to the stored progress of the profile that is current now.
func (s *Store) storeProgress(change func(*save.Progress)) {
	profile := s.Profiles().Current
	s.progress.change(func(stored *save.Profiles) { change(&stored.All[profile]) })
	s.writer.wakeUp()
}

// SetCheckpoint implements save.Keeper. It does not clear a checkpoint that another copy of the game has saved since.
func (s *Store) SetCheckpoint(setup *scene.Setup) {
	before := s.Progress().Checkpoint
	s.Memory.SetCheckpoint(setup)
	after := s.Progress().Checkpoint
	s.storeProgress(func(stored *save.Progress) {
		if after != nil || reflect.DeepEqual(packCheckpoint(stored.Checkpoint), packCheckpoint(before)) {
			stored.Checkpoint = after
		}
	})
}

// Reach implements save.Keeper.
func (s *Store) Reach(level int) { s.Change(func(p *save.Progress) { p.Reach(level) }) }

// FinishLevel implements save.Keeper.
func (s *Store) FinishLevel(level, ticks int, track save.Track) {
	s.Memory.FinishLevel(level, ticks, track)
	s.storeProgress(func(stored *save.Progress) { stored.Finish(level, ticks) })
	if save.IsLevel(level) && track.Beats(save.Track{}) {
		track.Poses = slices.Clone(track.Poses) // the caller may go on using them
		s.ghosts[level-1].change(func(stored *save.Track) {
			if track.Beats(*stored) {
				*stored = track
			}
		})
	}
	s.writer.wakeUp()
}

// Ghost implements save.Keeper. It reads a file, so it is for the start of a level and not for every frame.
func (s *Store) Ghost(level int) save.Track {
	fresh := s.Memory.Ghost(level)
	if !save.IsLevel(level) {
		return fresh
	}
	stored := s.ghosts[level-1].load(s.Notify)
	s.writer.wakeUp()
	if fresh.Beats(stored) {
		return fresh
	}
	return stored
}

package disk

import (
	"os"
	"path/filepath"
	"slices"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// AddRecord implements save.Keeper.
func (s *Store) AddRecord(record save.Record) {
	record.Replay = ""
	if data := s.lastRun; data != nil {
		s.lastRun, record.Replay = nil, replayName(recordPrefix, data)
		s.replays.add(func() error { return replace(s.ReplayPath(record.Replay), data) })
	}
	s.Memory.AddRecord(record)
	s.records.change(func(stored *save.Records) { s.records.dropped = append(s.records.dropped, stored.Add(record)...) })
	s.writer.wakeUp()
}

// Sign implements save.Keeper.
func (s *Store) Sign(name string) {
	record := s.Latest()
	s.Memory.Sign(name)
	s.records.change(func(stored *save.Records) { stored.Rename(record, name) })
	s.writer.wakeUp()
}

// recordsFile is the records, which take their replays with them when they lose their place.
type recordsFile struct {
	file[save.Records]
	replays string        // the folder
	dropped []save.Record // by the changes of the write in progress
}

func (r *recordsFile) write(notify func(string)) error {
	r.dropped = nil
	if err := r.file.write(notify); err != nil {
		return err
	}
	r.mutex.Lock()
	kept := r.known.All
	r.mutex.Unlock()
	for _, gone := range r.dropped {
		if gone.Replay != "" && !slices.ContainsFunc(kept, func(k save.Record) bool { return k.Replay == gone.Replay }) {
			_ = os.Remove(filepath.Join(r.replays, gone.Replay)) // at worst a spare file stays
		}
	}
	return nil
}

// Version 2 added each record's rules and their revision.
var recordsFormat = jsonFormat(2, packRecords, unpackRecords)

type storedRecords struct {
	LastName string         `json:"last_name"`
	Records  []storedRecord `json:"records"`
}

type storedRecord struct {
	Name       string           `json:"name"`
	Ticks      int              `json:"ticks"`
	Rules      rules.Set        `json:"rules"`
	Revision   rules.Revision   `json:"revision"`
	Difficulty storedDifficulty `json:"difficulty"`
	Meteor     bool             `json:"meteor,omitempty"`
	Together   bool             `json:"together,omitempty"`
	Slowed     bool             `json:"slowed,omitempty"`
	Replay     string           `json:"replay,omitempty"`
}

func packRecords(records save.Records) storedRecords {
	stored := storedRecords{LastName: records.LastName}
	for _, r := range records.All {
		stored.Records = append(stored.Records, storedRecord{
			r.Name, r.Ticks, r.Set, r.Revision, storedDifficulty(r.Difficulty), r.Meteor, r.Together, r.Slowed, r.Replay,
		})
	}
	return stored
}

func unpackRecords(stored storedRecords) (save.Records, error) {
	var records save.Records
	for _, r := range stored.Records {
		if r.Ticks == 0 || !areCounts(r.Ticks, int(r.Revision)) || r.Replay != "" && !ownReplay.MatchString(r.Replay) {
			return records, errImpossible
		}
		board := save.Board{Set: r.Rules, Difficulty: scene.Difficulty(r.Difficulty), Meteor: r.Meteor, Together: r.Together}
		record := save.Record{Board: board, Revision: max(r.Revision, rules.First), Name: r.Name, Ticks: r.Ticks, Slowed: r.Slowed, Replay: r.Replay}
		if records.Add(record) != nil {
			return records, errImpossible
		}
	}
	records.LastName = save.CleanName(stored.LastName)
	return records, nil
}

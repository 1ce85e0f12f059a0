// Package save describes what the game remembers between one start and the next, apart from the files that hold it.
package save

import (
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

// Keeper is how the game loads and saves. No call waits for a write, and none fails: what went wrong is in Notices.
type Keeper interface {
	Settings() settings.Settings
	SetSettings(settings.Settings)

	// Profiles returns a copy.
	Profiles() Profiles
	// ChooseProfile says whose progress the calls that follow are about.
	ChooseProfile(profile int)
	// EraseProfile gives a profile a fresh start.
	EraseProfile(profile int)

	// Progress returns a copy of the current profile's.
	Progress() Progress
	// Change alters it. The function may be called again, later and on another goroutine, for what is stored by then.
	Change(func(*Progress))
	// SetCheckpoint keeps a copy of where Continue starts. Nil clears it.
	SetCheckpoint(*scene.Setup)
	// Reach opens the levels up to this one.
	Reach(level int)
	// FinishLevel keeps a time, and the track if it has poses, unless the level has been finished faster.
	FinishLevel(level, ticks int, track Track)
	// Ghost returns the fastest track kept for a level. It has no poses if there is none.
	Ghost(level int) Track

	// Records returns a value that later calls leave as it is.
	Records() Records
	// AddRecord ranks the run that has just ended, and gives it that run's replay if one was kept.
	AddRecord(Record)
	// Sign renames the record that was added last.
	Sign(name string)

	// Notices returns the sentences that the player has yet to be told, once each.
	Notices() []string
}

// Memory is a Keeper that forgets everything when the program ends.
type Memory struct {
	settings settings.Settings
	profiles Profiles
	records  Records
	ghosts   [Levels]Track
	latest   Record
}

// NewMemory returns a Memory that starts with these values. The progress is the first profile's.
func NewMemory(s settings.Settings, progress Progress, records Records) *Memory {
	return &Memory{settings: s, profiles: Profiles{All: [ProfileCount]Progress{progress}}, records: records}
}

// Settings implements Keeper.
func (m *Memory) Settings() settings.Settings { return m.settings }

// SetSettings implements Keeper.
func (m *Memory) SetSettings(s settings.Settings) { m.settings = s }

// SetProfiles replaces everybody's progress.
func (m *Memory) SetProfiles(profiles Profiles) { m.profiles = profiles }

// Profiles implements Keeper.
func (m *Memory) Profiles() Profiles { return m.profiles }

// ChooseProfile implements Keeper.
func (m *Memory) ChooseProfile(profile int) { m.profiles.Current = profile }

// EraseProfile implements Keeper.
func (m *Memory) EraseProfile(profile int) { m.profiles.All[profile] = Progress{} }

func (m *Memory) progress() *Progress { return &m.profiles.All[m.profiles.Current] }

// Progress implements Keeper.
func (m *Memory) Progress() Progress { return *m.progress() }

// Change implements Keeper.
func (m *Memory) Change(change func(*Progress)) { change(m.progress()) }

// SetCheckpoint implements Keeper.
func (m *Memory) SetCheckpoint(setup *scene.Setup) {
	m.progress().Checkpoint = nil
	if setup != nil {
		m.progress().Checkpoint = new(*setup)
	}
}

// Reach implements Keeper.
func (m *Memory) Reach(level int) { m.progress().Reach(level) }

// FinishLevel implements Keeper.
func (m *Memory) FinishLevel(level, ticks int, track Track) {
	m.progress().Finish(level, ticks)
	if IsLevel(level) && track.Beats(m.ghosts[level-1]) {
		m.ghosts[level-1] = track
	}
}

// Ghost implements Keeper.
func (m *Memory) Ghost(level int) Track {
	if !IsLevel(level) {
		return Track{}
	}
	return m.ghosts[level-1]
}

// Records implements Keeper.
func (m *Memory) Records() Records { return m.records }

// AddRecord implements Keeper.
func (m *Memory) AddRecord(record Record) {
	m.records.Add(record)
	m.latest = record
	m.latest.Name = m.records.LastName
}

// Latest returns the record that was added last.
func (m *Memory) Latest() Record { return m.latest }

// Sign implements Keeper.
func (m *Memory) Sign(name string) {
	m.records.Rename(m.latest, name)
	m.latest.Name = m.records.LastName
}

// Notices implements Keeper.
func (m *Memory) Notices() []string { return nil }

package disk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// recentReplays is how many of the latest runs keep their replay. Each record keeps its own copy besides, for as long
// as it has its place.
const recentReplays = 10

const recentPrefix, recordPrefix = "run-", "record-"

// ownReplay matches the names that the game gives. It deletes and opens no other file.
var ownReplay = regexp.MustCompile(`^(` + recentPrefix + `|` + recordPrefix + `)[0-9a-f]{12}\.replay$`)

func replayName(prefix string, data []byte) string {
	digest := sha256.Sum256(data)
	return fmt.Sprintf("%s%.6x.replay", prefix, digest[:])
}

// KeepReplay saves the replay of a run that has just ended, which the next AddRecord also gives to its record.
// Nil stands for a run without one.
func (s *Store) KeepReplay(data []byte) {
	s.lastRun = data
	if data == nil {
		return
	}
	s.replays.add(func() error {
		name := replayName(recentPrefix, data)
		if err := replace(filepath.Join(s.replays.dir, name), data); err != nil {
			return err
		}
		_ = pruneRecent(s.replays.dir, name) // at worst a spare file stays, which must not hold up the next replay
		return nil
	})
	s.writer.wakeUp()
}

// ReplayPath returns where a record's replay is.
func (s *Store) ReplayPath(name string) string { return filepath.Join(s.replays.dir, name) }

// pruneRecent deletes the oldest runs. The newest is named, as the clock may have been put back.
func pruneRecent(dir, newest string) error {
	entries, err := os.ReadDir(dir)
	var older []fs.FileInfo
	for _, entry := range entries {
		name := entry.Name()
		if info, err := entry.Info(); err == nil && name != newest && strings.HasPrefix(name, recentPrefix) && ownReplay.MatchString(name) {
			older = append(older, info)
		}
	}
	slices.SortFunc(older, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range older[min(len(older), recentReplays-1):] {
		err = errors.Join(err, os.Remove(filepath.Join(dir, info.Name())))
	}
	return err
}

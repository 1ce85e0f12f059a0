package disk

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"rudi-foodi/internal/settings"
)

func aside(name, label string) string { return strings.Replace(name, ".", "-"+label+".", 1) }

func TestADamagedFileIsKeptAsideAndTheGameStarts(t *testing.T) {
	for _, name := range storedFiles {
		for how, damage := range map[string]func(string) string{
			"zeroed":    func(text string) string { return strings.Repeat("\x00", len(text)) },
			"foreign":   func(string) string { return `{"name": "something else"}` },
			"enormous":  func(text string) string { return text + strings.Repeat(" ", largestFile) },
			"cut short": func(text string) string { return text[:min(len(text)/2, strings.Index(text, "version")+4)] },
		} {
			t.Run(name+" "+how, func(t *testing.T) {
				dir := playedFolder(t)
				damaged := damage(read(dir, name))
				for _, label := range []string{"damaged-1", "damaged-2"} {
					write(t, filepath.Join(dir, name), damaged)
					s := open(dir)
					s.Ghost(3)
					mustClose(t, s)
					expectNotice(t, s.Notices(), "damaged", filepath.Base(aside(name, label)))
					if read(dir, aside(name, label)) != damaged {
						t.Errorf("%s is not kept as it was", label)
					}
				}
				got, want := reopened(t, dir), played(1)
				switch fresh := played(0); name {
				case "settings.toml":
					want.Settings = fresh.Settings
				case "progress.json":
					want.Progress = fresh.Progress
				case "records.json":
					want.Records = fresh.Records
				default:
					want.Ghost = fresh.Ghost
				}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("-want +got:\n%s", diff)
				}
			})
		}
	}
}

func TestImpossibleValuesCountAsDamage(t *testing.T) {
	for _, c := range []struct{ name, old, new string }{
		{"progress.json", `"reached":4`, `"reached":99`},
		{"progress.json", `"bonus":0.25`, `"bonus":1e300`},
		{"progress.json", `"level":4`, `"level":0`},
		{"progress.json", `"level":4`, `"level":21`},
		{"progress.json", `"reached":4`, `"reached":4,"played_last":"chess"`},
		{"progress.json", `"reached":4`, `"reached":4,"current_profile":3`},
		{"progress.json", `"reached":4`, `"reached":4,"adventure_level":21`},
		{"progress.json", `"reached":4`, `"reached":4,"prizes":[128]`},
		{"progress.json", `"reached":4`, `"reached":4,"other_profiles":[{"reached":-1}]`},
		{"progress.json", `"stacks":11`, `"stacks":-1`},
		{"progress.json", `"stacks":11`, `"stacks":2000000`},
		{"progress.json", `"clones":3`, `"clones":2001`},
		{"progress.json", `"eaten":80`, `"eaten":-80`},
		{"progress.json", `"ticks":9000`, `"ticks":9000000000000000000`},
		{"progress.json", `"catches":2`, `"catches":-2`},
		{"progress.json", `"easiest":0`, `"easiest":3`},
		{"progress.json", `"first_level":0`, `"first_level":-1`},
		{"progress.json", `[0,0,12,`, `[0,0,9000000000000000000,`},
		{"records.json", `"ticks":50000`, `"ticks":9000000000000000000`},
		{"records.json", `"revision":`, `"revision":-`},
		{ghostFile, `100,150,200]`, `100,1500000,200]`},
		{"records.json", `"medium"`, `"brutal"`},
		{"records.json", `"meteor":true`, `"replay":"../settings.toml"`},
		{ghostFile, `"ticks":12`, `"ticks":1`},
	} {
		dir := playedFolder(t)
		write(t, filepath.Join(dir, c.name), strings.Replace(read(dir, c.name), c.old, c.new, 1))
		s := open(dir)
		s.Ghost(3)
		mustClose(t, s)
		expectNotice(t, s.Notices(), filepath.Base(c.name), "damaged")
	}
}

func TestAFileDamagedDuringPlayIsRestored(t *testing.T) {
	dir := playedFolder(t)
	s := open(dir)
	s.Ghost(3)
	for _, name := range storedFiles {
		write(t, filepath.Join(dir, name), "?")
	}
	play(s, 1)
	mustClose(t, s)
	expectRounds(t, dir, 2)
}

func TestAFileFromANewerVersionIsNeverOverwritten(t *testing.T) {
	for _, name := range storedFiles {
		dir := playedFolder(t)
		newer := regexp.MustCompile(`(version\W+)\d+`).ReplaceAllString(read(dir, name), "${1}99")
		newer = strings.Replace(newer, `"contents":`, `"contents":7,"more":`, 1)
		write(t, filepath.Join(dir, name), newer)
		s := open(dir)
		s.Ghost(3)
		expectNotice(t, s.Notices(), filepath.Base(name), "newer version")
		play(s, 1)
		if err := s.Close(); err == nil || read(dir, name) != newer {
			t.Errorf("%s: the error is %v, and the file holds %s", name, err, read(dir, name))
		}
		expectNotice(t, s.Notices(), "Could not save "+filepath.Base(name), "newer version")
	}
}

func TestABadSettingIsNamedAndItsFileKeptBeforeARewrite(t *testing.T) {
	dir := t.TempDir()
	const edited = "# mine\nmusic_volume = 11\ninvert_y = true\n"
	write(t, filepath.Join(dir, "settings.toml"), edited)
	s := open(dir)
	mustClose(t, s)
	expectNotice(t, s.Notices(), "settings.toml", "music_volume = 11")
	if !s.Settings().InvertY || read(dir, "settings.toml") != edited {
		t.Fatalf("got %+v from a file that now holds %s", s.Settings(), read(dir, "settings.toml"))
	}
	s = open(dir)
	change(s, func(s *settings.Settings) { s.InvertX = true })
	mustClose(t, s)
	if got := reopened(t, dir).Settings; !got.InvertX || !got.InvertY || read(dir, "settings-edited-1.toml") != edited {
		t.Errorf("got %+v", got)
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "records.json"), 0o755); err != nil {
		t.Fatal(err)
	}
	s := open(dir)
	expectNotice(t, s.Notices(), "Could not read records.json")
	play(s, 0)
	if err := s.Close(); err == nil || !must(os.Stat(filepath.Join(dir, "records.json"))).IsDir() {
		t.Errorf("the error is %v", err)
	}
}

func TestWithoutAFolderPlayIsRememberedAndTheWorkingFolderLeftAlone(t *testing.T) {
	working := playedFolder(t)
	t.Chdir(working)
	s := open("")
	if s.Settings() != settings.Default() || s.Ghost(3).Ticks != 0 {
		t.Errorf("it read the working folder: %+v", s.Settings())
	}
	play(s, 1)
	if err := s.Close(); err == nil || s.Progress().Reached != 5 {
		t.Errorf("the error is %v, and the progress %+v", err, s.Progress())
	}
	if told := strings.Join(s.Notices(), " "); !strings.Contains(told, "Could not save progress.json: there is no folder") {
		t.Errorf("the player is told %q", told)
	}
	expectRounds(t, working, 1)
}

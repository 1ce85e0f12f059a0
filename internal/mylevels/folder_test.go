package mylevels

import (
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rudi-foodi/internal/mylevels/levelpack"
)

const example = "../../testdata/shots/my-levels/picnic-week"

func yard(floor string) string {
	return "version = 2\nname = 'Yard'\ntreats = [[0, 9]]\nfloor = { color = '" + floor + "', pattern = 'plain' }\n"
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func filesIn(dir string) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func scan(f *Folder) *levelpack.Listing { return f.Scan(func() bool { return true }) }

func TestInstallingReplacesNothingAndCopiesNothingTwice(t *testing.T) {
	f, post := In(t.TempDir()), t.TempDir()
	for _, each := range []struct {
		name, text, file string
		outcome          levelpack.Outcome
	}{
		{"yard.toml", yard("red"), "yard.toml", levelpack.Added},
		{"yard.toml", yard("blue"), "yard-2.toml", levelpack.AddedBeside},
		{"yard (1).toml", yard("blue"), "yard-2.toml", levelpack.AlreadyThere},
		{".lawn.TOML.txt", yard("green"), "lawn.toml", levelpack.Added},
	} {
		got := f.Install(write(t, post, each.name, each.text))
		kept, _ := os.ReadFile(filepath.Join(f.dir, each.file))
		if got.Err != nil || got.File != each.file || got.Outcome != each.outcome || string(kept) != each.text {
			t.Errorf("%s: is %s, outcome %d, %v, and holds %q", each.name, got.File, got.Outcome, got.Err, kept)
		}
	}
	if got := f.Install(write(t, post, "bad.toml", "version = 2")); len(got.Levels) > 0 || !strings.HasPrefix(got.Mistakes[0].Error(), "bad.toml: ") {
		t.Errorf("a bad file gives %+v", got.Pack)
	}
	first, _ := os.ReadFile(filepath.Join(f.dir, "yard.toml"))
	if got := filesIn(f.dir); !slices.Equal(got, []string{"lawn.toml", "yard-2.toml", "yard.toml"}) || string(first) != yard("red") {
		t.Errorf("the folder has %q, and the first file is %q", got, first)
	}
}

func TestADroppedFolderBecomesAZipOnce(t *testing.T) {
	f := In(t.TempDir())
	for _, want := range []levelpack.Outcome{levelpack.Added, levelpack.AlreadyThere} {
		if got := f.Install(example); got.File != "picnic-week.zip" || len(got.Levels) != 3 || got.Mistakes != nil || got.Outcome != want {
			t.Errorf("got %s with %d levels, %v, outcome %d", got.File, len(got.Levels), got.Mistakes, got.Outcome)
		}
	}
}

func TestALevelThatCannotBeSavedCanStillBePlayed(t *testing.T) {
	blocked := t.TempDir()
	write(t, blocked, "levels", "a file in the folder's place")
	for _, dir := range []string{"", blocked} {
		if got := In(dir).Install(write(t, t.TempDir(), "yard.toml", yard("red"))); got.Err == nil || len(got.Levels) != 1 {
			t.Errorf("in %q: %v, with %d levels", dir, got.Err, len(got.Levels))
		}
	}
}

func TestEachNewLevelHasAFileAndANameOfItsOwn(t *testing.T) {
	f := In(t.TempDir())
	for _, want := range []string{"my-level.toml My Level", "my-level-2.toml My Level 2"} {
		if got := f.New(); got.File+" "+got.Name != want || len(got.Levels) != 1 {
			t.Errorf("got %s %s, %v; want %s", got.File, got.Name, got.Mistakes, want)
		}
	}
}

func TestAScanNamesABadFileAndReadsOnlyWhatHasChanged(t *testing.T) {
	f := In(t.TempDir())
	for name, text := range map[string]string{"b 10.toml": yard("red"), "B 9.TOML": "name = ", "c.zip": "", "notes.txt": "", ".b.toml": "", "b.toml~": ""} {
		write(t, f.dir, name, text)
	}
	before := scan(f).Packs
	if len(before) != 3 || !strings.HasPrefix(before[0].Mistakes[0].Error(), "B 9.TOML: line 1") || before[1].Name != "Yard" || before[2].Mistakes == nil {
		t.Fatalf("got %+v", before)
	}
	write(t, f.dir, "B 9.TOML", yard("blue"))
	if waiting := f.Scan(func() bool { return false }); waiting.Complete || !slices.Equal(waiting.Packs, before) {
		t.Errorf("a scan with no time gives %+v", waiting)
	}
	if after := scan(f).Packs; len(after[0].Levels) != 1 || after[1] != before[1] {
		t.Errorf("after the mend: %+v", after)
	}
}

func TestAPictureShowsItsLevelAndIsKeptUntilThatIsEdited(t *testing.T) {
	dir := t.TempDir()
	levels, pictures := filepath.Join(dir, "levels"), filepath.Join(dir, "level-pictures")
	pictureOf := func(floor string) (file string, red, blue uint32) {
		write(t, levels, "yard.toml", yard(floor))
		f := In(dir)
		listing := scan(f)
		f.pictures.prune(listing)
		file = listing.Packs[0].Levels[0].Picture
		picture, err := jpeg.Decode(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		red, _, blue, _ = picture.At(20, 130).RGBA()
		return file, red, blue
	}
	first, red, blue := pictureOf("#ff0000")
	if red < 2*blue {
		t.Errorf("a red floor is %d red and %d blue", red, blue)
	}
	name := filesIn(pictures)[0]
	write(t, pictures, name, first+"kept")
	if again, _, _ := pictureOf("#ff0000"); again != first+"kept" {
		t.Error("it was painted again")
	}
	write(t, pictures, name, first[:len(first)/2])
	if again, _, _ := pictureOf("#ff0000"); again != first {
		t.Error("half a picture was not painted again")
	}
	if _, red, blue = pictureOf("#0000ff"); blue < 2*red || len(filesIn(pictures)) != 1 {
		t.Errorf("a blue floor is %d red and %d blue, among %q", red, blue, filesIn(pictures))
	}
}

func TestAWatcherListsWhatArrivesAndFinishesBeforeItCloses(t *testing.T) {
	f, post, shown := In(t.TempDir()), t.TempDir(), ""
	w := Watch(f, func(dir string) error { shown = dir; return nil })
	if _, err := w.Show(); err != nil || shown != f.dir {
		t.Fatalf("showed %q: %v", shown, err)
	}
	write(t, shown, "put.toml", yard("red"))
	w.Install(write(t, post, "dropped.toml", yard("blue")))
	for deadline := time.Now().Add(time.Minute); w.Arrivals() == nil; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("nothing arrives")
		}
	}
	if got := w.Listing(); len(got.Packs) != 2 || !got.Complete {
		t.Errorf("the listing is %+v", got)
	}
	w.Install(write(t, post, "late.toml", yard("green")))
	if w.Close(); len(filesIn(f.dir)) != 3 {
		t.Errorf("the folder has %q", filesIn(f.dir))
	}
}

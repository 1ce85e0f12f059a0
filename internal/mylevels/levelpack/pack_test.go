package levelpack

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"

	"rudi-foodi/internal/sim/level"
)

// zipped is a file for a test's zip. With a size, the zip states that in place of the true one.
type zipped struct {
	name, text string
	mode       fs.FileMode
	size       uint64
	flags      uint16
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func zipOf(files ...zipped) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Flags: f.flags}
		header.SetMode(f.mode | 0o644)
		if f.size == 0 {
			must(must(archive.CreateHeader(header)).Write([]byte(f.text)))
			continue
		}
		var packed bytes.Buffer
		deflater := must(flate.NewWriter(&packed, flate.BestSpeed))
		must(deflater.Write([]byte(f.text)))
		must(0, deflater.Close())
		header.CompressedSize64, header.UncompressedSize64 = uint64(packed.Len()), f.size
		must(must(archive.CreateRaw(header)).Write(packed.Bytes()))
	}
	must(0, archive.Close())
	return data.Bytes()
}

func yard(name string, lines ...string) string {
	return fmt.Sprintf("version = 2\nname = %q\ntreats = [[0, 9]]\n%s\n", name, strings.Join(lines, "\n"))
}

func expand(files ...zipped) (*Pack, *level.Book) {
	return must(Parse("week.zip", zipOf(files...))).Expand("week.zip")
}

func played(p *Pack) (levels []string) {
	for _, l := range p.Levels {
		levels = append(levels, fmt.Sprint(l.Number, " ", l.Name))
	}
	return levels
}

func namesOf(sources []level.Source) (names []string) {
	for _, source := range sources {
		names = append(names, source.Name)
	}
	return names
}

func TestZipsAsPeopleMakeThemGiveTheSameFiles(t *testing.T) {
	a, b, junk := yard("A"), yard("B"), "\x00\x05\x16\x07"
	for maker, files := range map[string][]zipped{
		"plain":        {{name: "café 10.toml", text: b}, {name: "café 2.toml", text: a}},
		"a top folder": {{name: "x/", mode: fs.ModeDir}, {name: "x/y/café 2.toml", text: a}, {name: "x/y/café 10.toml", text: b}, {name: "x/read me.txt"}},
		"macOS": {
			{name: "x/cafe\u0301 2.toml", text: a}, {name: "x/cafe\u0301 10.toml", text: b}, {name: "x/.DS_Store", text: junk},
			{name: "__MACOSX/x/._café 2.toml", text: junk},
		},
		"Windows": {{name: "x\\caf\x82 2.TOML", text: a}, {name: "x\\caf\x82 10.toml.txt", text: b}, {name: `x\Thumbs.db`, text: junk}},
		"tar":     {{name: "./", mode: fs.ModeDir}, {name: "./café 2.toml", text: a}, {name: "./café 10.toml", text: b}},
	} {
		got, err := Parse("WEEK.ZIP", zipOf(files...))
		if err != nil || len(got.Levels) != 2 || string(got.Levels[0].Text) != a || Stem(got.Levels[0].Name) != "café 2" || Stem(got.Levels[1].Name) != "café 10" {
			t.Errorf("%s: got %q, %v", maker, namesOf(got.Levels), err)
		}
	}
}

func TestLevelsFollowEachOtherWhateverTheirNumbers(t *testing.T) {
	for numbers, want := range map[[3]string][]string{
		{"1", "1", "1"}:      {"1 a", "2 b", "3 c"},
		{"9", "2", "20"}:     {"1 b", "2 a", "3 c"},
		{"6", "5", "'home'"}: {"5 b", "6 a", "100 c"},
	} {
		var files []zipped
		for i, name := range []string{"a", "b", "c"} {
			files = append(files, zipped{name: name + ".toml", text: yard(name, "number = "+numbers[i])})
		}
		pack, book := expand(files...)
		if got := played(pack); !slices.Equal(got, want) || pack.Name != "week" {
			t.Errorf("%q: %q plays %q, want %q", numbers, pack.Name, got, want)
		}
		again := must(level.NewBook(book.Sources())) // as a replay and a guest do
		for _, l := range pack.Levels {
			if got := again.Level(l.Number); got == nil || got.Name != l.Name || got.Number != l.Number {
				t.Errorf("%q: made again, level %d is not %s", numbers, l.Number, l.Name)
			}
		}
	}
}

func TestABadFileIsNamedAndHidesNoOther(t *testing.T) {
	pack, book := expand(
		zipped{name: "a.toml", text: yard("A", "props = [{ model = 'pile_of_mine' }]")},
		zipped{name: "b.toml", text: yard("B", "props = [{ shape = 'bax' }]")},
		zipped{name: "c.toml", text: yard("C")},
		zipped{name: "m1.toml", text: "version = 2\n[models]\npile_of_mine = [{ model = 'brick_of_mine' }]"},
		zipped{name: "m2.toml", text: "version = 2\n[MODELS]\nbrick_of_mine = [{ shape = 'box', size = 2 }]"},
		zipped{name: "m3.toml", text: "version = 2\n[models]\nbroken = [{ shape = 'boks' }]"},
	)
	if got := played(pack); !slices.Equal(got, []string{"1 A", "2 C"}) || len(book.Level(1).Parts) != 1 {
		t.Fatalf("plays %q, with the mistakes %q", got, pack.Mistakes)
	}
	if m := pack.Mistakes; len(m) != 2 || !strings.HasPrefix(m[0].Error(), "m3.toml: line 3") || !strings.HasPrefix(m[1].Error(), "b.toml: line 4") {
		t.Errorf("the mistakes are %q", m)
	}
}

func numbered(count int, pattern string, file zipped) (files []zipped) {
	for i := range count {
		file.name = fmt.Sprintf(pattern, i)
		files = append(files, file)
	}
	return files
}

func TestAPackThatLeadsOutOrIsPastALimitIsRefused(t *testing.T) {
	good := zipped{name: "a.toml", text: yard("A")}
	unreadable := zipped{text: "x", size: maxFileSize} // so a limit that is reported was held against the directory
	for _, each := range []struct {
		want  string
		files []zipped
	}{
		{"../settings.toml leads out", []zipped{good, {name: "../settings.toml"}}},
		{"x/../../notes.txt leads out", []zipped{good, {name: `x\..\..\notes.txt`}}},
		{"/tmp/a.toml leads out", []zipped{{name: "/tmp/a.toml"}}},
		{"C:/a.toml leads out", []zipped{{name: `C:\a.toml`}}},
		{"b.toml is a link", []zipped{good, {name: "b.toml", text: "a.toml", mode: fs.ModeSymlink}}},
		{"b.toml: the file needs a password", []zipped{{name: "b.toml", text: "x", flags: 1}}},
		{"b.toml is larger than the limit", []zipped{{name: "b.toml", text: "x", size: 1 << 62}}},
		{"limit of 500 files", numbered(maxEntries+1, "%d/", zipped{mode: fs.ModeDir})},
		{"bytes together", numbered(5, "%d.toml", unreadable)},
		{"limit of 20 levels", numbered(38, "%d.toml", zipped{text: "x", size: 2})},
		{"limit of 20 levels", numbered(22, "%d.toml", good)},
		{"no level in it", []zipped{{name: "photo.jpg"}}},
		{"b.toml: the file is damaged", []zipped{{name: "b.toml", text: "short", size: 99}}},
	} {
		if _, err := Parse("week.zip", zipOf(each.files...)); err == nil || !strings.HasPrefix(err.Error(), "week.zip: ") || !strings.Contains(err.Error(), each.want) {
			t.Errorf("got %v, want %q", err, each.want)
		}
	}
	if _, err := Parse("week.zip", zipOf(good)[:40]); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("half a zip: %v", err)
	}
}

func TestAZipThatLiesAboutASizeIsStoppedThere(t *testing.T) {
	const truth = 16 << 20
	bomb := zipOf(zipped{name: "a.toml", text: strings.Repeat("#", truth), size: maxFileSize})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Parse("week.zip", bomb)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "not of the size") || used > truth/4 {
		t.Errorf("got %v, having taken %d bytes", err, used)
	}
}

func TestAFolderIsAPackWhoseLinksAreNotFollowed(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, "a.toml"), []byte(yard("A")), 0o600))
	must(0, os.WriteFile(filepath.Join(outside, "secret.toml"), []byte(yard("Secret")), 0o600))
	if err := os.Symlink(outside, filepath.Join(dir, "more")); err != nil {
		t.Skip(err)
	}
	if files, err := Read(dir); err != nil || !slices.Equal(namesOf(files.Levels), []string{"a.toml"}) {
		t.Errorf("got %q, %v", namesOf(files.Levels), err)
	}
	must(0, os.Symlink(filepath.Join(outside, "secret.toml"), filepath.Join(dir, "b.toml")))
	if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), "b.toml is a link") {
		t.Errorf("got %v", err)
	}
}

func TestALargeFileAndAPictureAreRefused(t *testing.T) {
	for name, want := range map[string]string{"big.zip": "big.zip: the file is larger", "cat.png": "cat.png: this is not a level"} {
		path := filepath.Join(t.TempDir(), name)
		must(0, os.WriteFile(path, nil, 0o600))
		must(0, os.Truncate(path, map[string]int64{"big.zip": MaxSize + 1, "cat.png": 99}[name]))
		if _, err := Read(path); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(zipOf(zipped{name: "x/a.toml", text: yard("A")}, zipped{name: "x/models.toml", text: "[models]"}))
	f.Add(zipOf(zipped{name: "\x1b[2J\u202ea.toml", text: yard("A")}))
	f.Add(zipOf(zipped{name: `..\a.toml`, text: "x", size: 9}))
	f.Fuzz(func(t *testing.T, data []byte) {
		files, err := Parse("week.zip", data)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Errorf("the error is not plain text: %q", err)
			}
			return
		}
		total := 0
		for _, source := range slices.Concat(files.Levels, files.Models) {
			if total += len(source.Text); total > maxText || leadsOut(source.Name) || strings.ContainsAny(source.Name, "\x1b\u202e\n") {
				t.Errorf("took %q, at %d bytes", source.Name, total)
			}
		}
	})
}

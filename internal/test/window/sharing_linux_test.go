package window

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
)

// drop drags a file from another program onto the window.
func (w *window) drop(path string) {
	w.Helper()
	dropper := filepath.Join(w.dir, "dropper")
	w.run("cc", "-o", dropper, "testdata/dropper.c", "-lX11")
	w.run(dropper, w.id, (&url.URL{Scheme: "file", Path: path}).String()+"\r\n")
}

func strollNamed(name string) string {
	return "version = 2\nname = '" + name + "'\nreach = 20\ntreats = [[0, 6]]\n"
}

func TestADroppedPackIsPlayedByPadAndAnOpenedLevelAtOnce(t *testing.T) {
	d := newDesktop(t)
	data, err := levelpack.Files{Levels: []level.Source{
		{Name: "a.toml", Text: []byte(strollNamed("A"))}, {Name: "b.toml", Text: []byte(strollNamed("B"))},
	}}.Zip()
	d.check(err)
	pack, opener, opened := filepath.Join(d.home, "Zoë's week.zip"), filepath.Join(d.home, "bin", "xdg-open"), filepath.Join(d.home, "opened")
	d.write(pack, string(data))
	d.write(opener, "#!/bin/sh\necho \"$1\" >\"$HOME/opened\"\n")
	d.check(os.Chmod(opener, 0o755))
	d.env = append(d.env, "PATH="+filepath.Dir(opener)+":"+os.Getenv("PATH"))

	w := d.start()
	p := w.plug(0)
	w.drop(pack)
	w.expectMenu("mylevels", "Zoë's week")
	p.press("up")
	w.pressUntil(p, "right", "Open the folder")
	p.press("confirm")
	w.await("the file manager", func() bool {
		shown, _ := os.ReadFile(opened)
		return strings.TrimSpace(string(shown)) == d.saved("levels")
	})
	w.choose(p, "Zoë's week")
	w.expectMenu("pack", "Play")
	p.press("confirm")
	w.awaitPlay()
	p.lean("l", 0, -1)
	w.await("the job", func() bool { return w.Prizes.Level == 2 })
	w.shutDown()

	files := disk.Open(d.saved(""), settings.Default())
	d.check(files.Close())
	if got := files.Progress(); got.Own == nil || got.Own.All[0].Ticks == 0 || got.Prizes.Total() != 0 || d.read(d.saved("levels/Zoë's week.zip")) != string(data) {
		t.Errorf("the progress is %+v", got)
	}

	lone := filepath.Join(d.home, "lawn.toml")
	d.write(lone, strollNamed("Lawn"))
	w = d.start(lone)
	if w.awaitPlay(); w.Rules != "adventure" || w.Goal != 1 || d.read(d.saved("levels/lawn.toml")) != strollNamed("Lawn") {
		t.Errorf("opening it plays %s to a goal of %d", w.Rules, w.Goal)
	}
}

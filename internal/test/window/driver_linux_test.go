package window

import (
	"strings"
	"testing"
)

// weakenDriver makes some framebuffers fail. The head of testdata/weakdriver.c lists them.
func (d *desktop) weakenDriver(failing string) {
	d.preload = library("weakdriver")
	d.env = append(d.env, "WEAK_DRIVER="+failing)
}

func TestAFramebufferThatCannotBeHadLowersTheQualityAndSaysSo(t *testing.T) {
	for failing, refusals := range map[string]int{"multisample": 1, "depth": 3} {
		t.Run(failing, func(t *testing.T) {
			d := newDesktop(t)
			d.weakenDriver(failing)
			d.write(d.saved("settings.toml"), "quality = 'high'\nrender_scale = 0.25\nframe_cap = 20\n")
			w := d.startInYard()
			w.await("the notice", func() bool { return strings.Contains(w.Notice, "graphics card cannot manage") })
			w.await("the fade to end", func() bool { return w.Tick > 60 })
			picture := w.screenshot()
			if red, green, blue, _ := picture.At(w.Window.Width-2, w.Window.Height*2/3).RGBA(); green <= max(red, blue) {
				t.Errorf("there is no lawn at the right edge: %x %x %x", red, green, blue)
			}
			if got := strings.Count(w.console(), "cannot make a framebuffer"); got != refusals {
				t.Errorf("the settings were lowered %d times, want %d:\n%s", got, refusals, w.console())
			}
		})
	}
}

func TestWithNoFramebufferAtAllTheGameEndsAndSaysWhy(t *testing.T) {
	d := newDesktop(t)
	d.weakenDriver("shadow")
	game := d.gameCommand()
	game.Env = append(game.Env, "LD_PRELOAD="+d.preload)
	output, _ := game.CombinedOutput()
	if game.ProcessState.ExitCode() != 1 || !strings.Contains(d.read(d.saved("failure.log")), "cannot make a framebuffer") {
		t.Errorf("%v:\n%s", game.ProcessState, output)
	}
}

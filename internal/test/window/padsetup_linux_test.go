package window

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnUnknownPadIsSetUpOnTheScreenAndRemembered(t *testing.T) {
	d := newDesktop(t)
	d.pose(0, mysteryID, "Mystery Pad")
	w := d.startInYard()
	p := pad{w, 0}
	p.send("plug")
	w.await("the notice", func() bool { return strings.Contains(w.Notice, "Mystery Pad") })
	p.send("tap lb")
	w.expectScreen("padsetup")

	// This pad is wired oddly: its face buttons and its sticks are swapped, and its left stick is upside down.
	for _, answer := range []struct{ asked, control, value string }{
		{"South", "button y", "1"}, {"East", "button x", "1"}, {"West", "button b", "1"}, {"North", "button a", "1"},
		{"Left Stick Up", "axis ry", "1"}, {"Left Stick Right", "axis rx", "1"},
		{"D-pad Up", "button up", "1"}, {"D-pad Right", "button right", "1"}, {"Start", "button back", "1"},
		{"Right Stick Up", "axis ly", "-1"}, {"Right Stick Right", "axis lx", "1"},
		{"Left Bumper", "button lb", "1"}, {"Right Bumper", "button rb", "1"},
		{"Left Trigger", "axis lt", "1"}, {"Right Trigger", "axis rt", "1"}, {"Right Stick Click", "button rs", "1"},
	} {
		w.await("the question for "+answer.asked, func() bool { return w.Menu.Value == answer.asked })
		p.send(answer.control + " " + answer.value)
		w.await("the answer to be taken", func() bool { return w.Menu.Value != answer.asked })
		p.send(answer.control + " 0")
	}
	w.await("the pad", func() bool { return w.Window.Pads == 1 && !w.Paused })
	p.tap("b")
	w.await("zoomies", func() bool { return w.Rudi.Zooming })
	w.shutDown()

	w = d.startInYard()
	p = w.plug(0)
	p.lean("r", 0, 0.7)
	w.awaitTreat()
	p.lean("l", 0.7, 0)
	w.await("the camera to turn right", func() bool { return math.Sin(w.Camera.Yaw) < 0 })
	p.tap("back")
	w.expectScreen("pause")
}

// rumbles returns a line for each rumble that a virtual pad has played.
func (w *window) rumbles() []string {
	log, _ := os.ReadFile(filepath.Join(w.dir, "rumble")) // the first rumble makes it
	return strings.FieldsFunc(string(log), func(r rune) bool { return r == '\n' })
}

func TestATreatShakesOnlyItsEatersPadUnlessRumbleIsOff(t *testing.T) {
	d := newDesktop(t)
	for _, setting := range []string{"true", "false"} {
		d.write(d.saved("settings.toml"), quickSettings+"rumble = "+setting)
		w := d.startInYard()
		w.plug(3).tap("b")
		second := w.plug(1) // its node comes before that of its twin, which GLFW found first
		second.tap("a")
		second.lean("l", -0.3, -1)
		w.awaitTreat()
		w.awaitTicks(2)
		w.shutDown()

		felt := strings.Join(w.rumbles(), "; ")
		if strings.Contains(felt, "1 0 16383 40") != (setting == "true") || strings.Contains("; "+felt, "; 3 ") || setting == "false" && felt != "" {
			t.Errorf("with rumble = %s the pads played %q", setting, felt)
		}
	}
}

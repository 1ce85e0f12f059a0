package window

import (
	"net"
	"strings"
	"testing"
	"time"
)

func TestAltEnterTogglesFullScreenAndChoosesNothing(t *testing.T) {
	w := newDesktop(t).startInYard()
	w.key("Escape")
	for _, want := range []bool{true, false} {
		w.xdotool("key", "alt+Return")
		w.await("full screen to change", func() bool { return w.Window.Fullscreen == want })
	}
	w.key("Down") // so that any Enter before it has been acted on
	if w.Menu.Screen != "pause" {
		t.Errorf("the screen is %q", w.Menu.Screen)
	}
}

func TestKeysThatTheDesktopRemapsPauseAndWorkTheMenus(t *testing.T) {
	const capsLock = "66" // X's code for the position
	d := newDesktop(t)
	d.run("setxkbmap", "-option", "caps:escape")
	w := d.startInYard()
	w.awaitPlay()
	w.key(capsLock)
	w.expectScreen("pause")
	w.choose(keyboard{w}, "Settings")
	w.key(capsLock)
	w.expectScreen("pause")
	w.key(capsLock)
	w.awaitPlay()

	d.run("setxkbmap", "-option", "", "-option", "ctrl:nocaps") // while the game runs
	w.key(capsLock)
	w.key("Shift_L")
	w.await("zoomies, and no pause", func() bool { return w.Rudi.Zooming && !w.Paused })
}

// copyText puts text on the clipboard, and keeps it there until the test ends or other text takes its place.
func (w *window) copyText(text string) {
	w.Helper()
	owner := w.command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	w.check(owner.Start())
	w.Cleanup(func() {
		_ = owner.Process.Kill()
		_ = owner.Wait()
	})
	w.await("the clipboard", func() bool {
		got, _ := w.command("xclip", "-out", "-selection", "clipboard").Output() // which fails until it has an owner
		return string(got) == text
	})
}

func TestAPastedAddressAndCodeAreJoined(t *testing.T) {
	d := newDesktop(t)
	d.run("setxkbmap", "us", "-variant", "dvorak") // its V is where a US keyboard has a full stop
	host, err := net.ListenPacket("udp", "127.0.0.1:0")
	d.check(err)
	defer host.Close()
	w := d.start()
	keys := keyboard{w}
	w.choose(keys, "Together")
	w.choose(keys, "Join")
	w.expectScreen("address")
	w.key("ctrl+v") // with an empty clipboard

	w.copyText(" " + host.LocalAddr().String() + "\r\nanother line\r\n")
	w.key("ctrl+v")
	w.key("Return")
	w.expectScreen("code")
	w.copyText("woof")
	w.key("shift+Insert")
	w.key("Return")

	d.check(host.SetReadDeadline(time.Now().Add(patience)))
	if _, _, err := host.ReadFrom(make([]byte, 2048)); err != nil {
		t.Errorf("nothing came to the pasted address: %v", err)
	}
}

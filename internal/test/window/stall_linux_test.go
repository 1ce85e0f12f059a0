package window

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay"
	"rudi-foodi/internal/sim/level"
)

func TestAGuestPlaysOnWhileTheSystemHoldsTheHostsWindow(t *testing.T) {
	d := newDesktop(t)
	d.preload = library("heldwindow")
	held := filepath.Join(d.TempDir(), "held")
	d.env = append(d.env, "HELD_WINDOW="+held)
	host := d.start("host", "--listen", "127.0.0.1:0", "--code", "woof", "--seed", "1")
	host.awaitConsole("with the code woof")

	d.write(held, "")
	host.await("the window to be held", func() bool { return d.read(held) != "" })
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(host.console())
	guest := netplay.Dial(address, netplay.Game{Version: "test", Book: level.BuiltIn()}, "woof")
	defer guest.Close()
	host.await("the guest to be seated and to eat", func() bool {
		mirror, err := guest.Poll()
		d.check(err)
		if mirror != nil {
			guest.Play(input.Commands{{Forward: input.FullTilt}})
		}
		return mirror != nil && mirror.World.Score > 0 // only the host can say that
	})
	if host.Players != 1 {
		t.Fatal("the window was not held: it has reported the guest")
	}

	d.check(os.Remove(held))
	host.await("the window to go on", func() bool { return host.Players == 2 && host.Score > 0 })
	host.shutDown()
}

package window

import (
	"regexp"
	"strings"
	"testing"
)

func TestTwoPadsPlaySplitScreen(t *testing.T) {
	w := newDesktop(t).startInYard()
	w.awaitPlay()
	first := w.plug(0)
	first.tap("a")
	second := w.plug(1)
	second.tap("start")
	w.await("the second dog", func() bool { return w.Players == 2 })

	second.lean("l", -0.3, -1)
	w.awaitTreat()
	if w.Rudi.X != 0 || w.Rudi.Speed != 0 {
		t.Errorf("the second pad moved the first dog: %+v", w.Rudi)
	}
	first.lean("l", 0, 1)
	w.await("the first dog to move", func() bool { return w.Rudi.Speed > 1 })
	first.lean("l", 0, 0) // held, it would run down the menu
	w.awaitStandstill()
	w.screenshot()

	second.unplug()
	w.await("the pause", func() bool { return w.Paused })
	w.choose(first, "Player 2 leaves")
	w.await("one dog", func() bool { return w.Players == 1 })
}

func TestTwoProcessesPlayTogetherOverLoopback(t *testing.T) {
	host := newDesktop(t).start("host", "--listen", "127.0.0.1:0", "--code", "woof", "--seed", "1")
	host.awaitConsole("with the code woof")
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(host.console())

	elsewhere := secondDesktop(t)
	refused := elsewhere.gameCommand("join", address, "--code", "meow")
	if said, _ := refused.CombinedOutput(); refused.ProcessState.ExitCode() != 1 || !strings.Contains(string(said), "not the host's code") {
		t.Fatalf("a wrong code gave %v: %s", refused.ProcessState, said)
	}

	guest := elsewhere.start("join", address, "--code", "WOOF")
	guest.await("a seat", func() bool { return guest.Players == 2 && guest.Mode == "play" })
	release := guest.hold("w")
	guest.awaitTreat()
	release()
	guest.awaitStandstill()
	host.await("the same score", func() bool {
		guest.await("his state", func() bool { return true })
		return host.Players == 2 && host.Score == guest.Score
	})
	if host.Rudi.Speed != 0 || host.Rudi.Z == guest.Rudi.Z {
		t.Errorf("the host's dog is %+v, and the guest's %+v", host.Rudi, guest.Rudi)
	}

	host.shutDown()
	guest.await("the title", func() bool { return guest.Mode == "title" })
	guest.awaitConsole("The host has ended the game.")
}

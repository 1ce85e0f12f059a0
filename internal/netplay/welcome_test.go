package netplay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// ownBook returns a level that no guest has, made of a model that no guest has.
func ownBook(t *testing.T, name string) *level.Book {
	t.Helper()
	book, err := level.NewBook(
		[]level.Source{{Name: "mine.toml", Text: []byte("version = 1\n[models]\nhamper = [{ shape = 'box' }]")}},
		[]level.Source{{Name: "picnic.toml", Text: []byte("version = 1\nname = '" + name + "'\nnumber = 4\nprops = [{ model = 'hamper', at = [9, 9] }]")}},
	)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func TestAGuestIsSentWhateverLevelsTheHostTurnsTo(t *testing.T) {
	books := []*level.Book{ownBook(t, "100%d Picnic"), level.BuiltIn(), ownBook(t, "Tea")}
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, rough, openGround)
		p.world = scene.New(books[0], openGround)
		g := p.join()
		g.command = forward
		for i, book := range books {
			if i > 0 {
				p.world = scene.New(book, openGround)
			}
			p.await(p.world.Level.Name, 5, func() bool {
				return g.mirror.World.Level.Name == p.world.Level.Name && p.world.Player(1).Speed() > 1 && g.dog().Speed() > 1
			})
			got := g.mirror.World
			if (got.Book() == level.BuiltIn()) != (book == level.BuiltIn()) || len(got.Level.Parts) != len(p.world.Level.Parts) {
				t.Errorf("%s: he has %d of %d parts, or mistakes whose level it is", got.Level.Name, len(got.Level.Parts), len(p.world.Level.Parts))
			}
		}
	})
}

func TestAGuestWhoseOwnLevelsDifferPlaysTheHostsAndNotAsHisOwn(t *testing.T) {
	hosts, guests := ownBook(t, "Picnic"), ownBook(t, "Tea")
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		p.world, p.host.builtIn = scene.New(hosts, openGround), hosts
		g := p.answer(p.connect(Game{Version: testGame.Version, Book: guests}, testCode))
		if g.reason != nil || g.mirror.World.Level.Name != "Picnic" {
			t.Errorf("he has %v and %+v", g.reason, g.mirror)
		}
	})
}

func TestAGuestChecksTheHostsLevelsLikeAnyFile(t *testing.T) {
	for want, source := range map[string]level.Source{
		"a [2J.toml":            {Name: "a\x1b[2J.toml", Text: []byte("version = 1\nname = 'A'\nprops = [{ shape = 'blob' }]")},
		"larger than the limit": {Name: "b.toml", Text: bytes.Repeat([]byte("#\n"), 1<<19)},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := simulated(t, calm, openGround)
			g := p.join()
			greeting := welcome{seat: 1, levels: []level.Source{source}}
			p.host.peers[0].send(greeting.parcel())
			p.await("him to leave", 5, func() bool { return g.reason != nil && len(p.world.Players) == 1 })
			if said := g.reason.Error(); !strings.HasPrefix(said, "The host's levels cannot be played: ") || !strings.Contains(said, want) {
				t.Errorf("he is told %q, want %q in it", said, want)
			}
		})
	}
}

func TestLevelsPastTheLimitAreRefusedByTheirSizeAlone(t *testing.T) {
	g := newGuest(testGame)
	_, err := g.receive(bufio.NewReader(bytes.NewReader(binary.AppendUvarint([]byte{1}, largestWelcome+1))))
	if _, reason := g.Poll(); err == nil || !errors.Is(reason, LevelsTooLarge) {
		t.Errorf("got %v and %v", err, reason)
	}
}

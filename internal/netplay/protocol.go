// Package netplay carries a game between a host and up to three guests, over QUIC.
//
// The host's World is the authority. A guest sends only numbered commands, as datagrams. The host sends snapshots as
// datagrams, and the welcome and all that must not be lost on one stream. What those hold is scene.Feed's business.
// The game's goroutine calls Host and Guest between its ticks, and never waits for the network.
package netplay

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/internal/userfile"
)

// protocolVersion changes with any message. It is the first thing in a hello, whatever else changes.
const protocolVersion = 3

const (
	// idleTimeout is how long the other side may say nothing before it counts as gone.
	idleTimeout = 5 * time.Second
	// quicTimeout is later, so that disconnectIfSilent comes first.
	quicTimeout = 2 * idleTimeout
	// keepAlive keeps a guest in the game while a slow machine loads a level and sends no commands.
	keepAlive = time.Second
)

const (
	ticksPerSnapshot = 3
	commandsPerSend  = 12 // each is sent this many times, unless the host has it sooner

	// Bytes.
	largestHello    = 256
	largestCommands = 768
	largestSnapshot = 1100 // fits a datagram in QUIC's smallest packet
	largestNews     = 1 << 20
)

// playButtons are all that a guest can press. Menus and the pause are each machine's own.
const playButtons = input.Jump | input.Heel | input.Zoomies | input.Shake | input.Home | input.Bark | input.Nose

// Game is what each side brings along.
type Game struct {
	Version string      // of the program
	Book    *level.Book // its own levels. Any others that the host plays are sent to the guests

	knows knownRules // if not all of this build's
}

// knownRules says which rules a guest can play by. Sets and revisions are only ever added.
type knownRules struct{ sets, newest int }

func (k knownRules) include(r rules.Rules) bool {
	return int(r.Set) < k.sets && int(r.Revision) <= k.newest
}

// hello is a guest's first message, and the only one that he sends on the stream.
type hello struct {
	protocol int
	knows    knownRules
	version  []byte
	levels   []byte // a digest of his own, which need not be sent to him
	proof    []byte // that he knows the code
}

func (g Game) hello(proof []byte) hello {
	digest := sha256.New()
	for _, source := range slices.Concat(g.Book.Sources()) {
		// As it is read, so that a checkout's line endings do not count. A book holds no file that cannot be.
		written, _ := userfile.Text(source.Text)
		digest.Write(append(binary.AppendUvarint(nil, uint64(len(written))), written...))
	}
	knows := cmp.Or(g.knows, knownRules{rules.Sets, int(rules.Newest)})
	return hello{protocolVersion, knows, []byte(g.Version), digest.Sum(nil), proof}
}

func (h *hello) describe(c *wire.Codec) {
	const longestVersion = 128
	c.Counts(&h.protocol, &h.knows.sets, &h.knows.newest)
	c.Bytes(&h.version, longestVersion)
	c.Bytes(&h.levels, sha256.Size)
	c.Bytes(&h.proof, sha256.Size)
}

// commands is a guest's datagram. They are numbered from 1.
type commands struct {
	last    int              // the number of the last
	list    []input.Commands // by place
	request party.Request
}

func (m *commands) describe(c *wire.Codec) {
	wire.Int(c, &m.last, 1, math.MaxInt32)
	m.request.Describe(c)
	wire.List(c, &m.list, commandsPerSend, func(all *input.Commands, c *wire.Codec) {
		for place, playing := range m.request.Playing {
			if playing {
				describeCommand(c, &all[place])
			}
		}
	})
}

func describeCommand(c *wire.Codec, command *input.Command) {
	wire.Int(c, &command.Right, -input.FullTilt, input.FullTilt)
	wire.Int(c, &command.Forward, -input.FullTilt, input.FullTilt)
	wire.Int(c, &command.Yaw, 0, input.YawAround-1)
	wire.Int(c, &command.Held, 0, playButtons)
	wire.Int(c, &command.Pressed, 0, playButtons)
}

// update is the host's datagram.
type update struct {
	ran      int // the number of the guest's last command that the snapshot includes
	snapshot []byte
}

func (u *update) describe(c *wire.Codec) {
	c.Counts(&u.ran)
	c.Bytes(&u.snapshot, largestSnapshot)
}

// writeMessage puts a message on a stream, behind its length.
func writeMessage(stream io.Writer, message []byte) error {
	_, err := stream.Write(appendMessage(nil, message))
	return err
}

func appendMessage(to, message []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(message))), message...)
}

var errTooLarge = fmt.Errorf("%w: it is too large", wire.ErrMalformed)

// readMessage takes a message from a stream. It refuses one of more than most bytes without reading it.
func readMessage(stream *bufio.Reader, most uint64) ([]byte, error) {
	size, err := binary.ReadUvarint(stream)
	if err != nil {
		return nil, err
	}
	if size > most {
		return nil, errTooLarge
	}
	message := make([]byte, size)
	_, err = io.ReadFull(stream, message)
	return message, err
}

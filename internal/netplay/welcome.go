package netplay

import (
	"bufio"
	"io"
	"strings"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/internal/text"
)

const (
	mostSources       = 128 // of each kind; level.NewBook takes fewer
	longestSourceName = 255 // bytes
	largestWelcome    = level.MaxBookSize + 2*mostSources*(longestSourceName+8)
)

// welcome gives a guest his seat and the levels that the host plays. It is the host's first message, and comes again
// whenever he turns to other levels.
type welcome struct {
	seat           int
	builtIn        bool // they are the game's own, which the guest has
	models, levels []level.Source
}

func (w *welcome) describe(c *wire.Codec) {
	wire.Int(c, &w.seat, 0, input.Seats-1)
	c.Flags(&w.builtIn)
	for _, sources := range [...]*[]level.Source{&w.models, &w.levels} {
		wire.List(c, sources, mostSources, func(source *level.Source, c *wire.Codec) {
			name := []byte(source.Name)
			c.Bytes(&name, longestSourceName)
			c.Bytes(&source.Text, level.MaxBookSize)
			source.Name = text.Foreign(string(name), longestSourceName)
		})
	}
}

func (w *welcome) parcel() parcel { return parcel{welcome: true, data: wire.Encode(w.describe)} }

// book checks the host's levels like any files. That can take seconds.
func (w *welcome) book(builtIn *level.Book) (*level.Book, error) {
	if w.builtIn {
		return builtIn, nil
	}
	book, err := level.NewBook(w.models, w.levels)
	if err != nil {
		const longest = 200 // letters
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, badLevelsError(text.Foreign(first, longest))
	}
	return book, nil
}

// badLevelsError is the first mistake in the levels that a host sent.
type badLevelsError string

func (e badLevelsError) Error() string {
	return text.Get("The host's levels cannot be played: %s", string(e))
}

// parcel is one of the host's messages on the stream: a welcome, or else a Feed's news.
type parcel struct {
	welcome bool
	data    []byte
}

func (p parcel) writeTo(stream io.Writer) error {
	var kind byte
	if p.welcome {
		kind = 1
	}
	_, err := stream.Write(appendMessage([]byte{kind}, p.data))
	return err
}

func readParcel(stream *bufio.Reader) (p parcel, err error) {
	kind, err := stream.ReadByte()
	switch {
	case err != nil:
	case kind == 0:
		p.data, err = readMessage(stream, largestNews)
	case kind == 1:
		p.welcome = true
		p.data, err = readMessage(stream, largestWelcome)
	default:
		err = wire.ErrMalformed
	}
	return p, err
}

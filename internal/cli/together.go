package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"rudi-foodi/internal/app"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/netplay"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

type hostCommand struct {
	Listen string `placeholder:"ADDRESS" help:"Listen here (default: UDP port 7834 on every network of this machine)."`
	Code   string `help:"The code that guests must give (default: a random one)."`
	Level  string `default:"1" placeholder:"N|home|FILE" help:"Start in level N or at home, or play a level file or a pack. Guests need no copy."`
	rulesFlag
	seedFlag
	windowFlags
}

// Run is called by kong.
func (c *hostCommand) Run(console console) error {
	listen, err := netplay.Resolve(c.Listen)
	if err != nil {
		return badInput(fmt.Errorf("--listen: %w", err))
	}
	setup := scene.Setup{Seed: c.seed()}
	var book *level.Book
	if book, setup.Level, err = c.levels(); err != nil {
		return err
	}
	if setup.Rules, err = c.rulesFor(setup.Level); err != nil {
		return err
	}
	c.Code = strings.TrimSpace(c.Code)
	if utf8.RuneCountInString(c.Code) > game.LongestCode {
		return badInput(fmt.Errorf("--code: use at most %d letters", game.LongestCode))
	}
	how := app.Hosting{Listen: listen, Code: c.Code, Invite: func(address, code string) {
		fmt.Fprintf(console.out, "Hosting at %s with the code %s\n", address, code)
	}}
	play, inputs := c.playRules(setup.Rules), []string(nil)
	if book != level.BuiltIn() {
		play, inputs = setup.Rules.Set, []string{c.Level}
	}
	return c.inWindow(console, func(a *app.App) error { return a.Host(book, setup, play, how) }, inputs...)
}

// levels returns the book that --level is in, and its number there.
func (c *hostCommand) levels() (*level.Book, int, error) {
	if !isLevelFile(c.Level) {
		number, err := builtInLevel(c.Level, "or a level file, or home")
		return level.BuiltIn(), number, err
	}
	pack, book := levelpack.Load(c.Level)
	if err := errors.Join(pack.Mistakes...); err != nil {
		return nil, 0, badInput(err)
	}
	return book, book.First(), nil
}

type joinCommand struct {
	Address string `arg:"" help:"The address that the host shows, with or without a port."`
	Code    string `help:"The code that the host shows (default: ask for it)."`
	windowFlags
}

// Run is called by kong.
func (c *joinCommand) Run(console console) error {
	host, err := netplay.Resolve(c.Address)
	if err == nil && host.IP == nil {
		err = errors.New("the address names no machine")
	}
	if err != nil {
		return badInput(err)
	}
	return c.inWindow(console, func(a *app.App) error {
		return a.Join(scene.Setup{Title: true, Seed: seedFlag{}.seed()}, c.Address, c.Code)
	})
}

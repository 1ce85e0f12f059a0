package cli

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"rudi-foodi/internal/app"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/netplay"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

type hostCommand struct {
	Listen string `placeholder:"ADDRESS" help:"Listen here (default: UDP port 7834 on every network of this machine)."`
	Code   string `help:"The code that guests must give (default: a random one)."`
	Level  int    `default:"1" placeholder:"N" help:"Start in level N."`
	seedFlag
	windowFlags
}

// Run is called by kong.
func (c *hostCommand) Run(console console) error {
	listen, err := netplay.Resolve(c.Listen)
	if err != nil {
		return badInput(fmt.Errorf("--listen: %w", err))
	}
	if c.Level < 1 || c.Level > level.Count {
		return badInput(fmt.Errorf("--level %d: use 1 to %d", c.Level, level.Count))
	}
	c.Code = strings.TrimSpace(c.Code)
	if utf8.RuneCountInString(c.Code) > game.LongestCode {
		return badInput(fmt.Errorf("--code: use at most %d letters", game.LongestCode))
	}
	return c.inWindow(console, func(a *app.App) error {
		return a.Host(scene.Setup{Seed: c.seed(), Level: c.Level}, listen, c.Code, func(address, code string) {
			fmt.Fprintf(console.out, "Hosting at %s with the code %s\n", address, code)
		})
	})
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

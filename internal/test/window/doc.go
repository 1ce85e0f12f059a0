// Package window holds the tests that play the game as a person does: in its real window, on an X server of their
// own, with keys, a mouse and virtual pads. They need Linux, a C compiler, and what `scripts/packages screen test` installs.
package window

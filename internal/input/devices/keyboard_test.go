package devices

import (
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
)

const capsLock = input.Control(glfw.KeyCapsLock)

func TestARemappedKeyActsAsWhatItWasMadeUnlessItsPositionIsBound(t *testing.T) {
	for _, c := range []struct {
		name              string
		position, meaning input.Control
		jumpKey           input.Control
		want              input.Buttons
	}{
		{"Caps Lock as Esc", capsLock, input.KeyEscape, input.KeySpace, input.Pause | input.Cancel},
		{"Esc as Caps Lock", input.KeyEscape, capsLock, input.KeySpace, input.Pause},
		{"Caps Lock as Ctrl", capsLock, input.KeyLeftCtrl, input.KeySpace, input.Heel},
		{"Caps Lock as Enter", capsLock, input.KeyEnter, input.KeySpace, input.Confirm},
		{"Caps Lock as Esc, and bound", capsLock, input.KeyEscape, capsLock, input.Jump | input.Cancel},
	} {
		rig := newFixture()
		rig.settings.Keys.Bind(settings.Jump, 0, c.jumpKey)
		rig.settings.Keys.Bind(settings.Heel, 0, input.KeyLeftCtrl)
		rig.meanings[c.position] = c.meaning
		rig.tap(c.position)
		if got := rig.step().Commands[0].Pressed; got != c.want {
			t.Errorf("%s presses %b, want %b", c.name, got, c.want)
		}
	}
}

func TestAKeyRemappedToBackspaceErases(t *testing.T) {
	rig := newFixture()
	rig.meanings[capsLock] = input.KeyBackspace
	rig.tap(capsLock)
	if got := rig.step().Typing.Erased; got != 1 {
		t.Errorf("%d letters were erased", got)
	}
}

func TestShortcutsFollowEachSystemsConventions(t *testing.T) {
	for _, c := range []struct {
		key            glfw.Key
		mods           glfw.ModifierKey
		elsewhere, mac shortcut
	}{
		{glfw.KeyEnter, glfw.ModAlt, fullscreenShortcut, fullscreenShortcut},
		{glfw.KeyKPEnter, glfw.ModAlt | glfw.ModControl, fullscreenShortcut, fullscreenShortcut},
		{glfw.KeyEnter, glfw.ModShift, noShortcut, noShortcut},
		{glfw.KeyF, glfw.ModSuper, noShortcut, fullscreenShortcut},
		{glfw.KeyF, glfw.ModControl, noShortcut, noShortcut},
		{glfw.KeyV, glfw.ModControl, pasteShortcut, noShortcut},
		{glfw.KeyV, glfw.ModControl | glfw.ModShift, pasteShortcut, noShortcut},
		{glfw.KeyV, glfw.ModControl | glfw.ModAlt, noShortcut, noShortcut},
		{glfw.KeyV, glfw.ModSuper, noShortcut, pasteShortcut},
		{glfw.KeyInsert, glfw.ModShift, pasteShortcut, pasteShortcut},
	} {
		for system, want := range map[string]shortcut{"linux": c.elsewhere, "windows": c.elsewhere, "darwin": c.mac} {
			if got := shortcutOf(c.key, c.mods, system); got != want {
				t.Errorf("on %s, key %d with modifiers %b is shortcut %d, want %d", system, c.key, c.mods, got, want)
			}
		}
	}
}

func TestAPasteIsOneTrimmedLineOfBoundedLength(t *testing.T) {
	for clipboard, want := range map[string]string{
		"":                               "",
		"\r\n  10.0.0.7:7834 \r\nsecond": "10.0.0.7:7834",
		"Zoë\xff Ann":                    "Zoë Ann",
		strings.Repeat("é", 100_000):     strings.Repeat("é", longestPaste),
	} {
		rig := newFixture()
		rig.paste(clipboard)
		if got := rig.step().Typing.Text; got != want {
			t.Errorf("%.40q is typed as %.40q, want %.40q", clipboard, got, want)
		}
	}
}

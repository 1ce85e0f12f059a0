package devices

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
)

// longestPaste is more letters than any text field takes. It keeps a huge clipboard from stalling a frame.
const longestPaste = 256

// key takes a key, by its position, going down, repeating (as down again) or going up.
func (d *DeviceState) key(key input.Control, down bool) {
	if !isKey(key) {
		return
	}
	d.keys.set(key, down)
	if !down {
		return
	}
	d.device.OnPad, d.onKeys = false, true
	if d.meaningOf(key) == input.KeyBackspace {
		d.erase()
	}
}

func isKey(control input.Control) bool { return control.String() != "" && !control.OnPad() }

// meaningOf returns the key that the desktop has made of the one at a position.
func (d *DeviceState) meaningOf(key input.Control) input.Control { return cmp.Or(d.meanings[key], key) }

// readKeys adds the keyboard to a step and to the first player's intent.
//
// Menus and the function keys go by what the desktop has made of each key. So does play, unless the key's own position
// is bound: a binding keeps working however the desktop is set up.
func (d *DeviceState) readKeys(step *input.Step, first *intent, bindings *settings.Bindings) {
	inMenus := d.keys.remapped(d.meaningOf)
	inPlay := d.keys.remapped(func(key input.Control) input.Control {
		if bindings.Uses(key) {
			return key
		}
		return d.meaningOf(key)
	})
	d.keys.consumePresses()

	first.add(&inPlay, bindings, nil)
	first.add(&inMenus, &settings.Bindings{}, menuKeys)
	step.Control = inPlay.firstPressed()
	step.Typing.Busy = inMenus.typing()
	step.Fullscreen = step.Fullscreen || inMenus.pressed(input.KeyF11)
	step.Screenshot = inMenus.pressed(input.KeyF12)
	step.Figures = inMenus.pressed(input.KeyF3)
}

// remapped returns the keys as they would be if each were another.
func (c *controls) remapped(to func(input.Control) input.Control) (keys controls) {
	for key := range input.Controls {
		if c.held(key) {
			other := to(key)
			keys.down[other] = keys.down[other] || c.down[key]
			keys.presses[other] = max(keys.presses[other], c.presses[key])
		}
	}
	return keys
}

// typing reports whether a key that types is down. Those are the keys numbered below Esc.
func (c *controls) typing() bool {
	for key := input.KeySpace; key < input.KeyEscape; key++ {
		if c.held(key) {
			return true
		}
	}
	return false
}

func (d *DeviceState) character(typed rune) { d.next.Typing.Text += string(typed) }

// paste types the clipboard's first line of text, without the space around it.
func (d *DeviceState) paste(clipboard string) {
	line, _, _ := strings.Cut(strings.TrimSpace(strings.ToValidUTF8(clipboard, "")), "\n")
	letters := []rune(strings.TrimSpace(line))
	d.next.Typing.Text += string(letters[:min(len(letters), longestPaste)])
}

func (d *DeviceState) erase() {
	typing := &d.next.Typing
	if _, size := utf8.DecodeLastRuneInString(typing.Text); size > 0 {
		typing.Text = typing.Text[:len(typing.Text)-size]
	} else {
		typing.Erased++
	}
}

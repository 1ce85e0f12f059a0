package devices

import (
	"unicode/utf8"

	"rudi-foodi/internal/input"
)

// key takes a key going down, repeating (as down again) or going up.
func (d *DeviceState) key(key input.Control, down bool) {
	if key.String() == "" || key.OnPad() {
		return
	}
	d.keys.set(key, down)
	if !down {
		return
	}
	d.device.OnPad, d.onKeys = false, true
	if key == input.KeyBackspace {
		d.erase()
	}
}

func (d *DeviceState) character(typed rune) { d.next.Typing.Text += string(typed) }

func (d *DeviceState) erase() {
	typing := &d.next.Typing
	if _, size := utf8.DecodeLastRuneInString(typing.Text); size > 0 {
		typing.Text = typing.Text[:len(typing.Text)-size]
	} else {
		typing.Erased++
	}
}

// typing reports whether a key that types is down. Those are the keys numbered below Esc.
func (d *DeviceState) typing() bool {
	for key := input.KeySpace; key < input.KeyEscape; key++ {
		if d.keys.held(key) {
			return true
		}
	}
	return false
}

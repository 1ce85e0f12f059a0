package devices

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/mapping"
)

// padSetup is the set-up of one pad.
type padSetup struct {
	*mapping.Setup
	pad *pad
}

// stepSetup starts, advances or ends a set-up. While one runs, no pad plays.
func (d *DeviceState) stepSetup() {
	switch {
	case d.setup == nil:
		d.startSetup()
	case !d.SetupOpen:
		d.setup = nil // the player has left the page
	case d.setup.Over():
		d.endSetup(d.setup.Mapping(d.setup.pad.guid, d.setup.pad.name))
	case !d.away:
		d.setup.Step()
	}
	if d.setup == nil {
		return
	}
	d.next.PadSetup = input.PadSetup{SetupProgress: d.setup.Progress(), Running: true, Name: d.setup.pad.name}
	for _, p := range d.plugged() {
		p.discardInput()
	}
}

// startSetup begins when an unknown pad presses a button, or when any pad does while the page is open. B closes the page.
func (d *DeviceState) startSetup() {
	for slot, p := range d.plugged() {
		pressed := p.firstPressed()
		chosen := d.SetupOpen && pressed != input.NoControl && isButton(pressed) && pressed != input.PadEast
		if chosen || p.mapping == nil && d.confirmedPress(p) != input.NoControl && !d.isMirror(slot) {
			d.setup = &padSetup{mapping.NewSetup(p.raw), p}
			return
		}
	}
}

// endSetup gives the new mapping, if there is one, to every pad of that model.
func (d *DeviceState) endSetup(m *mapping.Mapping) {
	d.next.PadSetup = input.PadSetup{Ended: true, Name: d.setup.pad.name}
	d.setup = nil
	if m == nil {
		return
	}
	d.next.PadSetup.Mapping = m.String()
	d.mappings.Put(m)
	for _, p := range d.plugged() {
		if p.guid == m.GUID {
			d.useMapping(p, m)
		}
	}
}

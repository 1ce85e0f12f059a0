//go:build !linux && !windows

package driver

import "time"

func (f *Finder) find(string, *Device) string { return "" }

type motors struct{}

// Rumble does nothing on this system.
func (motors) Rumble(_, _ float64, _ time.Duration) {}

func (motors) stop() {}

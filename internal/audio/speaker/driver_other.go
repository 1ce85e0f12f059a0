//go:build !linux

package speaker

// quietDriver has nothing to do: only ALSA prints its own errors.
func quietDriver() {}

package speaker

import (
	"time"

	"rudi-foodi/internal/audio"
	"rudi-foodi/internal/audio/synth"
)

// buffers is how much sound waits to be heard. Less answers sooner, but crackles when it runs dry.
type buffers struct {
	device time.Duration // 0 leaves it to oto
	player time.Duration // mixed ahead of the device, which gets silence for whatever it reads beyond this
}

// buffersOn returns the buffers for a system, named as in runtime.GOOS.
//
// Oto's defaults are what its authors found necessary: four buffers of 32 ms on macOS, and on Windows 50 ms with WASAPI
// or six buffers of 11 ms with WinMM. No one size given to oto would suit both of the latter.
func buffersOn(system string) buffers {
	switch system {
	case "darwin", "windows":
		return buffers{player: 64 * time.Millisecond}
	}
	return buffers{device: 32 * time.Millisecond, player: 32 * time.Millisecond}
}

func bytesOf(length time.Duration) int { return int(length*synth.Rate/time.Second) * audio.FrameBytes }

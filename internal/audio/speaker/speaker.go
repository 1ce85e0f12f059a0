// Package speaker plays the game's sound on the machine's sound device.
package speaker

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"

	"rudi-foodi/internal/audio"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
	"rudi-foodi/internal/platform/crash"
)

const (
	readSize   = 5 * time.Millisecond // of sound, taken from the mixer at a time
	checkEvery = time.Second          // for a device that has gone
)

// Open returns a mixer that plays for as long as the program runs. It does not wait for the device:
// if there is none, or it fails later, one line goes to warnings and the mixer goes on unheard. Call it once.
func Open(warnings io.Writer) (*audio.Mixer, error) {
	tunes, err := tune.BuiltIn()
	if err != nil {
		return nil, err
	}
	mixer := audio.NewMixer(tunes)
	crash.Go(func() {
		cause, _, _ := strings.Cut(play(mixer).Error(), ", ") // oto lists every device that it tried
		fmt.Fprintf(warnings, "rudi-foodi: no sound device, so playing in silence (%s)\n", strings.Join(strings.Fields(cause), " "))
	})
	return mixer, nil
}

// play returns only when the device fails.
func play(sound io.Reader) error {
	quietDriver()
	sizes := buffersOn(runtime.GOOS)
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: len(synth.Frame{}), Format: oto.FormatFloat32LE, BufferSize: sizes.device,
	})
	if err != nil {
		return err
	}
	<-ready
	if err := device.Err(); err != nil {
		return err
	}
	player := device.NewPlayer(smallReads{sound})
	defer player.Pause() // also keeps the player from being collected
	player.SetBufferSize(bytesOf(sizes.player))
	player.Play()
	for device.Err() == nil {
		time.Sleep(checkEvery)
	}
	return device.Err()
}

// smallReads limits each read. Oto asks for a whole buffer whenever its own is not full, which would double the delay.
type smallReads struct{ io.Reader }

func (s smallReads) Read(p []byte) (int, error) {
	return s.Reader.Read(p[:min(len(p), bytesOf(readSize))])
}

// Package speaker plays the game's sound on the machine's sound device.
package speaker

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"

	"rudi-foodi/internal/audio"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
	"rudi-foodi/internal/platform/crash"
)

const (
	// buffered is how much sound the device holds, and how much more waits for it. Less answers sooner but may run dry.
	buffered      = 32 * time.Millisecond
	bufferedBytes = int(buffered*synth.Rate/time.Second) * audio.FrameBytes
	sipBytes      = bufferedBytes / 6 // about 5 ms
	checkEvery    = time.Second       // for a device that has gone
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
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: len(synth.Frame{}), Format: oto.FormatFloat32LE, BufferSize: buffered,
	})
	if err != nil {
		return err
	}
	<-ready
	if err := device.Err(); err != nil {
		return err
	}
	player := device.NewPlayer(sips{sound})
	defer player.Pause() // also keeps the player from being collected
	player.SetBufferSize(bufferedBytes)
	player.Play()
	for device.Err() == nil {
		time.Sleep(checkEvery)
	}
	return device.Err()
}

// sips reads a little at a time. Oto asks for a whole buffer whenever its own is not full, which would double the delay.
type sips struct{ io.Reader }

func (s sips) Read(p []byte) (int, error) { return s.Reader.Read(p[:min(len(p), sipBytes)]) }

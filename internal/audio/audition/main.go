// Audition writes a tune file's sound, once through, to standard output as raw 48 kHz stereo float32.
//
//	go run ./internal/audio/audition assets/tunes/title.toml | play -t f32 -r 48000 -c 2 -
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"rudi-foodi/internal/audio"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
	"rudi-foodi/internal/userfile"
)

func main() {
	if err := audition(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func audition(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: audition TUNE.toml")
	}
	data, err := userfile.Read(args[0], tune.MaxBytes)
	if err != nil {
		return err
	}
	t, err := tune.Parse(args[0], data)
	if err != nil {
		return err
	}
	t.Once = true
	mixer := audio.NewMixer([]tune.Tune{t})
	mixer.Step(nil, audio.State{Tune: t.Name, Music: 1})
	const minute, ringSeconds = 60, 2
	_, err = io.CopyN(os.Stdout, mixer, int64((t.Beats/t.Tempo*minute+ringSeconds)*synth.Rate)*audio.FrameBytes)
	return err
}

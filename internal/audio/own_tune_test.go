package audio

import (
	"bytes"
	"testing"

	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

func TestALevelsOwnTuneIsHeardAndGoesOnFromStepToStep(t *testing.T) {
	listen := func(melody string, steps int) []byte {
		text := "version = 2\nname = 'Yard'\n[tune]\nchords = 'C'\nmelody = '" + melody + "'"
		book, err := level.NewBook(nil, []level.Source{{Name: "yard.toml", Text: []byte(text)}})
		if err != nil {
			t.Fatal(err)
		}
		mixer, state := NewMixer(nil), StateOf(scene.New(book, scene.Setup{}), false, 1, 0)
		sound := make([]byte, synth.Rate*FrameBytes)
		for piece := range steps {
			mixer.Step(nil, state)
			mixer.Read(sound[piece*len(sound)/steps : (piece+1)*len(sound)/steps]) //nolint:errcheck // it never fails
		}
		return sound
	}
	heard := listen("c5 e5 g5 e5", 1)
	if bytes.Equal(heard, listen("g5 e5 g5 e5", 1)) {
		t.Error("another melody sounds the same")
	}
	if !bytes.Equal(heard, listen("c5 e5 g5 e5", 60)) {
		t.Error("the tune starts again at each step")
	}
}

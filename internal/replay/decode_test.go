package replay

import (
	"bytes"
	"compress/flate"
	"slices"
	"strings"
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

func TestEveryCutAndEveryChangedByteIsRefused(t *testing.T) {
	recording, _ := recordMash(1, 100)
	file := must(recording.Encode())
	for i := range file {
		if _, err := Decode(file[:i]); err == nil || i > 0 && !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut to %d bytes: %v", i, err)
		}
		changed := slices.Clone(file)
		changed[i] ^= 1 << (i % 8)
		if _, err := Decode(changed); err == nil {
			t.Fatalf("a change to byte %d went unnoticed", i)
		}
	}
}

func TestSectionsOfLaterVersionsAreSkipped(t *testing.T) {
	recording, _ := recordMash(1, 100)
	body := sections{data: must(recording.body())}
	body.add("commentary", []byte("good dog"))
	body.add(tagColumn, []byte{0, fields, 1, 2, 3})
	if _, err := verify(must(Decode(seal(body.data, flate.BestSpeed)))); err != nil {
		t.Error(err)
	}
}

func TestARecordingPastALimitIsNeitherReadNorWritten(t *testing.T) {
	for _, test := range []struct {
		cause string
		spoil func(*Recording)
	}{
		{"outside the limit", func(r *Recording) { r.Ticks = maxTicks + 1 }},
		{"outside the limit", func(r *Recording) { r.Ticks = -1 }},
		{"do not cover", func(r *Recording) { r.marks = r.marks[1:] }},
		{"do not cover", func(r *Recording) { r.hashes = nil }},
		{"too many level", func(r *Recording) { r.levels = make([]level.Source, level.Count+2) }},
		{"larger than the limit", func(r *Recording) { r.models = []level.Source{{Text: make([]byte, maxSourceSize)}} }},
		{"start is out of range", func(r *Recording) { r.setup.Bonus = 1e300 }},
		{"start is out of range", func(r *Recording) { r.setup.Seats[3].Stacks = 1 << 30 }},
		{"edit 2 is out of order", func(r *Recording) { r.edits[0].Tick = 1 }},
		{"edit 6 is out of order", func(r *Recording) { r.edits[5].Tick++ }},
		{"edit 4 is out of range", func(r *Recording) { r.edits[3].Z = -1e300 }},
		{"edit 6 is out of range", func(r *Recording) { r.edits[5].Count = maxGifts + 1 }},
	} {
		recording, _ := recordMash(1, 100)
		test.spoil(recording)
		_, reading := Decode(seal(must(recording.body()), flate.BestSpeed))
		_, writing := recording.Encode()
		for _, err := range []error{reading, writing} {
			if err == nil || !strings.Contains(err.Error(), test.cause) {
				t.Errorf("got %v, want %q", err, test.cause)
			}
		}
	}
}

func TestASmallFileThatUnpacksWithoutEndIsRefused(t *testing.T) {
	var edit, summary sections
	edit.add(tagEdit, []byte("{}"))
	addJSON(&summary, tagSummary, Summary{Rules: rules.Newest})
	for cause, body := range map[string][]byte{
		"unpacks to more":        make([]byte, maxBodySize+1),
		"more than 100000 edits": append(summary.data, bytes.Repeat(edit.data, 2*maxEdits)...),
	} {
		if _, err := Decode(seal(body, flate.BestSpeed)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

// FuzzDecode takes its bytes as a file and, since few changes get past the checksum, also as a file's body.
// Whatever is accepted must play, and must come through being stored again.
func FuzzDecode(f *testing.F) {
	for _, ticks := range []int{0, 4, hashEvery} {
		recording, _ := recordMash(1, ticks)
		f.Add(must(recording.Encode()))
		f.Add(must(recording.body()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Decode(data)
		if err != nil {
			r = &Recording{}
			err = r.read(data)
		}
		if err != nil || r.Rules != rules.Newest {
			return
		}
		var again Recording
		if err := again.read(must(r.body())); err != nil || again.Summary != r.Summary {
			t.Errorf("stored again, %+v became %+v: %v", r.Summary, again.Summary, err)
		}
		_, _ = verify(r) // it may depart, but not panic or hang
	})
}

package replay

import (
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// The body is a list of sections, each a tag and a payload, and each of those a length and that many bytes.
// The summary comes first.
const (
	tagSummary = "summary" // JSON
	tagSetup   = "setup"   // JSON
	tagModels  = "models"  // a file's name and text; one section for each file
	tagLevel   = "level"   // the same
	tagEdit    = "edit"    // JSON; one section for each edit, in order
	tagColumn  = "column"  // a byte each for the seat and the field, then the column
	tagMarks   = "marks"
	tagHashes  = "hashes"
)

// Encode returns the recording as a file. It refuses one that Decode would refuse.
func (r *Recording) Encode() ([]byte, error) { return r.encode(flate.BestCompression) }

// EncodeQuickly is Encode without the compression, which takes as long as several frames.
func (r *Recording) EncodeQuickly() ([]byte, error) { return r.encode(flate.NoCompression) }

func (r *Recording) encode(compression int) ([]byte, error) {
	body, err := r.body()
	if err = errors.Join(err, r.validate()); err != nil {
		return nil, fmt.Errorf("the run cannot be stored as a replay: %w", err)
	}
	file := seal(body, compression)
	if len(body) > maxBodySize || len(file) > maxFileSize {
		return nil, errors.New("the run is too long to store as a replay")
	}
	return file, nil
}

// Save writes the recording to a file.
func (r *Recording) Save(path string) error {
	file, err := r.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}

func (r *Recording) body() ([]byte, error) {
	size := 0
	for _, source := range slices.Concat(r.models, r.levels) { // they are most of a short run
		size += len(source.Text)
	}
	b := sections{data: make([]byte, 0, size+size/8)}
	addJSON(&b, tagSummary, r.Summary)
	addJSON(&b, tagSetup, r.setup)
	b.addSources(tagModels, r.models)
	b.addSources(tagLevel, r.levels)
	for _, edit := range r.edits {
		addJSON(&b, tagEdit, edit)
	}
	for seat, columns := range r.columns {
		for field, column := range columns {
			if len(column) > 0 {
				b.add(tagColumn, append([]byte{byte(seat), byte(field)}, column...))
			}
		}
	}
	b.add(tagMarks, r.marks)
	b.add(tagHashes, r.hashes)
	return b.data, b.err
}

type sections struct {
	data []byte
	err  error
}

func (s *sections) add(tag string, payload []byte) {
	s.data = appendCounted(appendCounted(s.data, []byte(tag)), payload)
}

func (s *sections) addSources(tag string, sources []level.Source) {
	for _, source := range sources {
		s.add(tag, append(appendCounted(nil, []byte(source.Name)), source.Text...))
	}
}

func addJSON[T Summary | scene.Setup | timedEdit](s *sections, tag string, value T) {
	payload, err := json.Marshal(value)
	s.err = errors.Join(s.err, err)
	s.add(tag, payload)
}

func appendCounted(data, piece []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(piece))), piece...)
}

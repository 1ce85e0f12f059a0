package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/userfile"
)

// Load reads a replay file.
func Load(path string) (*Recording, error) {
	file, err := userfile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	recording, err := Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return recording, nil
}

// IsReplay reports whether a file that starts with these bytes is meant as a replay.
func IsReplay(start []byte) bool { return bytes.HasPrefix(start, []byte(magic)) }

// Decode reads what Encode wrote. Of a recording made under newer rules it reads only the Summary.
func Decode(file []byte) (*Recording, error) {
	body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	r := &Recording{}
	if err := r.read(body); err != nil {
		return nil, damaged(err)
	}
	return r, nil
}

func (r *Recording) read(body []byte) error {
	tag, payload, body, err := cutSection(body)
	if err != nil || tag != tagSummary {
		return errors.New("it has no summary")
	}
	if err := json.Unmarshal(payload, &r.Summary); err != nil || !r.Rules.Known() {
		return err
	}
	for len(body) > 0 {
		if tag, payload, body, err = cutSection(body); err != nil {
			return err
		}
		if err := r.readSection(tag, payload); err != nil {
			return fmt.Errorf("section %s: %w", tag, err)
		}
		if err := r.checkCounts(); err != nil {
			return err
		}
	}
	return r.validate()
}

// readSection skips the sections and columns that later versions add.
func (r *Recording) readSection(tag string, payload []byte) error {
	switch tag {
	case tagSetup:
		return json.Unmarshal(payload, &r.setup)
	case tagModels:
		return readSource(&r.models, payload)
	case tagLevel:
		return readSource(&r.levels, payload)
	case tagEdit:
		r.edits = append(r.edits, timedEdit{})
		return json.Unmarshal(payload, &r.edits[len(r.edits)-1])
	case tagColumn:
		if len(payload) > 2 && payload[0] < input.Seats && payload[1] < fields {
			r.columns[payload[0]][payload[1]] = payload[2:]
		}
	case tagMarks:
		r.marks = payload
	case tagHashes:
		r.hashes = payload
	}
	return nil
}

func readSource(sources *[]level.Source, payload []byte) error {
	name, text, err := cutCounted(payload)
	*sources = append(*sources, level.Source{Name: string(name), Text: text})
	return err
}

func cutSection(body []byte) (tag string, payload, rest []byte, err error) {
	name, rest, err := cutCounted(body)
	if err == nil {
		payload, rest, err = cutCounted(rest)
	}
	return string(name), payload, rest, err
}

func cutCounted(data []byte) (piece, rest []byte, err error) {
	length, size := binary.Uvarint(data)
	if size <= 0 || length > uint64(len(data)-size) {
		return nil, nil, errors.New("a section runs past the end")
	}
	return data[size:][:length], data[size:][length:], nil
}

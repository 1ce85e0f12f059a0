// Package userfile reads the TOML files that people edit, and words their mistakes.
package userfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns a file's bytes. It refuses a file of more than limit bytes without reading on.
func Read(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d bytes", path, limit)
	}
	return data, nil
}

// SyntaxError is a place where a file is not TOML.
type SyntaxError struct {
	Name    string
	Line    int
	Message string
}

func (e SyntaxError) Error() string { return fmt.Sprintf("%s: line %d: %s", e.Name, e.Line, e.Message) }

// Decode fills target from data. Its errors start with the file's name and, where it is known, the line.
func Decode[T any](name string, data []byte, target *T) (toml.MetaData, error) {
	text, err := Text(data)
	if err != nil {
		return toml.MetaData{}, fmt.Errorf("%s: %w", name, err)
	}
	if tooDeep(text) {
		return toml.MetaData{}, fmt.Errorf("%s: tables and lists are nested deeper than the limit of %d", name, maxDepth)
	}
	meta, err := toml.Decode(text, target)
	if parse, ok := errors.AsType[toml.ParseError](err); ok {
		return meta, SyntaxError{name, parse.Position.Line, parse.Message}
	}
	if err != nil {
		return meta, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return meta, nil
}

// Text returns the text of a file that is in UTF-8, or in UTF-16 with a byte order mark. Its lines end in "\n",
// whichever system saved them.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
}

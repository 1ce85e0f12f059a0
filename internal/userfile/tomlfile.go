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

// Decode fills target from data. Its errors start with the file's name. Where the text is not TOML, it is a Mistake.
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
		return meta, syntaxMistake(name, text, parse)
	}
	if err != nil {
		return meta, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return meta, nil
}

// syntaxMistake words what the parser refused. The parser's own words are the last resort.
func syntaxMistake(name, text string, parse toml.ParseError) Mistake {
	if _, wrong := scan(text); wrong != nil {
		return MistakeAt(name, text, wrong.at, wrong.advice)
	}
	return MistakeAt(name, text, Span{parse.Position.Start, parse.Position.Start + parse.Position.Len}, parse.Message)
}

// Text returns the text of a file that is in UTF-8, or in UTF-16 with a byte order mark. Its lines end in "\n",
// whichever system saved them.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
}

package levelpack

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const zipMagic = "PK\x03\x04"

func zipEntries(data []byte) lister {
	return func() (entries []entry, err error) {
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // texts names such a path
			return nil, errors.New("the zip is damaged or cut short")
		}
		for _, file := range archive.File {
			entries = append(entries, entry{zipName(file.Name), file.Mode(), file.UncompressedSize64, func() (io.ReadCloser, error) {
				return openZipped(file)
			}})
		}
		return entries, nil
	}
}

// zipName undoes the ways of Windows: its old code page, and its backslashes.
func zipName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter there
	}
	return strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
}

func openZipped(file *zip.File) (io.ReadCloser, error) {
	const encrypted = 1 // among the flags
	switch {
	case file.Flags&encrypted != 0:
		return nil, errors.New("the file needs a password: zip it again without one")
	case file.Method != zip.Store && file.Method != zip.Deflate:
		return nil, errors.New("the file is compressed in an unusual way: zip it again with Deflate")
	}
	return file.Open()
}

// Zip returns the files as one pack. The same files always give the same bytes.
func (f Files) Zip() ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, source := range slices.Concat(f.Levels, f.Models) {
		file, err := archive.Create(source.Name)
		if err == nil {
			_, err = file.Write(source.Text)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

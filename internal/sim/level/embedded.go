package level

import (
	"bytes"
	"io/fs"
	"path"

	"rudi-foodi/assets"
)

// embedded returns the files of a folder of assets, in the order of their names.
func embedded(folder string) []Source {
	var sources []Source
	for _, name := range must(fs.Glob(assets.Files, folder+"/*.toml")) {
		sources = append(sources, Source{path.Base(name), withoutComments(must(assets.Files.ReadFile(name)))})
	}
	return sources
}

// withoutComments blanks the lines of a built-in file that are only a comment, since every replay holds the files.
func withoutComments(text []byte) []byte {
	kept, inMap := make([]byte, 0, len(text)), false
	for line := range bytes.Lines(text) {
		if !inMap && bytes.HasPrefix(bytes.TrimSpace(line), []byte("#")) {
			line = []byte("\n")
		}
		kept, inMap = append(kept, line...), inMap != (bytes.Count(line, []byte(`"""`))%2 == 1)
	}
	return kept
}

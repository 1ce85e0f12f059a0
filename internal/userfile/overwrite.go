package userfile

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
)

// RefuseOverwrite fails if writing output would replace one of the inputs, by whatever link or spelling of its path.
// An empty output is none.
func RefuseOverwrite(output string, inputs ...string) error {
	for _, input := range inputs {
		if output != "" && sameFile(output, input) {
			return fmt.Errorf("%s would replace %s, which this command reads", output, input)
		}
	}
	return nil
}

// sameFile also knows two paths at which there is no file yet.
func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil || secondErr == nil {
		return firstErr == nil && secondErr == nil && os.SameFile(first, second)
	}
	// Split, unlike Dir, leaves "link/.." for the system to follow.
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	if nameA == "" || nameA != nameB {
		return false
	}
	return sameFile(trimSeparator(folderA), trimSeparator(folderB))
}

func trimSeparator(folder string) string {
	if len(folder) > 1 {
		return folder[:len(folder)-1]
	}
	return cmp.Or(folder, ".")
}

// Exists reports whether there is a file at path. A folder is none.
func Exists(path string) bool {
	file, err := os.Stat(path)
	return err == nil && !file.IsDir()
}

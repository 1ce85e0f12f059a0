package level

import "fmt"

// library is the shared models.
type library struct{}

func readLibrary(files []Source) (library, error) {
	if len(files) > maxModelFiles {
		return library{}, fmt.Errorf("there are %d files of models: the limit is %d", len(files), maxModelFiles)
	}
	return library{}, nil
}

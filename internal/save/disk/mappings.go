package disk

import (
	"errors"
	"io/fs"

	"rudi-foodi/internal/userfile"
)

// MappingsFile is the name of the player's own list of gamepads, which the game only reads.
const MappingsFile = "gamecontrollerdb.txt"

// Mappings returns the text of the MappingsFile, or none if there is no such file.
func (s *Store) Mappings() (string, error) {
	const largest = 8 << 20 // bytes; SDL's whole database is under 1 MB
	data, err := userfile.Read(s.mappings.path, largest)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", cause(err)
	}
	return userfile.Text(data)
}

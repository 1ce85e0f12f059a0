package menu

import (
	"image"
	"image/jpeg"
	"io/fs"
	"strings"
)

// Picture names a JPEG file. Its zero value is none. No two pictures may have the same name.
type Picture struct {
	Files fs.FS
	Name  string
	Data  string // the file itself, for one that is not among any Files
}

// Image reads the file.
func (p Picture) Image() (image.Image, error) {
	if p.Files == nil {
		return jpeg.Decode(strings.NewReader(p.Data))
	}
	file, err := p.Files.Open(p.Name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return jpeg.Decode(file)
}

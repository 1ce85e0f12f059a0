// Icons draws the game's icon into a folder: SIDE.png for each size that a package needs, and rudi-foodi.icns for macOS.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"rudi-foodi/internal/ui/canvas"
)

// sizes gives each side in pixels, and the names of the places that it fills in an .icns file.
var sizes = []struct {
	side   int
	places []string
}{
	{16, nil}, {24, nil}, {32, []string{"ic11"}}, {48, nil}, {64, []string{"ic12"}},
	{128, []string{"ic07"}}, {256, []string{"ic08", "ic13"}}, {512, []string{"ic09", "ic14"}},
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icons FOLDER")
	}
	if err := draw(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func draw(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var family []byte
	for _, size := range sizes {
		var picture bytes.Buffer
		if err := png.Encode(&picture, canvas.Emblem(size.side)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(size.side, ".png")), picture.Bytes(), 0o644); err != nil {
			return err
		}
		for _, place := range size.places {
			family = append(family, chunk(place, picture.Bytes())...)
		}
	}
	return os.WriteFile(filepath.Join(folder, "rudi-foodi.icns"), chunk("icns", family), 0o644)
}

// chunk puts a name and a length before data. The length counts both of them.
func chunk(name string, data []byte) []byte {
	const headerBytes = 8
	return append(binary.BigEndian.AppendUint32([]byte(name), uint32(headerBytes+len(data))), data...)
}

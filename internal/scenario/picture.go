package scenario

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"rudi-foodi/internal/screenshot/golden"
)

// With fewer bits, a value that rounds the other way would be off by more than the default color tolerance.
const leastColorBits, mostColorBits = 5, 8

// Size is a picture's size in pixels, written as WIDTHxHEIGHT.
type Size image.Point

// UnmarshalText reads a size such as 1280x720.
func (s *Size) UnmarshalText(text []byte) error {
	const least, most = 16, 8192 // pixels a side
	across, down, _ := strings.Cut(strings.ToLower(string(text)), "x")
	width, badWidth := strconv.Atoi(strings.TrimSpace(across))
	height, badHeight := strconv.Atoi(strings.TrimSpace(down))
	if badWidth != nil || badHeight != nil || min(width, height) < least || max(width, height) > most {
		return fmt.Errorf("%.40q is not a size such as 1280x720, with sides from %d to %d", text, least, most)
	}
	*s = Size{width, height}
	return nil
}

// readPictureOptions reads the keys that say how the file's shots are drawn and compared.
func (s *Scenario) readPictureOptions(doc *document, meta *toml.MetaData) error {
	if err := s.Size.UnmarshalText([]byte(doc.Size)); err != nil {
		return fmt.Errorf("size: %w", err)
	}
	if err := s.Settings.Quality.UnmarshalText([]byte(doc.Quality)); err != nil {
		return fmt.Errorf("quality: %w", err)
	}
	if doc.ColorBits < leastColorBits || doc.ColorBits > mostColorBits {
		return fmt.Errorf("color_bits: %d is not between %d and %d", doc.ColorBits, leastColorBits, mostColorBits)
	}
	s.ColorBits = doc.ColorBits
	if doc.Tolerance == nil {
		return nil
	}
	if err := s.readTolerance(*doc.Tolerance, meta); err != nil {
		return fmt.Errorf("tolerance: %w", err)
	}
	return nil
}

func (s *Scenario) readTolerance(value toml.Primitive, meta *toml.MetaData) error {
	f, err := readFields(value, meta, "give a table, such as { color = 8, spot = 7, share = 1, mean = 0.5 }")
	if err != nil {
		return err
	}
	var limits golden.Overrides
	err = errors.Join(
		f.only("color", "spot", "share", "mean"),
		optional(f, "color", "a whole number", &limits.Color), optional(f, "spot", "a whole number", &limits.Spot),
		optional(f, "share", "a number", &limits.Share), optional(f, "mean", "a number", &limits.Mean),
	)
	if err != nil {
		return err
	}
	s.Tolerance = limits
	return limits.Tolerance().Validate()
}

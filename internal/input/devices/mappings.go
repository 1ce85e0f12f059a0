package devices

import (
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// GLFW's limits on a mapping, in bytes.
const guidLength, longestName, longestMapping = 32, 127, 1023

// AddMappings teaches GLFW the pads in text, one a line, in the format of SDL's gamecontrollerdb.txt.
// It skips the lines that are no mapping, and its error names the first.
func AddMappings(text string) error {
	good, err := validMappings(text)
	glfw.UpdateGamepadMappings(good)
	return err
}

// validMappings keeps from GLFW the lines that it would report, because its Go binding panics on that report.
func validMappings(text string) (string, error) {
	var good strings.Builder
	var first error
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "xinput,"): // SDL's own catch-all
		case isMapping(line):
			good.WriteString(line + "\n")
		case first == nil:
			first = fmt.Errorf("line %d is not a gamepad mapping", i+1)
		}
	}
	return good.String(), first
}

func isMapping(line string) bool {
	guid, rest, _ := strings.Cut(line, ",")
	name, _, hasControls := strings.Cut(rest, ",")
	_, err := hex.DecodeString(guid)
	return err == nil && len(guid) == guidLength && hasControls && len(name) <= longestName &&
		len(line) <= longestMapping && !strings.ContainsAny(line, "\x00\r")
}

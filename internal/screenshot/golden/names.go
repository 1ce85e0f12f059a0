package golden

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
)

// The files of an album. A shot named NAME gives NAME.png and, where it departs from its golden, NAME.diff.png.
const (
	pictureEnding = ".png"
	diffSuffix    = ".diff"
	sheetName     = "contact-sheet"
	reportFile    = "report.html"
	resultsFile   = "results.json"
	junitFile     = "junit.xml"
)

const longestName = 120 // bytes: well within every file system's limit, with its endings

// CheckNames refuses a shot name that would write outside the album, or over another of its files.
func CheckNames(names []string) error {
	taken := make(map[string]bool, len(names))
	for _, name := range names {
		// Windows and macOS do not tell file names apart by letter case.
		folded := strings.ToLower(name)
		var fault string
		switch {
		case strings.TrimSpace(name) == "":
			fault = "is empty"
		case len(name) > longestName:
			fault = fmt.Sprintf("is longer than %d bytes", longestName)
		case strings.ContainsAny(name, `/\`) || !filepath.IsLocal(name):
			fault = "must be a plain file name, with no folder"
		case strings.ContainsFunc(name, unicode.IsControl):
			fault = "holds a control character"
		case folded == sheetName || strings.HasSuffix(folded, diffSuffix):
			fault = "is kept for the contact sheet and the difference images"
		case taken[folded]:
			fault = "is used twice"
		}
		if fault != "" {
			return fmt.Errorf("the shot name %.60q %s", name, fault)
		}
		taken[folded] = true
	}
	return nil
}

package golden

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"rudi-foodi/internal/userfile"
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

// checkOutputs refuses a run that would write over one of its inputs, or over a golden that is a link into its output.
func (a *Album) checkOutputs(names []string) (err error) {
	for _, file := range []string{sheetName + pictureEnding, reportFile, resultsFile, junitFile} {
		err = errors.Join(err, userfile.RefuseOverwrite(filepath.Join(a.Out, file), a.Inputs...))
	}
	for _, name := range names {
		picture, diff := filepath.Join(a.Out, name+pictureEnding), filepath.Join(a.Out, name+diffSuffix+pictureEnding)
		err = errors.Join(err, userfile.RefuseOverwrite(picture, a.Inputs...), userfile.RefuseOverwrite(diff, a.Inputs...))
		golden := filepath.Join(a.Golden, name+pictureEnding)
		if a.Golden != "" {
			err = errors.Join(err, userfile.RefuseOverwrite(picture, golden))
		}
		if a.Update {
			err = errors.Join(err, userfile.RefuseOverwrite(golden, a.Inputs...))
		}
	}
	return err
}

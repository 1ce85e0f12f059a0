// Package golden keeps the pictures of a screenshot run: it writes them, compares them with goldens and reports on them.
package golden

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
)

// Album collects the pictures of one run. Set its fields, then call Prepare, Add or Fail for each shot, and Finish.
type Album struct {
	Out    string // the folder to write to
	Golden string // the folder to compare with, if any
	Update bool   // write the goldens that fail or are missing
	Resize bool   // an update may change a golden's size
	Prune  bool   // an update deletes the goldens that have no shot
	Only   Filter
	Inputs []string // the files that the run reads, which it must not replace
	Driver string   // the OpenGL renderer's name, for the reports

	summary Summary
}

// Shot is what an Album needs to know of a picture.
type Shot struct {
	Name      string
	Scenario  string // the file that it comes from
	Tolerance Tolerance
	Took      time.Duration // to play up to it and draw it
}

// Prepare checks the album's settings, and makes its folders. The names are those of all shots, filtered or not.
func (a *Album) Prepare(names []string) error {
	switch {
	case a.Update && a.Golden == "":
		return errors.New("--update needs --golden, the folder to update")
	case !a.Update && (a.Resize || a.Prune):
		return errors.New("--resize and --prune need --update")
	}
	if err := errors.Join(CheckNames(names), a.Only.check(names)); err != nil {
		return err
	}
	if err := os.MkdirAll(a.Out, 0o755); err != nil {
		return err
	}
	if a.Update {
		if err := os.MkdirAll(a.Golden, 0o755); err != nil {
			return err
		}
	}
	out, err := os.Stat(a.Out)
	if golden, absent := os.Stat(a.Golden); err == nil && absent == nil && os.SameFile(out, golden) {
		return errors.New("--out and --golden are the same folder: the new pictures would replace the goldens")
	}
	if err := a.checkOutputs(a.Only.Pick(names)); err != nil {
		return err
	}
	if a.Golden == "" {
		return err
	}
	a.summary.Orphans = a.orphans(names)
	// A run that is killed must not leave an earlier run's verdict behind.
	return errors.Join(err, remove(a.Out, reportFile), remove(a.Out, resultsFile), remove(a.Out, junitFile))
}

// Add writes a picture and judges it.
func (a *Album) Add(shot Shot, picture *image.RGBA) (Result, error) {
	result := Result{Shot: shot, Verdict: Taken, Size: picture.Rect.Size(), thumbnail: thumbnail(picture)}
	if a.Golden != "" {
		a.judge(&result, picture)
	}
	if result.actual == nil && a.Update { // goldens are kept for ever, and worth the wait
		result.actual = encodeAt(png.BestCompression, picture)
	} else if result.actual == nil {
		result.actual = encode(picture)
	}
	err := write(a.Out, shot.Name+pictureEnding, result.actual)
	if err == nil && a.Update && result.Verdict.Failed() {
		err = a.update(&result)
	}
	if err == nil {
		err = a.writeDiff(result)
	}
	if err != nil {
		return Result{}, err
	}
	if !result.embedded() {
		result.golden, result.actual, result.diff = nil, nil, nil
	}
	a.summary.Results = append(a.summary.Results, result)
	return result, nil
}

// Fail records that a shot could not be drawn.
func (a *Album) Fail(shot Shot, cause error) Result {
	result := Result{Shot: shot, Verdict: NotDrawn, Detail: cause.Error()}
	a.summary.Results = append(a.summary.Results, result)
	return result
}

// update makes a picture that failed the golden. A new size is more often a forgotten option than a wish.
func (a *Album) update(result *Result) error {
	if result.Verdict == WrongSize && !a.Resize {
		result.Detail += "; add --resize to accept the new size"
		return nil
	}
	if result.Verdict == Missing {
		result.Detail = "there was no golden"
	}
	result.Verdict = Updated
	return write(a.Golden, result.Name+pictureEnding, result.actual)
}

// writeDiff leaves a difference image beside a picture that differs, and no stale one beside any other.
func (a *Album) writeDiff(result Result) error {
	name := result.Name + diffSuffix + pictureEnding
	if result.Verdict == Differs {
		return write(a.Out, name, result.diff)
	}
	return remove(a.Out, name)
}

// Finish writes the contact sheet and, if there are goldens, the reports.
func (a *Album) Finish() (*Summary, error) {
	summary := &a.summary
	summary.Driver = a.Driver
	sheet, err := contactSheet(summary.Results)
	if err == nil {
		err = write(a.Out, sheetName+pictureEnding, sheet)
	}
	if err != nil || a.Golden == "" {
		return summary, err
	}
	if a.Prune {
		if err := a.prune(); err != nil {
			return summary, err
		}
	}
	for name, format := range map[string]func() ([]byte, error){
		reportFile: summary.html, resultsFile: summary.json, junitFile: summary.junit,
	} {
		data, err := format()
		if err == nil {
			err = write(a.Out, name, data)
		}
		if err != nil {
			return summary, err
		}
	}
	return summary, nil
}

// ReportPath returns where Finish puts the report.
func (a *Album) ReportPath() string { return filepath.Join(a.Out, reportFile) }

// write replaces the file whole, so that it never follows a link out of the folder or leaves half a golden.
func write(folder, name string, data []byte) error {
	path := filepath.Join(folder, name)
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	return os.Chmod(path, 0o644)
}

// remove deletes a file, if it is there.
func remove(folder, name string) error {
	if err := os.Remove(filepath.Join(folder, name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func encode(picture image.Image) []byte { return encodeAt(png.DefaultCompression, picture) }

func encodeAt(level png.CompressionLevel, picture image.Image) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: level}).Encode(&file, picture) // it fails only on an empty picture or a failing writer
	return file.Bytes()
}

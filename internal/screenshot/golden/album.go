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

	"github.com/natefinch/atomic"
)

// Album collects the pictures of one run. Set its fields, then call Prepare, Add for each picture, and Finish.
type Album struct {
	Out       string // the folder to write to
	Golden    string // the folder to compare with, if any
	Update    bool   // write the goldens instead of failing
	Tolerance Tolerance

	results []Result
}

// Prepare checks the album's settings and the names of the shots to come, then makes its folders.
func (a *Album) Prepare(names []string) error {
	if a.Update && a.Golden == "" {
		return errors.New("--update needs --golden, the folder to update")
	}
	if err := errors.Join(a.Tolerance.Validate(), CheckNames(names)); err != nil {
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
	return err
}

// Add writes a picture and judges it.
func (a *Album) Add(name string, picture *image.RGBA) (Result, error) {
	result := Result{Name: name, Verdict: Taken, thumbnail: thumbnail(picture), actual: encode(picture)}
	if a.Golden != "" {
		a.judge(&result, picture)
	}
	if a.Update && result.Verdict != Identical {
		result.Verdict = Updated
		if err := write(a.Golden, name+pictureEnding, result.actual); err != nil {
			return result, err
		}
	}
	a.results = append(a.results, result)
	return result, errors.Join(write(a.Out, name+pictureEnding, result.actual), a.writeDiff(result))
}

// writeDiff leaves a difference image beside a picture that differs, and no stale one beside any other.
func (a *Album) writeDiff(result Result) error {
	name := result.Name + diffSuffix + pictureEnding
	if result.Verdict == Differs {
		return write(a.Out, name, result.diff)
	}
	if err := os.Remove(filepath.Join(a.Out, name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Finish writes the contact sheet and, if there are goldens, the report. It returns the results that failed.
func (a *Album) Finish() (failures []Result, err error) {
	for _, result := range a.results {
		if result.Verdict.Failed() {
			failures = append(failures, result)
		}
	}
	sheet, err := contactSheet(a.results)
	if err != nil {
		return nil, err
	}
	if err := write(a.Out, sheetName+pictureEnding, encode(sheet)); err != nil || a.Golden == "" {
		return failures, err
	}
	page, err := report(a.results, len(failures), a.Tolerance)
	if err != nil {
		return nil, err
	}
	return failures, write(a.Out, reportFile, page)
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

func encode(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // it fails only on an empty picture or a failing writer
	return file.Bytes()
}

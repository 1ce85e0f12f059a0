package screenshot

import (
	"image"
	"slices"
	"time"

	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/screenshot/golden"
)

// Run draws the shots that the album's filter picks, and tells progress of each. A shot that cannot be drawn is a
// failure in the album, and the run goes on with the next file, so that there is always a report.
func Run(files []*scenario.Scenario, album *golden.Album, progress func(golden.Result)) {
	studio, noStudio := Open()
	if noStudio == nil {
		defer studio.Close()
		album.Driver = studio.Driver
	}
	for _, file := range files {
		left, err, began := album.Only.Pick(file.Shots()), noStudio, time.Now()
		shot := func(name string) golden.Shot {
			return golden.Shot{Name: name, Scenario: file.Path, Tolerance: file.Tolerance.Tolerance(), Took: time.Since(began)}
		}
		if err == nil && len(left) > 0 {
			err = studio.Shoot(file, left, func(name string, picture *image.RGBA) error {
				result, err := album.Add(shot(name), picture)
				if err == nil {
					left, began = slices.DeleteFunc(left, func(n string) bool { return n == name }), time.Now()
					progress(result)
				}
				return err
			})
		}
		for _, name := range left {
			progress(album.Fail(shot(name), err))
			began = time.Now()
		}
	}
}

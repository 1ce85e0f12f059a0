package golden

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
)

func TestReportPutsFailuresFirstAndKeepsNamesAsText(t *testing.T) {
	const markup = `<img src=x onerror="alert(1)">`
	album := newAlbum(t)
	for _, name := range []string{"passing", markup} {
		must(t, write(album.Golden, name+".png", encode(painted(grey))))
	}
	run(t, album, shot{"passing", painted(grey)}, shot{markup, spotted()})
	page := string(read(t, album.Out, "report.html"))
	escaped := strings.LastIndex(page, "&lt;img src=x onerror=")
	if strings.Contains(page, markup) || escaped < 0 || escaped > strings.Index(page, "passing") {
		t.Error("the failure is not first, or its name is not escaped")
	}
	if sources, inline := strings.Count(page, ` src="`), strings.Count(page, ` src="data:image/png;base64,`); sources != 3 || inline != 3 {
		t.Errorf("%d pictures, %d of them inside the page; want only the failure's 3", sources, inline)
	}
}

func TestReportOfAPassingRunIsSmall(t *testing.T) {
	album := newAlbum(t)
	var shots []shot
	for i := range 20 {
		shots = append(shots, shot{fmt.Sprint("shot #", i), faint()})
		must(t, write(album.Golden, shots[i].name+".png", encode(painted(grey))))
	}
	run(t, album, shots...)
	page := string(read(t, album.Out, "report.html"))
	if len(page) > 12<<10 || strings.Contains(page, "data:image") || !strings.Contains(page, `href="./shot%20%237.png"`) {
		t.Errorf("want under 12 kB, with links in place of pictures; got %d bytes:\n%s", len(page), page)
	}
}

// mixedRun has a shot that passes, one that differs, one that was not drawn, and a golden with no shot.
func mixedRun(t *testing.T) (out string) {
	album := newAlbum(t)
	for _, name := range []string{"same", "a<b", "gone"} {
		must(t, write(album.Golden, name+".png", encode(painted(grey))))
	}
	must(t, album.Prepare([]string{"same", "a<b", "broken"}))
	for _, s := range []shot{{"same", painted(grey)}, {"a<b", spotted()}} {
		_, err := album.Add(Shot{Name: s.name, Scenario: "a.toml", Tolerance: DefaultTolerance()}, s.picture)
		must(t, err)
	}
	album.Fail(Shot{Name: "broken", Scenario: "b.toml"}, errors.New("no light"))
	_, err := album.Finish()
	must(t, err)
	return album.Out
}

func TestResultsFileHasEveryVerdictAndItsFigures(t *testing.T) {
	var results struct {
		Version, Total, Failed int
		Orphans                []string
		Shots                  []struct {
			Name, Scenario, Verdict string
			Failed                  bool
			Pixels                  int
			At                      []int
		}
	}
	must(t, json.Unmarshal(read(t, mixedRun(t), "results.json"), &results))
	const want = "{1 3 2 [gone] [{same a.toml identical false 0 []} {a<b a.toml differs true 100 [12 12]} {broken b.toml not drawn true 0 []}]}"
	if got := fmt.Sprint(results); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestJUnitFileHasASuiteForEachScenario(t *testing.T) {
	type problem struct {
		Type string `xml:"type,attr"`
	}
	var junit struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Suites   []struct {
			Name  string `xml:"name,attr"`
			Cases []struct {
				Name    string    `xml:"name,attr"`
				Failure []problem `xml:"failure"`
				Error   []problem `xml:"error"`
			} `xml:"testcase"`
		} `xml:"testsuite"`
	}
	must(t, xml.Unmarshal(read(t, mixedRun(t), "junit.xml"), &junit))
	const want = "{3 1 1 [{a.toml [{same [] []} {a<b [{differs}] []}]} {b.toml [{broken [] [{not drawn}]}]}]}"
	if got := fmt.Sprint(junit); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// faint differs from a grey picture, but within the tolerance.
func faint() *image.RGBA { return painted(color.RGBA{101, 100, 100, 255}, image.Rect(0, 0, 9, 9)) }

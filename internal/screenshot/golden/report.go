package golden

import (
	"bytes"
	"cmp"
	_ "embed" // for the report's page
	"encoding/base64"
	"html/template"
	"net/url"
	"slices"
)

//go:embed report.html
var reportPage string

// reportEntry is a result on the page. The pictures of a failure are inside the page, so that it can be mailed or kept
// by itself. The others are links to the files beside it.
type reportEntry struct {
	Result
	Golden, Actual, Diff, Link template.URL
}

func (s *Summary) html() ([]byte, error) {
	page, err := template.New(reportFile).Parse(reportPage)
	if err != nil {
		return nil, err
	}
	content := struct {
		*Summary
		Verdicts         []Verdict
		Embedded, Listed []reportEntry
	}{Summary: s}
	worstFirst := func(a, b Result) int { return cmp.Compare(a.Verdict, b.Verdict) }
	for _, result := range slices.SortedStableFunc(slices.Values(s.Results), worstFirst) {
		link := template.URL("./" + url.PathEscape(result.Name+pictureEnding))
		entry := reportEntry{result, dataURL(result.golden), dataURL(result.actual), dataURL(result.diff), link}
		if result.embedded() {
			content.Embedded = append(content.Embedded, entry)
		} else {
			content.Listed = append(content.Listed, entry)
		}
		content.Verdicts = slices.Compact(append(content.Verdicts, result.Verdict))
	}
	var file bytes.Buffer
	err = page.Execute(&file, content)
	return file.Bytes(), err
}

func dataURL(png []byte) template.URL {
	if png == nil {
		return ""
	}
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(png))
}

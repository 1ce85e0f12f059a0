package golden

import (
	"bytes"
	"cmp"
	_ "embed" // for the report's page
	"encoding/base64"
	"html/template"
	"slices"
)

//go:embed report.html
var reportPage string

// reportEntry is a result with its pictures inside the page, so that the report can be mailed or kept by itself.
type reportEntry struct {
	Result
	Golden, Actual, Diff template.URL
}

func report(results []Result, failures int, tolerance Tolerance) ([]byte, error) {
	page, err := template.New(reportFile).Parse(reportPage)
	if err != nil {
		return nil, err
	}
	content := struct {
		Total, Failures int
		Tolerance       Tolerance
		Changed, Same   []reportEntry
	}{Total: len(results), Failures: failures, Tolerance: tolerance}
	worstFirst := func(a, b Result) int { return cmp.Compare(a.Verdict, b.Verdict) }
	for _, result := range slices.SortedStableFunc(slices.Values(results), worstFirst) {
		entry := reportEntry{result, dataURL(result.golden), dataURL(result.actual), dataURL(result.diff)}
		if result.Verdict == Identical {
			content.Same = append(content.Same, entry)
		} else {
			content.Changed = append(content.Changed, entry)
		}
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

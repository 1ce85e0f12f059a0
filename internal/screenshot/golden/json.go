package golden

import "encoding/json"

// resultsVersion is the version of results.json. Fields may be added without raising it.
const resultsVersion = 1

type jsonResults struct {
	Version int        `json:"version"`
	Driver  string     `json:"driver"`
	Total   int        `json:"total"`
	Failed  int        `json:"failed"`
	Shots   []jsonShot `json:"shots"`
	Orphans []string   `json:"orphans"`
	Pruned  []string   `json:"pruned"`
}

type jsonShot struct {
	Name     string `json:"name"`
	Scenario string `json:"scenario"`
	Verdict  string `json:"verdict"`
	Failed   bool   `json:"failed"`
	Detail   string `json:"detail"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	Measures
	At        *[2]int   `json:"at"`
	Tolerance Tolerance `json:"tolerance"`
	Seconds   float64   `json:"seconds"`
}

func (s *Summary) json() ([]byte, error) {
	results := jsonResults{
		Version: resultsVersion, Driver: s.Driver, Total: len(s.Results), Failed: len(s.Failures()),
		Orphans: append([]string{}, s.Orphans...), Pruned: append([]string{}, s.Pruned...), // [], and never null
	}
	for _, r := range s.Results {
		shot := jsonShot{
			Name: r.Name, Scenario: r.Scenario, Verdict: r.Verdict.String(), Failed: r.Verdict.Failed(), Detail: r.Detail,
			Width: r.Size.X, Height: r.Size.Y, Measures: r.Measures, Tolerance: r.Tolerance, Seconds: r.Took.Seconds(),
		}
		if r.Spot > 0 {
			shot.At = &[2]int{r.At.X, r.At.Y}
		}
		results.Shots = append(results.Shots, shot)
	}
	data, err := json.MarshalIndent(results, "", "  ")
	return append(data, '\n'), err
}

package golden

import (
	"encoding/xml"
	"slices"
	"time"
)

type junitCounts struct {
	Name     string  `xml:"name,attr"`
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Seconds  float64 `xml:"time,attr"`

	took time.Duration
}

type junitRun struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// junit returns the run as JUnit XML: a test suite for each scenario, and a test case for each shot.
func (s *Summary) junit() ([]byte, error) {
	run := junitRun{junitCounts: junitCounts{Name: "shots"}}
	for _, r := range s.Results {
		i := slices.IndexFunc(run.Suites, func(suite junitSuite) bool { return suite.Name == r.Scenario })
		if i < 0 {
			i, run.Suites = len(run.Suites), append(run.Suites, junitSuite{junitCounts: junitCounts{Name: r.Scenario}})
		}
		test := junitCase{Name: r.Name, Class: r.Scenario, Seconds: junitSeconds(r.Took)}
		problem := &junitProblem{Type: r.Verdict.String(), Message: r.Detail, Text: r.String()}
		if r.Verdict == NotDrawn {
			test.Error = problem
		} else if r.Verdict.Failed() {
			test.Failure = problem
		}
		run.Suites[i].Cases = append(run.Suites[i].Cases, test)
		run.Suites[i].add(test, r.Took)
		run.add(test, r.Took)
	}
	data, err := xml.MarshalIndent(run, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}

func (c *junitCounts) add(test junitCase, took time.Duration) {
	c.Tests++
	c.took += took
	c.Seconds = junitSeconds(c.took)
	if test.Failure != nil {
		c.Failures++
	}
	if test.Error != nil {
		c.Errors++
	}
}

// junitSeconds returns a time in seconds with three decimals, which is never written with an exponent.
func junitSeconds(took time.Duration) float64 { return float64(took.Milliseconds()) / 1000 }

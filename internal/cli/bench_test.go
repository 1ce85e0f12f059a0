package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"rudi-foodi/internal/platform/window"
)

func TestBenchPrintsTheDefaultAndEachVariantOnce(t *testing.T) {
	got := invoke(strings.Fields("bench --scene level --level 1 --variant floor --variant floor --frames 1 --json")...)
	if strings.Contains(got.errors, window.ErrNoDisplay.Error()) {
		t.Skip("no display: make test provides one")
	}
	var rows []map[string]json.RawMessage
	if err := json.Unmarshal([]byte(got.out), &rows); err != nil || len(rows) != 2 {
		t.Fatalf("%v: %+v", err, got)
	}
	for i, variant := range []string{`"default"`, `"floor"`} {
		if string(rows[i]["variant"]) != variant {
			t.Errorf("row %d is of %s, want %s", i, rows[i]["variant"], variant)
		}
	}
	for _, key := range strings.Fields("scene frame_ms frame_p95_ms cpu_ms tick_us draw_calls triangles allocs_per_frame renderer") {
		if value := string(rows[0][key]); value == "" || value == "0" {
			t.Errorf("%s is %q", key, value)
		}
	}
}

func TestBadBenchFlagsAreRefusedByName(t *testing.T) {
	for flags, cause := range map[string]string{
		"--scene lvel": "level", "--variant ultra": "ultra", "--frames 0": "--frames", "--level 21": "--level",
	} {
		got := invoke(append([]string{"bench"}, strings.Fields(flags)...)...)
		if got.status != exitBadInput || !strings.Contains(got.errors, cause) {
			t.Errorf("%s: %+v", flags, got)
		}
	}
}

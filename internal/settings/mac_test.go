package settings

import (
	"testing"

	"rudi-foodi/internal/input"
)

func TestOnlyOnMacOSNoDefaultKeyIsCtrl(t *testing.T) {
	for system, want := range map[string]bool{"darwin": false, "linux": true, "windows": true} {
		keys := defaultKeysOn(system)
		if got := keys.Uses(input.KeyLeftCtrl) || keys.Uses(input.KeyRightCtrl); got != want || keys[Heel][0] == input.NoControl {
			t.Errorf("on %s, heel is %v", system, keys[Heel])
		}
	}
}

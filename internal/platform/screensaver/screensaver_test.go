package screensaver

import (
	"path/filepath"
	"testing"
	"time"
)

func TestTheScreenSaverIsHeldOffUntilThePadHasLainIdleForAWhile(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(t.TempDir(), "absent"))
	start := time.Now()
	inhibitor := Inhibitor{lastReset: start.Add(time.Hour)} // there is no X server to tell
	defer inhibitor.Release()
	for _, step := range []struct {
		at            time.Duration
		used, holding bool
	}{
		{0, false, false},
		{time.Second, true, true},
		{holdFor, true, true},
		{2 * holdFor, false, true},
		{2*holdFor + time.Second, false, false},
		{3 * holdFor, true, true},
	} {
		inhibitor.Update(start.Add(step.at), step.used)
		if holding := inhibitor.cancel != nil; holding != step.holding {
			t.Errorf("at %v, holding is %v", step.at, holding)
		}
	}
}

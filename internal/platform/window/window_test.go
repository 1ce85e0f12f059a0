package window

import (
	"errors"
	"testing"
)

// TestMain runs on the main thread, and the tests do not.
func TestMain(m *testing.M) {
	mainThreadKnown = onMainThread()
	m.Run()
}

var mainThreadKnown bool

func TestWhereWindowsNeedTheMainThreadAnotherIsRefusedOne(t *testing.T) {
	if !mainThreadKnown {
		t.Error("the main thread is not recognised")
	}
	defer func(was bool) { needsMainThread = was }(needsMainThread)
	needsMainThread = true
	if _, err := OpenHidden(); !errors.Is(err, errWrongThread) || !errors.Is(err, ErrNoDisplay) {
		t.Errorf("the error is %v", err)
	}
}

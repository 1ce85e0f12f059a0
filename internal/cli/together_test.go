package cli

import (
	"strings"
	"testing"
)

func TestHostRefusesACodeThatNoGuestCouldEnter(t *testing.T) {
	got := invoke("host", "--listen", "127.0.0.1:0", "--code", strings.Repeat("é", 33))
	if !strings.Contains(got.errors, "--code: use at most 32 letters") {
		t.Errorf("got %+v", got)
	}
}

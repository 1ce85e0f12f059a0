package screensaver

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheBusIsFoundWithoutItsVariableWhichStaysUnset(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "")
	t.Setenv("XDG_RUNTIME_DIR", dir)
	bus, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(dir, "bus")})
	if err != nil {
		t.Skip(err) // the path may be too long for a socket
	}
	defer bus.Close()

	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		inhibit(ctx)
	}()
	_ = bus.SetDeadline(time.Now().Add(10 * time.Second))
	if caller, err := bus.Accept(); err != nil {
		t.Error(err)
	} else {
		defer caller.Close()
	}
	cancel()
	<-done // although the bus has never answered
	if address := os.Getenv("DBUS_SESSION_BUS_ADDRESS"); address != "" {
		t.Errorf("the variable was set to %s", address)
	}
}

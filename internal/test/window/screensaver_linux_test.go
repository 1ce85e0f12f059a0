package window

import (
	"bufio"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

// busConfig makes a session bus that starts no services. The command line replaces its address.
const busConfig = `<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`

// screenSaver stands in for a desktop's service on the session bus.
type screenSaver struct {
	bus    *dbus.Conn
	caller atomic.Pointer[dbus.Sender]
}

func (s *screenSaver) Inhibit(caller dbus.Sender, _, _ string) (cookie uint32, _ *dbus.Error) {
	s.caller.Store(&caller)
	return 1, nil
}

// inhibited reports whether the last caller is still on the bus. Leaving it ends a request.
func (s *screenSaver) inhibited() (connected bool) {
	caller := s.caller.Load()
	return caller != nil && s.bus.BusObject().Call("org.freedesktop.DBus.NameHasOwner", 0, *caller).Store(&connected) == nil && connected
}

func (d *desktop) startScreenSaver() *screenSaver {
	d.Helper()
	const service = "org.freedesktop.ScreenSaver"
	config := filepath.Join(d.home, "bus.conf")
	d.write(config, busConfig)
	daemon := d.command("dbus-daemon", "--config-file", config, "--address", d.busAddress, "--nofork", "--print-address")
	ready, err := daemon.StdoutPipe()
	d.check(err)
	d.check(daemon.Start())
	d.Cleanup(func() {
		_ = daemon.Process.Kill()
		_ = daemon.Wait()
	})
	_, err = bufio.NewReader(ready).ReadString('\n')
	d.check(err)

	saver := new(screenSaver)
	saver.bus, err = dbus.Connect(d.busAddress)
	d.check(err)
	d.Cleanup(func() { saver.bus.Close() })
	d.check(saver.bus.Export(saver, "/org/freedesktop/ScreenSaver", service))
	_, err = saver.bus.RequestName(service, dbus.NameFlagDoNotQueue)
	d.check(err)
	return saver
}

// idleTime returns how long ago the X server last heard of any activity.
func (d *desktop) idleTime() time.Duration {
	d.Helper()
	milliseconds, err := strconv.Atoi(d.run("xprintidle"))
	d.check(err)
	return time.Duration(milliseconds) * time.Millisecond
}

func TestAPadHoldsOffTheScreenSaverUntilTheWindowIsLeft(t *testing.T) {
	d := newDesktop(t)
	saver := d.startScreenSaver()
	w := d.startInYard()
	p := w.plug(0)
	w.awaitPlay()
	if saver.inhibited() {
		t.Error("the screen saver is held off before the pad is touched")
	}

	before := time.Now()
	p.tap("a")
	w.await("the request on the bus", saver.inhibited)
	if idle := d.idleTime(); idle > time.Since(before) {
		t.Errorf("the X server has been idle for %v, since before the press", idle)
	}

	w.xdotool("windowfocus", "0")
	w.await("the request to end", func() bool { return !saver.inhibited() })
}

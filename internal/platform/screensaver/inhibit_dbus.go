//go:build !windows && !darwin

package screensaver

import (
	"context"
	"os"
	"path/filepath"

	"github.com/godbus/dbus/v5"

	"rudi-foodi/internal/text"
)

// inhibit asks the desktop's screen saver to wait until ctx ends. That closes the connection, which ends the request.
// GNOME, KDE and Wayland sessions need this, as they do not go by the X server's idle timer.
func inhibit(ctx context.Context) {
	const service, path = "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver"
	bus, err := dbus.Dial(sessionBusAddress(), dbus.WithContext(ctx))
	if err != nil {
		return // a desktop without a session bus goes by the X server's timer
	}
	defer bus.Close()
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		return
	}
	if bus.Object(service, path).CallWithContext(ctx, service+".Inhibit", 0, "rudi-foodi", text.Get("Playing with a gamepad")).Err == nil {
		<-ctx.Done()
	}
}

// sessionBusAddress returns "" if there is none. godbus's own search sets an environment variable, which can crash a
// C library that is reading one on another thread.
func sessionBusAddress() string {
	if address := os.Getenv("DBUS_SESSION_BUS_ADDRESS"); address != "" && address != "autolaunch:" {
		return address
	}
	if dir := os.Getenv("XDG_RUNTIME_DIR"); dir != "" {
		return "unix:path=" + dbus.EscapeBusAddressValue(filepath.Join(dir, "bus"))
	}
	return ""
}

package screensaver

import (
	"context"
	"unsafe"

	"golang.org/x/sys/windows"

	"rudi-foodi/internal/text"
)

var (
	kernel32           = windows.NewLazySystemDLL("kernel32.dll")
	powerCreateRequest = kernel32.NewProc("PowerCreateRequest")
	powerSetRequest    = kernel32.NewProc("PowerSetRequest")
	powerClearRequest  = kernel32.NewProc("PowerClearRequest")
)

// reasonContext is REASON_CONTEXT with a simple string.
type reasonContext struct {
	version, flags uint32
	reason         *uint16
	_              [2]uintptr // the rest of the union
}

// inhibit holds a power request until ctx ends. SetThreadExecutionState would not do: it is not documented to stop the
// screen saver, and GLFW clears it on leaving full screen.
func inhibit(ctx context.Context) {
	const simpleString, displayRequired, systemRequired = 1, 0, 1
	why := reasonContext{flags: simpleString, reason: windows.StringToUTF16Ptr(text.Get("Playing with a gamepad"))}
	request, _, _ := powerCreateRequest.Call(uintptr(unsafe.Pointer(&why)))
	if windows.Handle(request) == windows.InvalidHandle {
		return
	}
	defer windows.CloseHandle(windows.Handle(request))
	for _, kind := range []uintptr{displayRequired, systemRequired} {
		_, _, _ = powerSetRequest.Call(request, kind) // at worst the screen saver comes on
		defer powerClearRequest.Call(request, kind)
	}
	<-ctx.Done()
}

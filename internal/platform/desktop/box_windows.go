package desktop

import "golang.org/x/sys/windows"

// Alert shows a message box, and waits until it is closed.
func Alert(message string) {
	const style = windows.MB_ICONERROR | windows.MB_TOPMOST | windows.MB_SETFOREGROUND
	if text, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr(boxTitle), style) // there is no other way left to report a failure
	}
}

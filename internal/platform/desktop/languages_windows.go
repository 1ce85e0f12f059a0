package desktop

import "golang.org/x/sys/windows"

// Languages returns the user's display languages, the most wanted first, or none if the system will not say.
// go-locale would give the regional format, which is often of another language.
func Languages() []string {
	preferred, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return preferred
}

//go:build !windows

package desktop

import "github.com/jeandeaual/go-locale"

// Languages returns the user's display languages, the most wanted first, or none if the system will not say.
func Languages() []string {
	preferred, _ := locale.GetLocales()
	return preferred
}

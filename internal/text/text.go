// Package text is the one lookup for everything that a player reads.
//
// The English text is the key, as in gettext. A key is a constant and a whole sentence or label. What varies
// goes in as fmt arguments, so that a translation can reorder it. Look text up when it is shown, not when
// the program starts, because the language can change.
package text

import (
	"fmt"
	"sync/atomic"
)

// Catalogue holds one language's translations. Its methods return formats, with their verbs still in them.
// The context is empty for most keys.
type Catalogue interface {
	Singular(context, key string) string
	Plural(context, key, pluralKey string, n int) string
}

// English is the catalogue in which every key is its own translation.
type English struct{}

// Singular returns the key.
func (English) Singular(_, key string) string { return key }

// Plural returns the key for one, and the plural key for any other number.
func (English) Plural(_, key, pluralKey string, n int) string {
	if n == 1 {
		return key
	}
	return pluralKey
}

var current atomic.Pointer[Catalogue]

// Use sets the catalogue for the whole program.
func Use(catalogue Catalogue) { current.Store(&catalogue) }

func catalogue() Catalogue {
	if chosen := current.Load(); chosen != nil {
		return *chosen
	}
	return English{}
}

// Get translates a key and fills in its arguments.
func Get(key string, args ...any) string { return GetIn("", key, args...) }

// GetIn is Get for a key with several meanings, such as "Back". The context tells a translator which is meant.
func GetIn(context, key string, args ...any) string {
	return fill(catalogue().Singular(context, key), args)
}

// GetN is Get for text that depends on a number. If the text shows n, pass it again among the arguments.
func GetN(key, pluralKey string, n int, args ...any) string {
	return fill(catalogue().Plural("", key, pluralKey, n), args)
}

// Message is a key that is kept in a table and translated later. The zero Message is no text.
type Message struct{ context, key string }

// Mark makes a Message, and marks its key for extraction.
func Mark(key string) Message { return Message{key: key} }

// MarkIn is Mark with a context, as in GetIn.
func MarkIn(context, key string) Message { return Message{context, key} }

// Get translates the message and fills in its arguments.
func (m Message) Get(args ...any) string {
	if m.key == "" {
		return ""
	}
	return fill(catalogue().Singular(m.context, m.key), args)
}

// Key is the English text, for logs and files.
func (m Message) Key() string { return m.key }

func fill(format string, args []any) string {
	if len(args) == 0 {
		return format
	}
	return fmt.Sprintf(format, args...)
}

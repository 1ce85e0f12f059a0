package text

import "errors"

// FromLevel translates a name, motto or prompt from a level file. Text that the catalogue lacks, as in a player's own
// level, is returned as it is.
func FromLevel(written string) string { return InLevel(written).Get() }

// InLevel is FromLevel for text that is shown later.
func InLevel(written string) Message { return Message{LevelContext, written} }

// LevelContext is the context of all that level files say.
const LevelContext = "level"

// List joins names into "A and B and C".
func List(names ...string) string {
	return fold(names, func(a, b string) string { return GetIn("list", "%s and %s", a, b) })
}

// Sentences puts whole, translated sentences on one line, leaving out empty ones. Not every language wants a space.
func Sentences(sentences ...string) string {
	return fold(sentences, func(a, b string) string { return GetIn("two sentences", "%s %s", a, b) })
}

func fold(parts []string, join func(a, b string) string) (whole string) {
	for _, part := range parts {
		switch {
		case whole == "":
			whole = part
		case part != "":
			whole = join(whole, part)
		}
	}
	return whole
}

// Explained is an error that has words for the player. Its Error method stays English, for the console.
type Explained interface {
	error
	Message() Message
}

// Error returns an Explained error.
func Error(message Message) error { return explained{message} }

type explained struct{ message Message }

func (e explained) Error() string    { return e.message.key }
func (e explained) Message() Message { return e.message }

// Reason returns what to tell the player of an error. One that is not Explained gives the system's own words.
func Reason(err error) string {
	if known, ok := errors.AsType[Explained](err); ok {
		return known.Message().Get()
	}
	return err.Error()
}

package userfile

import (
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
)

// tokens matches a comment, a string or a bare word (group 1), and the sign that follows it if it is a key (group 2).
var tokens = regexp.MustCompile(`(?s)#[^\n]*|(` + quoted + `|[\w-]+)[ \t]*([=\]])?`)

// Lines returns, for each dotted key of a file that Decode has read, the lines on which it stands, from the top down.
// The parser itself remembers only the last, which is of no use in a list of tables.
func Lines(data []byte, meta toml.MetaData) map[string][]int {
	text, _ := Text(data) // Decode has reported any error
	lines, keys := map[string][]int{}, meta.Keys()
	line, counted := 1, 0
	for _, at := range tokens.FindAllStringSubmatchIndex(text, -1) {
		if len(keys) == 0 {
			break
		}
		key := keys[0]
		if at[4] < 0 || strings.Trim(text[at[2]:at[3]], `"'`) != key[len(key)-1] {
			continue
		}
		lineStart := counted + strings.LastIndexByte(text[counted:at[0]], '\n') + 1
		if text[at[4]] == ']' && !strings.HasPrefix(strings.TrimSpace(text[lineStart:at[0]]), "[") {
			continue // the end of a list, not of a table's heading
		}
		line, counted = line+strings.Count(text[counted:at[0]], "\n"), at[0]
		dotted := strings.Join(key, ".")
		lines[dotted], keys = append(lines[dotted], line), keys[1:]
	}
	return lines
}

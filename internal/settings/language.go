package settings

import (
	"slices"
	"strconv"
	"strings"

	"rudi-foodi/internal/text/languages"
)

type language struct{ code *string }

func (l language) label() string   { return languages.Name(*l.code) }
func (l language) literal() string { return strconv.Quote(*l.code) }
func (l language) accepts() string { return `one of "` + strings.Join(languages.Codes(), `", "`) + `"` }

func (l language) adjust(direction int) {
	codes := languages.Codes()
	*l.code = codes[wrapIndex(max(0, slices.Index(codes, *l.code)), direction, len(codes))]
}

func (l language) parse(raw any) error {
	written, _ := raw.(string)
	code, err := languages.Standard(written)
	if err != nil || !slices.Contains(languages.Codes(), code) {
		return refuse(l)
	}
	*l.code = code
	return nil
}

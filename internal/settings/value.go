package settings

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/userfile"
)

// value is one field of a Settings, with the rules of its kind.
type value interface {
	label() string        // in a menu
	adjust(direction int) // by one notch
	literal() string      // in the file
	accepts() string      // what the file may say
	parse(raw any) error  // from whatever TOML held; on an error the field is as it was
}

func refuse(v value) error { return errors.New("use " + v.accepts()) }

func wrapIndex(index, direction, count int) int { return (index + direction + count) % count }

// number reads a TOML integer or float, in quotes or not.
func number(raw any) (float64, bool) {
	n, err := strconv.ParseFloat(fmt.Sprint(raw), 64)
	return n, err == nil && !math.IsNaN(n)
}

type toggle struct{ on *bool }

func (t toggle) adjust(int)      { *t.on = !*t.on }
func (t toggle) literal() string { return strconv.FormatBool(*t.on) }
func (t toggle) accepts() string { return "true or false" }

func (t toggle) label() string {
	if *t.on {
		return text.Get("On")
	}
	return text.Get("Off")
}

func (t toggle) parse(raw any) error {
	word := strings.ToLower(fmt.Sprint(raw))
	if word != "true" && word != "false" {
		return refuse(t)
	}
	*t.on = word == "true"
	return nil
}

type choice[T ~uint8] struct {
	chosen *T
	names  []string
	labels []text.Message
}

func (c choice[T]) label() string { return c.labels[*c.chosen].Get() }
func (c choice[T]) adjust(direction int) {
	*c.chosen = T(wrapIndex(int(*c.chosen), direction, len(c.names)))
}
func (c choice[T]) literal() string { return strconv.Quote(c.names[*c.chosen]) }
func (c choice[T]) accepts() string { return `one of "` + strings.Join(c.names, `", "`) + `"` }

func (c choice[T]) parse(raw any) error {
	name, _ := raw.(string)
	index, err := userfile.Choose("choice", name, c.names)
	if err != nil {
		return refuse(c)
	}
	*c.chosen = T(index)
	return nil
}

// slider is a number that menus show as a percentage.
type slider struct {
	number             *float64
	least, most, notch float64
}

const percent = 100

func (l slider) label() string   { return text.Get("%.0f%%", *l.number*percent) }
func (l slider) literal() string { return strconv.FormatFloat(*l.number, 'f', -1, 64) }
func (l slider) accepts() string { return fmt.Sprintf("a number from %g to %g", l.least, l.most) }

func (l slider) adjust(direction int) {
	l.moveTo(math.Round((*l.number-l.least)/l.notch) + float64(direction))
}

func (l slider) moveTo(notches float64) {
	*l.number = min(l.most, max(l.least, math.Round((l.least+notches*l.notch)*percent)/percent))
}

func (l slider) parse(raw any) error {
	n, ok := number(raw)
	if !ok || n < l.least || n > l.most {
		return refuse(l)
	}
	*l.number = n
	return nil
}

type frameCap struct{ rate *int }

// Below 20 frames a second the game is hard to steer; the file may give any rate in this range.
const lowestCap, highestCap = 20, 1000

var usualCaps = []int{0, 30, 40, 60, 90, 120, 144, 165, 240}

func (f frameCap) literal() string { return strconv.Itoa(*f.rate) }

func (f frameCap) accepts() string {
	return fmt.Sprintf("0 for none, or a whole number from %d to %d", lowestCap, highestCap)
}

func (f frameCap) label() string {
	if *f.rate == 0 {
		return text.GetIn("frame cap", "None")
	}
	return f.literal()
}

func (f frameCap) adjust(direction int) {
	index, usual := slices.BinarySearch(usualCaps, *f.rate)
	if !usual && direction > 0 {
		index--
	}
	*f.rate = usualCaps[wrapIndex(index, direction, len(usualCaps))]
}

func (f frameCap) parse(raw any) error {
	n, ok := number(raw)
	if !ok || n != math.Trunc(n) || n != 0 && (n < lowestCap || n > highestCap) {
		return refuse(f)
	}
	*f.rate = int(n)
	return nil
}

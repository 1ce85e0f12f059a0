package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wrap breaks text into lines no wider than the style's Room: at spaces, and in Chinese and Japanese wherever Unicode
// lets a line end. A longer word gets a line to itself.
func (c *Canvas) Wrap(text string, style Style) []string {
	var lines []string
	for text != "" {
		end := c.endAtSpace(text, style)
		// Japanese for children has spaces between its phrases, and one that comes late enough is the best place.
		if width := c.Measure(text[:end], style); width > style.Room || end < len(text) && width < style.Room/2 {
			if between := c.endBetweenLetters(text, style); between > end || between > 0 && width > style.Room {
				end = between
			}
		}
		lines = append(lines, text[:end])
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// endAtSpace returns the length of the most words that fit, or else of the first.
func (c *Canvas) endAtSpace(text string, style Style) int {
	end := len(text)
	for c.Measure(text[:end], style) > style.Room {
		space := strings.LastIndexByte(text[:end], ' ')
		if space <= 0 {
			break
		}
		end = space
	}
	return end
}

// endBetweenLetters returns the length of the longest line that fits and ends beside a letter of Chinese, Japanese or
// Korean, or 0.
func (c *Canvas) endBetweenLetters(text string, style Style) (end int) {
	if !strings.ContainsFunc(text, isWide) || c.breaks.InitWithString(text) != nil {
		return 0
	}
	length := 0
	for pieces := c.breaks.LineIterator(); pieces.Next(); {
		length += len(string(pieces.Line().Text))
		line := strings.TrimRight(text[:length], " ")
		if c.Measure(line, style) > style.Room {
			break
		}
		before, _ := utf8.DecodeLastRuneInString(line)
		if after, _ := utf8.DecodeRuneInString(text[length:]); isWide(before) || isWide(after) {
			end = len(line)
		}
	}
	return end
}

func isWide(letter rune) bool {
	const firstRadical = 0x2e80 // where the blocks of these scripts and of their punctuation begin
	return letter >= firstRadical && letter != unicode.ReplacementChar
}

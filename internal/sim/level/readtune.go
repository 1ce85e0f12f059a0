package level

import (
	"errors"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strings"

	"rudi-foodi/assets"
	"rudi-foodi/internal/sim/notation"
	"rudi-foodi/internal/userfile"
)

// usualTune plays in a level that names none.
const usualTune = "title"

// readTune returns the name of one of the game's tunes, or else a tune of the level's own.
func (e edition) readTune(v value) (string, *notation.Piece) {
	switch {
	case !v.given():
		return usualTune, nil
	case is[map[string]value](v) && v.doc.version < 2:
		v.fail("a tune of the level's own needs version = 2 at the top of the file")
		return usualTune, nil
	case is[map[string]value](v):
		return usualTune, readOwnTune(v.table())
	}
	var names []string
	for _, file := range must(fs.ReadDir(assets.Files, "tunes")) {
		names = append(names, strings.TrimSuffix(file.Name(), ".toml"))
	}
	if e.recorded && !slices.Contains(names, strings.ToLower(v.text(""))) {
		return usualTune, nil
	}
	return names[v.choice("tune", names)], nil
}

// readOwnTune takes the keys of a tune's file, of which it needs only chords and a melody.
func readOwnTune(t *table) *notation.Piece {
	const usualTempo, usualBeats = 110, 4
	failures := t.doc.failures
	number := func(key string, usual float64) float64 { return as(t.get(key), usual, "a number") }
	score := notation.Score{
		Key: t.get("key").text("C major"), Tempo: number("tempo", usualTempo), Beats: t.get("beats").whole(usualBeats, 0, math.MaxInt32),
		Swing: number("swing", notation.Straight), Gain: number("gain", 0), Once: t.get("once").flag(false),
		Leads: t.get("leads").texts("vibes"), Backing: t.get("backing").text("guitar"), Ambience: t.get("ambience").texts(),
		Part: map[string]notation.Part{},
	}
	score.Groove = readGroove(t, usualGroove(score.Beats))
	parts := readParts(t, &score)
	if t.close(); t.doc.failures > failures {
		return nil
	}
	piece, err := score.Read()
	if m, wrong := errors.AsType[*notation.Mistake](err); wrong {
		if m.Part != "" {
			t = parts[m.Part]
		}
		t.get(m.Key).failInTune(m)
	}
	return piece
}

// usualGroove has the bass on the first beat of a bar, and a chord on each of the others.
func usualGroove(beats int) notation.Groove {
	others := min(max(beats-1, 0), maxLine)
	return notation.Groove{Bass: "1" + strings.Repeat(" -", others) + " | 5" + strings.Repeat(" -", others), Comp: "." + strings.Repeat(" x", others), Brushes: "k" + strings.Repeat(" h", others)}
}

func readGroove(t *table, usual notation.Groove) notation.Groove {
	return notation.Groove{Bass: t.get("bass").bars(usual.Bass), Comp: t.get("comp").bars(usual.Comp), Brushes: t.get("brushes").bars(usual.Brushes)}
}

// readParts fills in a score's parts and its form, which is by default each part once, as they are written.
// A tune without parts is its own single part.
func readParts(t *table, score *notation.Score) map[string]*table {
	const single = "tune"
	if !t.get("part").given() {
		score.Part[single], score.Form = notation.Part{Chords: t.need("chords").bars(""), Melody: t.need("melody").bars("")}, []string{single}
		return map[string]*table{single: t}
	}
	parts, all := map[string]*table{}, t.get("part").table()
	names := all.keys()
	slices.SortFunc(names, func(a, b string) int { return all.fields[a].node.Key.From - all.fields[b].node.Key.From })
	score.Form = t.get("form").texts(names...)
	played := map[string]bool{}
	for _, name := range score.Form {
		played[strings.ToLower(name)] = true
	}
	for _, name := range names {
		p := all.fields[name].table()
		parts[name] = p
		score.Part[name] = notation.Part{Chords: p.need("chords").bars(""), Melody: p.need("melody").bars(""), Groove: readGroove(p, notation.Groove{})}
		if p.close(); !played[name] {
			p.warn("is never played: add it to the form")
		}
	}
	return parts
}

// bars reads a line of music, which may be long.
func (v value) bars(fallback string) string { return as(v, fallback, "text in quotes") }

// texts reads a list of names. One name will do for a list of one.
func (v value) texts(fallback ...string) []string {
	switch {
	case !v.given():
		return fallback
	case is[string](v):
		return []string{v.text("")}
	}
	var texts []string
	for _, entry := range v.list() {
		texts = append(texts, entry.text(""))
	}
	return texts
}

// failInTune notes a mistake in one of a tune's keys, and marks its word or its bar.
func (v value) failInTune(m *notation.Mistake) {
	text := v.written()
	from, to := 0, len(text)
	if m.Bar > 0 {
		from = len(text) - len(strings.TrimLeft(text, "\"'| \t\n"))
		for range m.Bar - 1 {
			from += strings.IndexByte(text[from:], '|') + 1
		}
		to = from + 1
	}
	for _, word := range tuneWord.FindAllStringIndex(text[from:], -1) {
		if text[from+word[0]:from+word[1]] == m.Word {
			from, to = from+word[0], from+word[1]
			break
		}
	}
	at := userfile.Span{From: v.node.Value.From + from, To: v.node.Value.From + to}
	if m.Bar > 0 {
		v.failAt(at, "bar %d: %v", m.Bar, m.Err)
	} else {
		v.failAt(at, "%s", strings.TrimPrefix(m.Err.Error(), m.Key+" "))
	}
}

var tuneWord = regexp.MustCompile(`[^\s"'|]+`)

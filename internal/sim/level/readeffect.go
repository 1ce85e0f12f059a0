package level

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// MaxNote is how many semitones a sound can be raised or lowered.
const MaxNote = 24

// effectKey is one way to write an effect.
type effectKey struct {
	key   string
	kind  EffectKind
	sorts []Sort // of its targets, if it has any
}

var (
	groupsOnly = []Sort{SortGroup}

	effectKeys = []effectKey{
		{"wait", DoWait, nil}, {"move", DoMove, groupsOnly}, {"turn", DoTurn, groupsOnly},
		{"start", DoStart, groupsOnly}, {"stop", DoStop, groupsOnly}, {"show", DoShow, showable}, {"hide", DoHide, showable},
		{"light", DoLight, groupsOnly}, {"dim", DoDim, groupsOnly},
		{"give", DoGiveTreats, nil}, {"launch", DoLaunch, []Sort{SortRudi, SortThing}},
		{"put", DoPut, []Sort{SortRudi, SortThing, SortCreature}}, {"drop", DoDrop, []Sort{SortThing}},
		{"tell", DoTell, []Sort{SortCreature}}, {"look", DoLook, nil}, {"say", DoSay, nil},
		{"sound", DoSound, nil}, {"puff", DoPuff, nil}, {"back", DoBack, nil}, {"home", DoHome, []Sort{SortThing}},
		{"open", DoOpen, nil},
	}
)

var effectOptions = []string{"by", "seconds", "count", "at", "to", "from", "height", "who", "note"}

// effectList reads one effect or a list of them.
func (s *scriptReader) effectList(v value) []Effect {
	var keys []string
	for _, way := range effectKeys {
		keys = append(keys, way.key)
	}
	var effects []Effect
	for _, entry := range v.oneOrMore() {
		t := entry.table()
		kind, ok := kindOf(t, "effect", keys, effectOptions)
		if ok && s.spend(t.origin, &s.effects, 1, maxEffects, "effects") {
			effects = append(effects, s.effect(effectKeys[kind], t))
			t.close()
		}
	}
	return effects
}

func (s *scriptReader) effect(way effectKey, t *table) Effect {
	const usualMove, usualShot, usualLine, usualArc = 1, 2, 3, 10
	v, e := t.get(way.key), Effect{Kind: way.kind}
	if way.sorts != nil {
		e.Targets = s.refs(v, way.sorts...)
	}
	switch e.Kind {
	case DoWait:
		e.Seconds = v.seconds(0)
	case DoMove:
		e.Path, e.Seconds = len(s.level.Paths), t.get("seconds").seconds(usualMove)
		s.level.Paths = append(s.level.Paths, s.path(t.need("by"), e.Targets))
	case DoTurn:
		e.Angle, e.Seconds = t.need("by").angle(0), t.get("seconds").seconds(usualMove)
	case DoStart, DoStop:
		if slices.ContainsFunc(e.Targets, func(ref Ref) bool { return s.level.Groups[ref.Index].Mover == 0 }) {
			v.fail("needs a group that has its own move or spin")
		}
	case DoGiveTreats:
		s.gift(&e, v, t)
	case DoLaunch:
		e.At, e.From, e.Height = s.place(t.need("to")), s.place(t.get("from")), t.get("height").number(usualArc, 1, maxSpeed)
	case DoPut:
		e.At = s.place(t.get("at"))
	case DoHome:
		e.At = s.place(t.need("at"))
	case DoTell:
		e.Mind = s.mind(t.need("to"))
	case DoLook:
		e.At, e.From, e.Seconds = s.place(v), s.place(t.get("from")), t.get("seconds").number(usualShot, 0, maxShot)
	case DoSay:
		e.Line, e.At, e.Seconds = s.line(v), first(s.refs(t.get("who"), placed...)), t.get("seconds").seconds(usualLine)
	case DoSound:
		e.Sound, e.At, e.Note = Sound(v.choice("sound", soundNames)), s.place(t.get("at")), t.get("note").whole(0, -MaxNote, MaxNote)
	case DoPuff:
		e.Puff, e.At = Puff(v.choice("puff", puffNames)), s.place(t.get("at"))
	case DoOpen:
		e.Page = Page(v.choice("page", pageNames))
	case DoBack:
		if !v.flag(true) {
			v.fail("must be true, or left out")
		}
	}
	return e
}

// path reads the offsets that groups move through.
func (s *scriptReader) path(v value, groups []Ref) []motion.Vec {
	points := v.points()
	if len(points) > maxMoveCorners {
		v.fail("has %d offsets: the limit is %d", len(points), maxMoveCorners)
		return nil
	}
	if !s.spend(v.origin, &s.pairs, len(points)*len(groups), maxPairs, tooManyPairs) {
		return nil
	}
	s.current = v.origin
	for _, ref := range groups {
		for _, p := range points {
			s.refuseFar(s.level.Groups[ref.Index].Offset(p.Vec))
		}
	}
	return line(points, true)
}

func (s *scriptReader) gift(e *Effect, v value, t *table) {
	const usualTreats = 5
	kind := v.choice("gift", slices.Concat([]string{"treats"}, PowerUpNames[:]))
	if kind == 0 {
		e.Count, e.At = t.get("count").whole(usualTreats, 1, maxGift), s.place(t.get("at"))
	} else {
		e.Kind, e.PowerUp, e.Count = DoGivePowerUp, PowerUpKind(kind-1), t.get("count").whole(1, 1, maxGift)
	}
}

// line returns the index of a text in Level.Lines.
func (s *scriptReader) line(v value) int {
	text := v.shown()
	if i := slices.Index(s.level.Lines, text); i >= 0 {
		return i
	}
	s.level.Lines = append(s.level.Lines, text)
	return len(s.level.Lines) - 1
}

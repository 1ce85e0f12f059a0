package level

import (
	"slices"
	"strings"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/userfile"
)

// The limits on minds. docs/creatures.md states them.
const (
	maxMinds       = 100 // of a level's own
	maxRoutePlaces = 200
	// MaxCreatureSpeed is the most that a mind's speed can be, per second.
	MaxCreatureSpeed = 60
)

// mindEntry is a Mind whose route has yet to come to rest.
type mindEntry struct {
	Mind
	route []point
}

// readMinds returns the built-in minds and then a level's own, which replace built-in ones of the same name.
func readMinds(v value) (minds []mindEntry, names []string) {
	for _, mind := range builtInMinds {
		minds, names = append(minds, mindEntry{Mind: mind}), append(names, mind.Name)
	}
	own := v.table()
	keys := own.keys()
	if len(keys) > maxMinds {
		v.fail("has %d minds: the limit is %d", len(keys), maxMinds)
		return minds, names
	}
	for _, name := range keys {
		if !slices.Contains(names, name) {
			minds, names = append(minds, mindEntry{}), append(names, name)
		}
		if name == "" || name != userfile.Printable(strings.TrimSpace(name)) {
			own.fields[name].fail("a mind's name must be plain words")
		}
	}
	own.each(func(name string, v value) { minds[slices.Index(names, name)] = readMind(v.table(), name, names) })
	return minds, names
}

var behaviourNames = func() (names []string) {
	for _, defaults := range behaviourDefaults {
		names = append(names, defaults.Name)
	}
	return names
}()

func readMind(t *table, name string, names []string) mindEntry {
	const shortest, longest, highestLeap = 0.1, 3600, 100
	defer t.close()
	mind := behaviourDefaults[t.need("does").choice("behaviour", behaviourNames)]
	mind.Name = name
	mind.Speed = t.get("speed").number(mind.Speed, 0, MaxCreatureSpeed)
	mind.Range, mind.Notice = t.get("range").length(mind.Range), t.get("notice").length(mind.Notice)
	if bubble := t.get("bubble"); bubble.given() {
		mind.Bubble = readBubble(bubble)
	}
	for cause, key := range causeKeys {
		if answer := t.get(key); answer.given() {
			mind.Answers[cause] = readAnswer(answer, names)
		}
	}
	mind.Seconds, mind.Then = t.get("seconds").number(0, shortest, longest), readNextMind(t.get("then"), names)
	mind.Faces, mind.Face = t.get("face").given(), motion.Snap(motion.WrapAngle(t.get("face").angle(0)))
	mind.Ends = RouteEnd(t.get("ends").choice("end", routeEndNames))
	mind.Pause, mind.Leap = t.get("pause").number(0, 0, longest), t.get("leap").number(0, 0, highestLeap)
	mind.Waits = t.get("waits").length(0)
	for _, key := range [...]string{"route", "ends", "pause", "leap", "waits"} {
		if t.get(key).given() && mind.Does != Walk {
			t.get(key).fail(`goes only with does = "walk"`)
		}
	}
	if mind.Then != 0 && mind.Seconds == 0 && mind.Ends != Stops {
		t.get("then").fail(`never comes: give seconds, or a route with ends = "stop"`)
	}
	return mindEntry{mind, readRoute(t.get("route"))}
}

func readAnswer(v value, names []string) Answer {
	t := v.tableOr("bubble")
	defer t.close()
	return Answer{Bubble: readBubble(t.get("bubble")), Mind: readNextMind(t.get("mind"), names)}
}

func readBubble(v value) Bubble { return Bubble(v.choice("bubble", bubbleNames)) }

// readNextMind returns 1 + the index of the mind that a value names, or 0 if it is not given.
func readNextMind(v value, names []string) int {
	if !v.given() {
		return 0
	}
	return 1 + v.choice("mind", names)
}

func readRoute(v value) []point {
	route := v.points()
	if len(route) > maxRoutePlaces {
		v.fail("has %d places: the limit is %d", len(route), maxRoutePlaces)
		return nil
	}
	return route
}

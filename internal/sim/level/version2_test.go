package level

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// heading2 takes up lines 1 and 2.
const heading2 = "version = 2\nname = \"Test\"\n"

// loadBoth returns a version 2 level as Classic and as Adventure have it.
func loadBoth(t *testing.T, body string) (classic, adventure *Level) {
	t.Helper()
	book, err := NewBook(BuiltIn().models, []Source{{"test.toml", []byte(heading2 + body)}})
	if err != nil {
		t.Fatal(err)
	}
	return book.Level(book.First()), book.LevelFor(rules.Adventure, book.First())
}

func TestVersion2GetsExactlyWhatItLists(t *testing.T) {
	classic, adventure := loadBoth(t, `
treats = [{ row = { count = 8, step = [4, 0] } }]
powerups = [{ kind = "small", spots = [[9, 9], [9, 19]] }, [5, 5]]`)
	want := Supplies{Goal: 6, TreatCount: 8, PowerUpKinds: []PowerUpKind{2, 2, 2}, Exact: true}
	expect(t, adventure.Supplies, want)
	expect(t, classic.Supplies, want)
}

func TestClassicKeepsVersion1sLayoutWhateverAdventureAdds(t *testing.T) {
	const trees = `{ model = "tree", scatter = { count = 30, area = 90 } }`
	released := load(t, `number = 3
powerups = [[9, 9]]
props = [{ shape = "box", size = 9, at = [20, 0] }, { shape = "box", at = [0, 30] }, `+trees+`]`)
	classic, adventure := loadBoth(t, `number = 3
start = [0, -30]
goal = 2
treats = [[1, 1], [2, 9]]
classic = { start = [0, 0], treats = [], powerups = [[9, 9]] }
props = [
  { name = "gate", shape = "box", size = 9, at = [20, 0] }, { shape = "box", at = [0, 30], only = "classic" },
  { shape = "box", size = 20, at = [-20, 0], only = "adventure" }, { name = "ghost", shape = "box", absent = true }, `+trees+`]
things = [{ shape = "sphere", size = 3, ring = { count = 20, radius = 30 } }]
mounds = [{ at = [10, 30], treats = 3 }]
rules = [{ when = { bark = "gate" }, do = [{ move = "gate", by = [0, 9, 0] }, { show = "ghost" }] }]`)
	expect(t, len(classic.Things), 20)
	classic.Version, classic.Things, classic.Models = 1, nil, nil
	expect(t, classic, released)
	expect(t, []any{adventure.Start, adventure.Goal, len(adventure.PowerUps), len(adventure.Groups)}, []any{vec(0, 0, -30), 2, 0, 2})
}

func TestThingsShareModelsAndTakeTheirBodiesFromThem(t *testing.T) {
	_, l := loadBoth(t, `
props = [{ shape = "box", size = [20, 5] }]
things = [
  { name = "blocks", shape = "box", size = 2, at = [40, 0], row = { count = 3, step = [0, 2, 0] }, colors = ["red", "blue"], turn = 90 },
  { shape = "sphere", size = 4, scale = 2, weight = 0.5 },
  { parts = [{ shape = "box", size = [1, 2, 3] }, { shape = "cone", size = 9, solid = false }], at = [0, 50], carry = true },
]
job = [{ say = "Down.", when = { who = "blocks", near = [0, 0] } }]`)
	expect(t, each(l.Things, func(t Thing) int { return t.Model }), []int{0, 1, 0, 2, 3})
	expect(t, l.Things[2], Thing{
		Figure: Figure{Name: "blocks", At: vec(40, 4, 0), Yaw: math.Pi / 2, Scale: 1},
		Size:   vec(2, 2, 2), Center: vec(0, 1, 0), Weight: 0.08, Bouncy: 0.1, Grows: 1, Dogs: 1, Needed: true,
	})
	expect(t, []any{l.Things[3].Ball, l.Things[3].At, l.Things[3].Size}, []any{true, vec(0, 5, 0), vec(8, 8, 8)})
	expect(t, l.Things[4].Size, vec(1, 2, 3))
	expect(t, len(l.Solids), 1)
}

func TestEachCopyOfAJointIsItsOwn(t *testing.T) {
	_, l := loadBoth(t, `creatures = [{ scale = 2, parts = [
  { joint = "wing", shape = "box", at = [1, 2, 0], mirror = "x" },
  { joint = "head", at = [0, 3, 1], parts = [{ shape = "sphere" }, { joint = "jaw", shape = "box", at = [0, 0, 1] }] },
] }]`)
	model := l.Models[l.Creatures[0].Model]
	expect(t, model.Joints, []Joint{
		{Wing, vec(2, 4, 0), 0, false}, {Wing, vec(-2, 4, 0), 0, true}, {Head, vec(0, 6, 2), 0, false}, {Jaw, vec(0, 6, 4), 3, false},
	})
	expect(t, each(model.Parts, func(p Part) int { return p.Joint }), []int{1, 2, 3, 4})
}

func TestEachMakesARuleForEveryCopy(t *testing.T) {
	_, l := loadBoth(t, `
props = [{ name = "Plate", shape = "box", spots = [[9, 0], [19, 0]] }, { name = "door", shape = "box", at = [9, 9], mirror = "x" }]
rules = [{ each = ["plate", "door"], when = { on = "PLATE" }, do = { move = "door", by = [3, 0, 0] } }]`)
	expect(t, each(l.Rules, func(r Rule) [2]int { return [2]int{r.When.What[0].Index, r.Do[0].Targets[0].Index} }), [][2]int{{0, 2}, {1, 3}})
	expect(t, each(l.Groups[2:], func(g Group) motion.Vec { return g.Offset(vec(3, 0, 0)) }), []motion.Vec{{X: 3}, {X: -3}})
	expect(t, each(l.Groups, func(g Group) int { return g.Mover }), []int{0, 0, 1, 2}) // the plates never change
}

func TestAMoundHidesWhatItHolds(t *testing.T) {
	_, l := loadBoth(t, `
mounds = [{ at = [20, 30], holds = "duck" }]
toys = [{ name = "duck", title = "Duck", shape = "sphere" }]`)
	toy := l.Toys[0]
	expect(t, []any{toy.At, toy.Absent, l.Rules[0].When.Test}, []any{vec(20, 0, 30), true, TestDug})
}

func TestAZoneFramesWhoeverIsInside(t *testing.T) {
	_, l := loadBoth(t, `zones = [{ at = [20, 0], size = [4, 9, 30], turn = 90, camera = { tilt = 60, distance = 40 } }]`)
	expect(t, l.FramingAt(vec(33, 0, 0), []bool{false}), Framing{Pitch: math.Pi / 3, HasPitch: true, Distance: 40})
	expect(t, l.FramingAt(vec(20, 0, 9), []bool{false}), Framing{})
}

func TestHomeIsNoneOfTheNumberedLevels(t *testing.T) {
	_, l := loadBoth(t, `number = "home"
gates = [{ at = [0, 20], to = 5 }]`)
	expect(t, []int{l.Number, l.Gates[0].To}, []int{Home, 5})
}

func TestALevelsOwnMindsKeepTheNumbersThatReplaysHash(t *testing.T) {
	if len(builtInMinds) != 11 || builtInMinds[bolt].Name != "bolt" || builtInMinds[stir].Name != "stir" {
		t.Errorf("the built-in minds have changed: %+v", builtInMinds)
	}
}

package scenario

import (
	"slices"
	"strings"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// verb is a kind of step.
type verb struct {
	name string
	with string // the other keys that it takes, with spaces between them
	read func(fields) (step, error)
}

func (v verb) keys() []string { return strings.Fields(v.name + " " + v.with + " player") }

func (v verb) takes(key string) bool { return slices.Contains(v.keys(), key) }

var verbs = []verb{
	{name: "look", read: readLook},
	{name: "camera", read: readCamera},
	{name: "hold", with: "ticks", read: readHold},
	{name: "stick", with: "ticks", read: readStick},
	{name: "tap", read: readTap},
	{name: "wait", read: readWait},
	{name: "give", with: "count", read: readGive},
	{name: "place", with: "at", read: readPlace},
	{name: "autoplay", with: "skill aim", read: readAutoplay},
	{name: "wear", read: readWear},
	{name: "shot", read: readShot},
	{name: "strip", with: "frames every columns", read: readStrip},
	{name: "view", with: "target fov follow", read: readView},
	{name: "hud", read: readHUD},
	{name: "device", read: readDevice},
	{name: "notice", read: readNotice},
	{name: "press", read: readPress},
	{name: "free_pad", read: readFreePad},
	{name: "pad_setup", read: readPadSetup},
	{name: "select", read: readSelect},
	{name: "choose", read: readChoose},
	{name: "type", read: readType},
	{name: "point", read: readPoint},
	{name: "figures", read: readFigures},
	{name: "watch", read: readWatch},
	{name: "network", read: readNetwork},
	{name: "my_levels", read: readMyLevels},
}

// farthest bounds the numbers that have no natural limit.
const farthest = 100_000

type held struct {
	right, forward float64
	buttons        input.Buttons
}

var holds = []named[held]{
	{"forward", held{forward: 1}}, {"back", held{forward: -1}}, {"left", held{right: -1}}, {"right", held{right: 1}},
	{"jump", held{buttons: input.Jump}}, {"heel", held{buttons: input.Heel}},
	{"zoomies", held{buttons: input.Zoomies}}, {"bark", held{buttons: input.Bark}}, {"nose", held{buttons: input.Nose}},
}

var taps = []named[input.Buttons]{
	{"zoomies", input.Zoomies}, {"jump", input.Jump}, {"shake", input.Shake}, {"home", input.Home}, {"bark", input.Bark}, {"nose", input.Nose},
	{"pause", input.Pause}, {"confirm", input.Confirm}, {"cancel", input.Cancel},
	{"up", input.Up}, {"down", input.Down}, {"left", input.Left}, {"right", input.Right},
}

var items = func() (items []named[scene.Item]) {
	for kind := range powerups.Kinds {
		items = append(items, named[scene.Item]{powerups.Kind(kind).String(), scene.Item(kind)})
	}
	return append(items, named[scene.Item]{"treat", scene.ItemTreat}, named[scene.Item]{"star", scene.ItemStar})
}()

func readLook(f fields) (step, error) {
	angles, err := f.numbers("look", farthest, "yaw", "pitch")
	return step{start: func(r *Runner) {
		camera := &r.game.Cameras[f.seat]
		camera.Yaw, camera.Pitch = 0, 0
		camera.Turn(angles[0], angles[1])
	}}, err
}

func readCamera(f fields) (step, error) {
	at, err := f.point("camera")
	return step{start: func(r *Runner) { r.game.Cameras[f.seat].PutAt(at) }}, err
}

func readHold(f fields) (step, error) {
	names, err := field[[]string](f, "hold", `a list of names, such as ["forward"]`)
	if err != nil {
		return step{}, err
	}
	var all held
	for _, name := range names {
		one, err := choose("control", name, holds)
		if err != nil {
			return step{}, err
		}
		all = held{all.right + one.right, all.forward + one.forward, all.buttons | one.buttons}
	}
	return timed(f, all)
}

func readStick(f fields) (step, error) {
	tilt, err := f.numbers("stick", farthest, "right", "forward")
	if err != nil {
		return step{}, err
	}
	return timed(f, held{right: tilt[0], forward: tilt[1]})
}

func timed(f fields, controls held) (step, error) {
	ticks, err := f.whole("ticks", 0, mostTicks)
	command := input.Command{Held: controls.buttons}
	command.SetStick(controls.right, controls.forward)
	return step{ticks: ticks, command: command}, err
}

func readTap(f fields) (step, error) {
	button, err := chooseField(f, "tap", "button", taps)
	return step{start: func(r *Runner) { r.tapped[f.seat] |= button }}, err
}

func readWait(f fields) (step, error) {
	ticks, err := f.whole("wait", 0, mostTicks)
	return step{ticks: ticks}, err
}

func readGive(f fields) (step, error) {
	item, err := chooseField(f, "give", "item", items)
	count := 1
	if f.has("count") && err == nil {
		count, err = f.whole("count", 0, mostCount)
	}
	return edit(scene.Edit{Kind: scene.Give, Seat: f.seat, Item: item, Count: count}), err
}

func readPlace(f fields) (step, error) {
	item, err := chooseField(f, "place", "item", items)
	if err != nil {
		return step{}, err
	}
	at, err := f.numbers("at", level.MaxReach, "x", "z")
	if err != nil {
		return step{}, err
	}
	return edit(scene.Edit{Kind: scene.Place, Item: item, X: at[0], Z: at[1]}), nil
}

func edit(change scene.Edit) step { return step{start: func(r *Runner) { r.game.Apply(change) }} }

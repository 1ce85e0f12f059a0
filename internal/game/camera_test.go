package game

import (
	"fmt"
	"math"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game/chasecam"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// inYard returns a game in a version 2 level with this body.
func inYard(t *testing.T, set rules.Set, body string) fixture {
	t.Helper()
	book, err := level.NewBook(nil, []level.Source{{Name: "yard.toml", Text: []byte("version = 2\nname = \"Yard\"\ntreats = [[90, 90]]\n" + body)}})
	if err != nil {
		t.Fatal(err)
	}
	return fixture{New(book, scene.Setup{Rules: rules.Rules{Set: set}}, newKeeper()), t}
}

// film holds a command, and returns for how many steps the dog was hidden, and the most that the eye's step changed.
func (c fixture) film(command input.Command, steps int) (blocked int, jolt float64) {
	camera := &c.Cameras[0]
	last := camera.Eye.Sub(camera.previous.Eye)
	for range steps {
		c.hold(command, 1)
		step := camera.Eye.Sub(camera.previous.Eye)
		jolt, last = max(jolt, step.Distance(last)), step
		if camera.Blocked(c.World, c.World.Players[0]) {
			blocked++
		}
	}
	return blocked, jolt
}

func TestTheCameraMovesInOrUpBeforeASolidComesBetween(t *testing.T) {
	var forward input.Command
	forward.SetStick(0, 1)
	for name, props := range map[string]string{
		"a doorway":  `{ shape = "box", at = [14, 20], size = [20, 30, 2], mirror = "x" }, { shape = "box", at = [0, 5, 20], size = [8, 25, 2] }`,
		"a tunnel":   `{ shape = "box", at = [0, 5, 35], size = [30, 2, 40] }`,
		"low beams":  `{ shape = "box", at = [0, 5, 15], size = [30, 2, 1], row = { count = 6, step = [0, 6] } }`,
		"at a start": `{ shape = "box", at = [0, -8], size = [60, 30, 2] }`,
	} {
		for _, set := range []rules.Set{rules.Classic, rules.Adventure} {
			c := inYard(t, set, "props = ["+props+"]")
			if blocked, jolt := c.film(forward, 6*clock.StepsPerSecond); blocked > 3 || jolt > 0.4 {
				t.Errorf("%s in %v: he was hidden for %d steps, and the eye jolted by %.2f", name, set, blocked, jolt)
			}
		}
	}
}

func TestAShotGlidesToItsSubjectPastWhatHidesItAndBack(t *testing.T) {
	c := inYard(t, rules.Adventure, `
props = [{ name = "mill", shape = "box", at = [60, 60], size = 10 }, { shape = "box", at = [50, 50], size = [30, 40, 2], turn = 45 }]
rules = [{ when = { wait = 0.5 }, do = { look = "mill", seconds = 2 } }]`)
	camera, mill := &c.Cameras[0], motion.Vec{X: 60, Y: 5, Z: 60}
	before := camera.View
	_, there := c.film(input.Command{}, 2*clock.StepsPerSecond)
	if camera.Target.Distance(mill) > 0.01 || c.World.Terrain.Blocked(camera.Eye, mill.Raised(5.1)) || camera.Chasing(c.World) {
		t.Errorf("the camera looks from %v at %v, want a clear view of the mill", camera.Eye, camera.Target)
	}
	_, back := c.film(input.Command{}, 2*clock.StepsPerSecond)
	if camera.Eye.Distance(before.Eye) > 0.01 || !camera.Chasing(c.World) || max(there, back) > 1 {
		t.Errorf("the eye is back at %v, want %v; it jolted by %.2f", camera.Eye, before.Eye, max(there, back))
	}
}

func TestTheCameraComesRoundToHisFaceWhileHeCelebrates(t *testing.T) {
	c := inYard(t, rules.Adventure, `job = [{ say = "Wait.", when = { wait = 0.1 } }]`)
	c.wait(2 * clock.StepsPerSecond)
	rudi := c.World.Players[0]
	if off := motion.WrapAngle(c.Cameras[0].Eye.Sub(rudi.Position).Yaw() - rudi.Heading); math.Abs(off) > 0.6 {
		t.Errorf("the camera is %.2f radians from his nose", off)
	}
}

func TestAZoneThatLooksUpKeepsTheEyeAboveTheGround(t *testing.T) {
	c := inYard(t, rules.Adventure, `zones = [{ size = 50, camera = { tilt = -10, distance = 30 } }]`)
	c.wait(clock.StepsPerSecond)
	if view := c.Cameras[0].View; view.Eye.Y < 3 || view.Target.Y < view.Eye.Y {
		t.Errorf("the camera looks from %v at %v", view.Eye, view.Target)
	}
}

func TestTheCameraGlidesAfterADogWhoIsPutElsewhere(t *testing.T) {
	c := inYard(t, rules.Adventure, `
props = [{ shape = "box", at = [80, 0], size = [20, 60, 20] }]
rules = [{ when = { wait = 0.5 }, do = { put = "rudi", at = [80, 0] } }]`)
	_, jolt := c.film(input.Command{}, 2*clock.StepsPerSecond)
	if rudi := c.World.Players[0].Position; jolt > 0.6 || rudi.Y != 60 || c.Cameras[0].Target.Distance(rudi) > 5 {
		t.Errorf("the eye jolted by %.2f, and looks at %v for a dog at %v", jolt, c.Cameras[0].Target, rudi)
	}
}

func TestTheCameraStaysInARoomWithHighWalls(t *testing.T) {
	c := inYard(t, rules.Adventure, "reach = 100\nstart = [0, -92]\nwall = { color = 'white', height = 80 }")
	c.film(input.Command{}, clock.StepsPerSecond)
	if eye := c.Cameras[0].Eye; eye.Z < -103 {
		t.Errorf("the eye is at %v, behind the wall", eye)
	}
}

func TestTheLeadingCameraStepsAsideOfAPillarAndKeepsTheHorizon(t *testing.T) {
	c := inYard(t, rules.Adventure, `props = [{ shape = "cylinder", at = [0, -8], size = [3, 40] }]`)
	blocked, _ := c.film(input.Command{}, clock.StepsPerSecond)
	camera := &c.Cameras[0]
	if gaze := camera.Target.Sub(camera.Eye); blocked > 0 || gaze.Len() < 10 || math.Asin(-gaze.Unit().Y) > camera.FOV/2 {
		t.Errorf("he was hidden for %d steps, and the camera looks from %v at %v", blocked, camera.Eye, camera.Target)
	}
}

func TestAShotThatWouldCutHimOffTakesHimIn(t *testing.T) {
	c := inYard(t, rules.Adventure, `rules = [{ when = { wait = 0.1 }, do = { look = [0, 9, 40], from = [0, 7, -8], seconds = 3 } }]`)
	c.wait(2 * clock.StepsPerSecond)
	camera := &c.Cameras[0]
	if toFeet := c.World.Players[0].Position.Sub(camera.Eye); math.Acos(toFeet.Unit().Dot(camera.Target.Sub(camera.Eye).Unit())) > camera.FOV/2 {
		t.Errorf("his feet are outside the shot from %v at %v", camera.Eye, camera.Target)
	}
}

func TestHeKeepsHisSizeAndHisPlaceInThePictureWhicheverWayHeRuns(t *testing.T) {
	for _, stick := range [...][2]float64{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
		c := inYard(t, rules.Adventure, "reach = 200")
		var command input.Command
		command.SetStick(stick[0], stick[1])
		command.Pressed = input.Zoomies
		c.hold(command, 1)
		command.Pressed = 0
		camera, rudi := &c.Cameras[0], c.World.Players[0]
		for range 2 * clock.StepsPerSecond {
			c.hold(command, 1)
			gaze, toFeet := camera.Target.Sub(camera.Eye).Unit(), rudi.Position.Sub(camera.Eye)
			half := toFeet.Dot(gaze) * math.Tan(camera.FOV/2)
			if size, off := rudi.Height/half/2, toFeet.AddScaled(gaze, -toFeet.Dot(gaze)).Len()/half; size < 0.16 || size > 0.3 || off > 0.9 {
				t.Fatalf("with the stick at %v he fills %.2f of the height, %.2f from the middle", stick, size, off)
			}
		}
	}
}

func TestOnlyAShotWithoutHimHasHisCloseUpAndItCutsBack(t *testing.T) {
	for from, far := range map[string]bool{"[0, 7, -8]": false, "[0, 7, 60]": true} {
		c := inYard(t, rules.Adventure, `rules = [{ when = { wait = 0.1 }, do = { look = [0, 5, 90], from = `+from+`, seconds = 2 } }]`)
		c.wait(2 * clock.StepsPerSecond)
		camera, rudi := &c.Cameras[0], c.World.Players[0]
		view, open := camera.Reaction(c.World)
		if facing := view.Eye.Sub(rudi.Position).Unit().Dot(motion.Heading(rudi.Heading)); (open == 1) != far || far && facing < 0.7 {
			t.Errorf("from %s the close-up is open by %v, and looks from %v", from, open, view.Eye)
		}
		for c.World.Quest.Shot.Covers(c.World.LevelTime) {
			c.wait(1)
		}
		if camera.Chasing(c.World) != far || far && camera.Between(0) != camera.View {
			t.Errorf("as the shot from %s ends, the camera is on its way from %v to %v", from, camera.Between(0).Eye, camera.Eye)
		}
		c.wait(clock.StepsPerSecond / 4)
		if _, open := camera.Reaction(c.World); open != 0 {
			t.Error("the close-up outlasts the shot")
		}
	}
}

func TestAWallBehindHimDoesNotWidenAShot(t *testing.T) {
	angle := func(props string) float64 {
		c := inYard(t, rules.Adventure, props+"\nrules = [{ when = { wait = 0.5 }, do = { look = [0, 5, 90], from = [0, 7, 60], seconds = 3 } }]")
		c.wait(2 * clock.StepsPerSecond)
		return c.Cameras[0].FOV
	}
	if open, walled := angle(""), angle(`props = [{ shape = "box", at = [0, -7], size = [60, 60, 2] }]`); open != walled {
		t.Errorf("its angle is %.3f, and %.3f with the wall", open, walled)
	}
}

func TestTheCameraTakesTheShoulderWithLessBeforeTheLens(t *testing.T) {
	for _, side := range [...]float64{1, -1} {
		c := inYard(t, rules.Adventure, fmt.Sprintf(`props = [{ shape = "box", at = [%v, -4], size = [6, 30, 8] }]`, 7*side))
		_, jolt := c.film(input.Command{}, 3*clock.StepsPerSecond)
		camera := &c.Cameras[0]
		if turned := camera.Target.Sub(camera.Eye).Yaw(); camera.Eye.X*side > -1 || math.Abs(turned) > 0.01 || jolt > 0.05 {
			t.Errorf("with a wall at x = %v the eye is at %v, turned by %.2f, and jolted by %.2f", 7*side, camera.Eye, turned, jolt)
		}
	}
}

func TestTheCameraComposesAPictureWithoutFlaws(t *testing.T) {
	const models = "\n[models]\nball = [{ shape = 'sphere', size = 3.5 }]\ngiant = [{ shape = 'capsule', size = [8, 16] }]"
	for name, body := range map[string]string{
		"a creature beyond his head": `creatures = [{ model = "ball", mind = "stand", at = [1.5, 7] }]`,
		"a giant at the side":        `creatures = [{ model = "giant", mind = "stand", at = [31, 24] }]`,
		"a giant at the top":         `creatures = [{ model = "giant", mind = "stand", at = [-8, 18], scale = 1.2 }]`,
		"a low wall behind him":      `props = [{ shape = "box", at = [0, -3], size = [60, 2.3, 1] }]`,
	} {
		c := inYard(t, rules.Adventure, body+models)
		c.wait(2 * clock.StepsPerSecond)
		camera := &c.Cameras[0]
		settled := camera.Eye
		c.wait(2 * clock.StepsPerSecond)
		if flaws := camera.Flaws(); flaws != (chasecam.Flaws{}) || camera.Yaw != 0 || camera.Eye.Distance(settled) > 0.2 {
			t.Errorf("with %s it has %+v, a yaw of %v, and went on from %v to %v", name, flaws, camera.Yaw, settled, camera.Eye)
		}
	}
}

func TestAFlingAtTheCameraKeepsHimInThePicture(t *testing.T) {
	c := inYard(t, rules.Adventure, `reach = 200
props = [{ shape = "box", at = [0, 0], size = [10, 20, 10] }]
start = [0, 20, 0]
rules = [{ when = { wait = 0.1 }, do = { launch = "rudi", to = [0, -100], height = 4 } }]`)
	camera, rudi := &c.Cameras[0], c.World.Players[0]
	for range 3 * clock.StepsPerSecond {
		c.wait(1)
		gaze := camera.Target.Sub(camera.Eye).Unit()
		if math.Acos(rudi.Position.Sub(camera.Eye).Unit().Dot(gaze)) > camera.FOV/2 || math.Asin(-gaze.Y) > 0.55 {
			t.Fatalf("with him at %v the camera looks from %v at %v", rudi.Position, camera.Eye, camera.Target)
		}
	}
}

func TestTheCameraTakesTheShoulderFromWhichHisTaskShows(t *testing.T) {
	for _, side := range [...]float64{1, -1} {
		c := inYard(t, rules.Adventure, fmt.Sprintf(`zones = [{ name = "mat", at = [%v, 14], size = 2 }]
job = [{ say = "Go.", when = { in = "mat" } }]`, 2*side))
		c.wait(3 * clock.StepsPerSecond)
		if eye := c.Cameras[0].Eye; eye.X*side < 1 {
			t.Errorf("with his task at x = %v the eye is at %v, from where he hides it", 2*side, eye)
		}
	}
}

func TestTheCameraWeighsOnlySoManyFigures(t *testing.T) {
	c := inYard(t, rules.Adventure, `props = [{ at = [0, 20], row = { count = 10, step = [0, 0.1] }, parts = [
  { joint = "eye", row = { count = 2000, step = [0.01, 0] }, solid = false, parts = [{ shape = "sphere", size = 1 }] },
] }]`)
	if count := len(c.Cameras[0].figures.around(c.World, motion.Vec{})); count == 0 || count > 300 {
		t.Errorf("it weighs %d", count)
	}
}

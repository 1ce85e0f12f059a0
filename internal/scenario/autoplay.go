package scenario

import (
	"slices"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

var skills = []named[autoplay.Skill]{{"expert", autoplay.Expert}, {"child", autoplay.Child}}

var aims = []named[autoplay.Aim]{{"job", autoplay.TheJob}, {"everything", autoplay.Everything}}

func readAutoplay(f fields) (read step, err error) {
	read.autoplay = true
	if read.ticks, err = f.whole("autoplay", 0, mostTicks); err == nil && f.has("skill") {
		read.skill, err = chooseField(f, "skill", "skill", skills)
	}
	if err == nil && f.has("aim") {
		read.aim, err = chooseField(f, "aim", "aim", aims)
	}
	return read, err
}

// hasChild reports whether the child plays. He never touches the camera, so it has to swing by itself.
func (s *Scenario) hasChild() bool {
	return slices.ContainsFunc(s.steps, func(each step) bool { return each.skill == autoplay.Child })
}

func (r *Runner) autoplay(next *input.Step) {
	if r.game.World.Mode == scene.ModeTitle {
		next.Commands[0].Pressed = input.Confirm
		return
	}
	if r.answerCard(next) {
		return
	}
	for _, player := range r.game.World.Players {
		seat := player.Seat
		if r.pilots[seat] == nil {
			r.pilots[seat] = autoplay.New(seat)
		}
		pilot := r.pilots[seat]
		pilot.Skill, pilot.Aim = r.current.skill, r.current.aim
		if edit, due := pilot.Edit(r.game.World); due && player == r.game.World.Players[0] {
			r.game.Apply(edit)
		}
		next.Commands[seat], next.Looks[seat] = pilot.Play(r.game.World, r.game.Cameras[seat].Yaw)
	}
}

// answerCard stays or goes on from the card that follows a job, and reports whether that is open.
func (r *Runner) answerCard(next *input.Step) bool {
	front := r.game.Menu()
	if front == nil || front.Name != "cleared" {
		return false
	}
	pilot, answer := autoplay.Pilot{Aim: r.current.aim}, "stay"
	if pilot.Satisfied(r.game.World) {
		answer = "go_on"
	}
	r.fail(selectItem(front, answer))
	next.Commands[0].Pressed = input.Confirm
	return true
}

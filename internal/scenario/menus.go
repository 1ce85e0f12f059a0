package scenario

import (
	"errors"
	"fmt"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/internal/userfile"
)

// These verbs reach a screen by name, so that a scenario outlives a new item in a menu.

func readSelect(f fields) (step, error) {
	id, err := field[string](f, "select", "a menu item's id in quotes")
	return step{start: func(r *Runner) { r.fail(selectItem(r.game.Menu(), id)) }}, err
}

func readChoose(f fields) (step, error) {
	id, err := field[string](f, "choose", "a menu item's id in quotes")
	return step{ticks: 1, start: func(r *Runner) {
		r.fail(selectItem(r.game.Menu(), id))
		r.tapped[f.seat] |= input.Confirm
	}}, err
}

func selectItem(front *menu.Menu, id string) error {
	if front == nil {
		return fmt.Errorf("there is no item %.40q, as no menu is open", id)
	}
	var ids []string
	var places []menu.Place
	for row, items := range front.Rows {
		for column := range items {
			if items[column].Selectable() {
				ids, places = append(ids, items[column].ID), append(places, menu.Place{Row: row, Column: column})
			}
		}
	}
	i, err := userfile.Choose("item", id, ids)
	if err != nil {
		return fmt.Errorf("in the %s menu: %w", front.Name, err)
	}
	front.Selected, front.Anchor = places[i], places[i].Row
	return nil
}

func readType(f fields) (step, error) {
	typed, err := field[string](f, "type", "some text in quotes")
	return step{ticks: 1, start: func(r *Runner) {
		if front := r.game.Menu(); front == nil || front.Field == nil {
			r.fail(errors.New("there is no text field to type in"))
		}
		r.once.Typing.Text = typed
	}}, err
}

func readPoint(f fields) (step, error) {
	at, err := f.numbers("point", 1, "across", "down")
	return step{start: func(r *Runner) {
		width, height := r.script.Size.X, r.script.Size.Y
		r.once.Pointer = input.Pointer{X: at[0] * float64(width), Y: at[1] * float64(height), Width: width, Height: height, Moved: true}
	}}, err
}

func readFigures(f fields) (step, error) {
	shown, err := field[bool](f, "figures", "true or false")
	return step{start: func(r *Runner) { r.once.Figures = shown != r.game.Figures() }}, err
}

func readWatch(f fields) (step, error) {
	path, err := field[string](f, "watch", "a replay's path in quotes")
	if err != nil {
		return step{}, err
	}
	path = locate(f.folder, path)
	recording, err := replay.Load(path)
	if err != nil {
		return step{}, fmt.Errorf("watch: %w", err)
	}
	return step{file: path, start: func(r *Runner) { r.fail(r.game.Watch(recording)) }}, nil
}

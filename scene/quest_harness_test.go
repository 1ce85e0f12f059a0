package scene

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
)

var adventure = Setup{Seed: 1, Rules: rules.Rules{Set: rules.Adventure}}

// bookOfFiles returns a book of whole level files, which may use the shared models.
func bookOfFiles(tb testing.TB, files ...string) *level.Book {
	tb.Helper()
	var levels []level.Source
	for _, text := range files {
		levels = append(levels, level.Source{Name: "test.toml", Text: []byte(text)})
	}
	models, _ := level.BuiltIn().Sources()
	book, err := level.NewBook(models, levels)
	if err != nil {
		tb.Fatal(err)
	}
	return book
}

const version2 = "version = 2\nname = 'Test'\n"

// scripted returns a World one tick into a level made of the given lines, which a bare second level follows.
func scripted(tb testing.TB, lines string) *World {
	tb.Helper()
	w := New(bookOfFiles(tb, version2+lines, version2+"number = 2"), adventure)
	w.hold(idle, 1)
	return w
}

// standAt puts Rudi on the floor, and runs one tick.
func (w *World) standAt(x, z float64) []Event {
	w.rudi().PutAt(motion.Vec{X: x, Z: z})
	return w.hold(idle, 1)
}

// press presses a button, and waits until it can be pressed again.
func (w *World) press(button input.Buttons) []Event {
	return append(w.hold(input.Command{Pressed: button}, 1), w.hold(idle, 59)...)
}

func signals(events []Event, kind quest.SignalKind) (n int) {
	for _, event := range events {
		if event.Kind == Scripted && event.Signal.Kind == kind {
			n++
		}
	}
	return n
}

// obey returns a command that does a task on open ground, knowing nothing of the level but the task.
func obey(task job.Task, dog *Player, ticks int) input.Command {
	const near, behind = 2.5, 5
	toward := func(to motion.Vec) input.Command {
		way := to.Sub(dog.Position).Flat().Limit(1)
		return input.Command{Forward: int16(math.Round(way.Z * input.FullTilt)), Right: int16(math.Round(-way.X * input.FullTilt))}
	}
	command, arrived := toward(task.Mark), task.At.Sub(dog.Position).Flat().Len() < task.Radius+near
	switch task.Verb {
	case job.Push, job.Herd:
		way := task.To.Sub(task.At).Flat().Unit()
		stance := task.At.AddScaled(way, -task.Radius-behind)
		if off := task.At.Sub(dog.Position).Flat(); off.Unit().Dot(way) < 0.9 {
			command = toward(stance)
			if off.Dot(way) < 0 && off.Len() < 4*behind {
				command = toward(dog.Position.Add(off.Turn(motion.Vec{X: 1}))) // round it, and not through
			}
		}
	case job.Bark:
		if arrived && ticks%30 == 0 {
			command.Pressed = input.Bark
		}
	case job.Dig, job.Greet, job.Take, job.Carry:
		if arrived && !task.Held && ticks%30 == 0 {
			command.Pressed = input.Nose
		}
	case job.None, job.Wait:
		command = idle
	}
	return command
}

// work has Rudi obey his tasks until the job is done, and returns the verbs in the order in which he met them.
// It leaves out Wait, which is the task in the tick between a rule's effects and the step's seeing them.
func (w *World) work(t *testing.T) (verbs []job.Verb) {
	t.Helper()
	for ticks := 0; !w.Quest.Job.Done; ticks++ {
		task := w.Quest.TaskFor(0)
		if ticks == patience {
			t.Fatalf("he is stuck at %v on step %d, with %+v", w.rudi().Position, w.Quest.Job.Step, task)
		}
		if task.Verb != job.None && task.Verb != job.Wait && (len(verbs) == 0 || verbs[len(verbs)-1] != task.Verb) {
			verbs = append(verbs, task.Verb)
		}
		w.hold(obey(task, w.rudi(), ticks), 1)
	}
	return verbs
}

package inspect

import "rudi-foodi/scene"

// Job is how far a level's job has come.
type Job struct {
	Step  int  `json:"step"` // how many are done
	Steps int  `json:"steps"`
	Done  bool `json:"done"`
	Task  Task `json:"task"`
}

// Task is what the player is to do next, and where it is marked.
type Task struct {
	Place
	Verb string `json:"verb"`
	Have int    `json:"have"`
	Need int    `json:"need"`
}

// Prizes is how many prizes have been won.
type Prizes struct {
	Level int `json:"level"`
	Total int `json:"total"`
}

// jobOf returns nil for a level that has no job.
func jobOf(world *scene.World, seat int) *Job {
	status := world.Quest.Job
	if status.Steps == 0 {
		return nil
	}
	task := world.Quest.TaskFor(seat)
	return &Job{status.Step, status.Steps, status.Done, Task{Place(task.Mark), task.Verb.String(), task.Have, task.Need}}
}

func prizesOf(world *scene.World) Prizes {
	return Prizes{Level: world.Prizes.In(world.Level.Number).Count(), Total: world.Prizes.Total()}
}

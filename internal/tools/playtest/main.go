// Playtest has the built-in player play levels in Adventure, and prints how each seed went.
//
//	go run ./internal/tools/playtest [flags] LEVEL...
//
// A level is a number, a level file, or "all". The exit status is 1 if a play was not finished or, with -random,
// if one was. See docs/autoplay.md.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/autoplay/playtest"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

var (
	seeds      = flag.Int("seeds", 1, "how many seeds to play")
	first      = flag.Int64("seed", 0, "the first seed")
	child      = flag.Bool("child", false, "play as the child")
	oneStick   = flag.Bool("one-stick", false, "play without buttons, with the one-stick setting")
	players    = flag.Int("players", 1, "how many play")
	everything = flag.Bool("everything", false, "get all five prizes, and not only the job")
	random     = flag.Bool("random", false, "play with a random stick and random buttons; the limit is then 180 unless it is given")
	mess       = flag.Float64("mess", 0, "seconds of random play before the pilots take over")
	clones     = flag.Int("clones", 0, "how many clones the first dog starts with")
	hard       = flag.Bool("hard", false, "play on Hard, against the catcher")
	limit      = flag.Float64("limit", 0, "seconds after which a play is given up (default 900)")
	patience   = flag.Float64("patience", 120, "seconds without progress after which it is too")
	trace      = flag.Float64("trace", 0, "also print what the first pilot is doing, every so many seconds")
	brief      = flag.Bool("brief", false, "print only each level's summary, and the plays that were not finished")
)

func main() {
	flag.Parse()
	trials, err := trialsOf(flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	var all []*playtest.Report
	for _, trial := range trials {
		all = append(all, playSeeds(trial)...)
	}
	if len(trials) > 1 {
		fmt.Println("in all:", summary(all))
	}
	if slices.ContainsFunc(all, func(r *playtest.Report) bool { return r.Finished == *random }) {
		os.Exit(1)
	}
}

func trialsOf(names []string) (trials []playtest.Trial, err error) {
	for _, name := range names {
		switch number, notNumber := strconv.Atoi(name); {
		case name == "all":
			for number := 1; number <= level.Count; number++ {
				trials = append(trials, playtest.Trial{Book: level.BuiltIn(), Level: number})
			}
		case notNumber != nil:
			book, err := level.Load(name)
			if err != nil {
				return nil, err
			}
			trials = append(trials, playtest.Trial{Book: book, Level: book.First()})
		case level.BuiltIn().Has(number):
			trials = append(trials, playtest.Trial{Book: level.BuiltIn(), Level: number})
		default:
			return nil, fmt.Errorf("there is no level %d", number)
		}
	}
	if len(trials) == 0 || *seeds < 1 || *players < 1 || *players > input.Seats {
		return nil, fmt.Errorf("give a level's number, its file or \"all\", at least one seed, and 1 to %d players", input.Seats)
	}
	return trials, nil
}

func playSeeds(trial playtest.Trial) (reports []*playtest.Report) {
	trial.Players, trial.Clones, trial.Mess, trial.Random = *players, *clones, *mess, *random
	trial.Seconds, trial.Patience, trial.Atlas = cmp.Or(*limit, 900), *patience, &autoplay.Atlas{}
	trial.OneStick = *oneStick
	if *random {
		trial.Seconds, trial.Patience = cmp.Or(*limit, 180), 0
	}
	if *everything {
		trial.Aim = autoplay.Everything
	}
	if *hard {
		trial.Difficulty = scene.Hard
	}
	if *child {
		trial.Skill = autoplay.Child
	}
	if *trace > 0 {
		trial.Watch = printTrace
	}
	for trial.Seed = *first; trial.Seed < *first+int64(*seeds); trial.Seed++ {
		report := trial.Play()
		if reports = append(reports, report); !*brief || report.Finished == *random {
			fmt.Printf("level %d, seed %d: %s\n", trial.Level, trial.Seed, report)
		}
	}
	if *seeds > 1 || *brief {
		fmt.Printf("level %d: %s\n", trial.Level, summary(reports))
	}
	return reports
}

func printTrace(w *scene.World, pilots []*autoplay.Pilot) {
	if dog := w.Players[0]; w.Ticks%max(int(*trace*clock.StepsPerSecond), 1) == 0 {
		fmt.Printf("%7.2f s  at [%.1f, %.1f, %.1f]  speed %4.1f  %s\n", w.LevelTime, dog.Position.X, dog.Position.Y, dog.Position.Z, dog.Speed(), pilots[0].Doing())
	}
}

func summary(reports []*playtest.Report) string {
	var seconds, rescues []float64
	var finished, clones, grounded int
	var lull float64
	var camera playtest.CameraWork
	for _, r := range reports {
		seconds, rescues = append(seconds, r.Seconds), append(rescues, float64(len(r.Rescues)))
		clones, grounded, lull = clones+r.Clones, grounded+r.GroundedClones, max(lull, r.Lull.Seconds)
		camera.Add(r.Camera)
		if r.Finished {
			finished++
		}
	}
	text := fmt.Sprintf("%d of %d done; median %.0f s (%.0f to %.0f); median rescues %.0f (most %.0f); longest lull %.0f s", finished, len(reports),
		median(seconds), slices.Min(seconds), slices.Max(seconds), median(rescues), slices.Max(rescues), lull)
	if clones > 0 {
		text += fmt.Sprintf("; %.1f%% of clones grounded", 100*float64(grounded)/float64(clones))
	}
	return text + "; " + camera.String()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

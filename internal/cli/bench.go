package cli

import (
	"encoding/json"
	"fmt"
	"slices"

	"rudi-foodi/internal/bench"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/userfile"
)

type benchCommand struct {
	Scene   []string `placeholder:"NAME" help:"What to time: level, pack, blast, meteor, fall, strike, split, four, heap, crowd or change (default: all)."`
	Variant []string `placeholder:"NAME" help:"Time this too, in turns with the default: stock, floor, low, high or workers=1."`
	Frames  int      `default:"120" placeholder:"N" help:"How many frames to time of each (default: ${default})."`
	Level   *string  `placeholder:"N|home" help:"Set the scenes in this level (default: each level for the scene level, and otherwise the one with the most geometry)."`
	JSON    bool     `name:"json" xor:"output" help:"Print JSON instead of a table."`
	Profile bool     `xor:"output" help:"Wait for each draw call, and print what each shader program costs instead."`
	rulesFlag
}

// Validate is called by kong.
func (c *benchCommand) Validate() error {
	const mostFrames = 100_000
	if c.Frames < 1 || c.Frames > mostFrames {
		return fmt.Errorf("--frames must be between 1 and %d", mostFrames)
	}
	return nil
}

// Run is called by kong.
func (c *benchCommand) Run(console console) error {
	scenes, err := pick("scene", c.Scene, bench.Scenes(), func(s bench.Scene) string { return s.Name })
	if err != nil {
		return badInput(err)
	}
	if len(scenes) == 0 {
		scenes = bench.Scenes()
	}
	plan, all := bench.Plan{Book: level.BuiltIn(), Frames: c.Frames, Profile: c.Profile}, bench.Variants()
	plan.Variants, err = pick("variant", append([]string{all[0].Name}, c.Variant...), all, func(v bench.Variant) string { return v.Name })
	if err != nil {
		return badInput(err)
	}
	if c.Level != nil {
		if plan.Level, err = builtInLevel(*c.Level, "or home"); err != nil {
			return err
		}
	}
	if plan.Rules, err = c.rulesFor(plan.Level); err != nil {
		return err
	}
	results, err := timeAll(plan.For(scenes), console)
	if err != nil {
		return err
	}
	if c.Profile {
		return bench.ReportProfile(console.out, results)
	}
	if c.JSON {
		encoder := json.NewEncoder(console.out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(results)
	}
	return bench.Report(console.out, results)
}

func timeAll(plans []bench.Plan, console console) (results []bench.Result, err error) {
	b, err := bench.Open()
	if err != nil {
		return nil, err
	}
	defer b.Close()
	for _, plan := range plans {
		timed, err := b.Run(plan)
		if err != nil {
			return nil, err
		}
		fmt.Fprintln(console.err, "timed", plan.Scene.Name, "in level", plan.Level)
		results = append(results, timed...)
	}
	return results, nil
}

// pick returns the items with the wanted names, once each.
func pick[Item any](what string, wanted []string, items []Item, nameOf func(Item) string) (picked []Item, err error) {
	var names, seen []string
	for _, item := range items {
		names = append(names, nameOf(item))
	}
	for _, name := range wanted {
		i, err := userfile.Choose(what, name, names)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(seen, names[i]) {
			picked, seen = append(picked, items[i]), append(seen, names[i])
		}
	}
	return picked, nil
}

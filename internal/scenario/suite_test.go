package scenario

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
)

// These tests check that the project's screenshot suite leaves nothing out. They draw nothing.

func suite(t *testing.T, pattern string) (scripts []*Scenario) {
	t.Helper()
	paths, _ := filepath.Glob("../../testdata/shots/" + pattern + ".toml")
	for _, path := range paths {
		script, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		scripts = append(scripts, script)
	}
	return scripts
}

// pageNames reads package game's source for the name of every menu.Page, and of every page that fieldPage makes.
func pageNames(t *testing.T) (names []string) {
	var written []string
	constants := map[string]string{}
	paths, _ := filepath.Glob("../game/*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				constants[spec.Names[0].Name] = types.ExprString(spec.Values[0])
			}
			if name := pageName(node); name != nil {
				written = append(written, types.ExprString(name))
			}
		}
	}
	for _, source := range written {
		name, err := strconv.Unquote(cmp.Or(constants[source], source))
		if err != nil {
			t.Errorf("a page is named by %s, which is neither a string literal nor a constant", source)
		}
		names = append(names, name)
	}
	return names
}

func pageName(node ast.Node) ast.Expr {
	if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "fieldPage" {
		return call.Args[0]
	}
	if page, ok := node.(*ast.CompositeLit); ok && page.Type != nil && types.ExprString(page.Type) == "menu.Page" {
		for _, element := range page.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(pair.Key) == "Name" {
				return pair.Value
			}
		}
	}
	return nil
}

func TestEveryPageSettingsTabAndRoleHasAShot(t *testing.T) {
	pages, tabs, roles := map[string]bool{}, map[int]bool{}, map[game.Role]bool{}
	for _, script := range append(suite(t, "menus*"), suite(t, "hud*")...) {
		g, runner := script.NewGame(), script.NewRunner()
		runner.OnShot = func(string) {
			if _, free := runner.View(); free || g.HideOverlay {
				return
			}
			roles[g.Role()] = true
			if front := g.Menu(); front != nil {
				pages[front.Name] = true
				if front.Name == "settings" {
					tabs[front.Rows[0][0].Number] = true
				}
			}
		}
		if err := play(g, runner); err != nil {
			t.Error(err)
		}
	}
	names := pageNames(t)
	if len(names) < len(pages) {
		t.Errorf("the source has the pages %q, which is fewer than the suite shows", names)
	}
	for _, name := range names {
		if !pages[name] {
			t.Errorf("the page %q has no shot: add one to a testdata/shots/menus*.toml", name)
		}
	}
	for i, group := range settings.Groups {
		if !tabs[i] {
			t.Errorf("the settings tab %v has no shot", group)
		}
	}
	for _, role := range []game.Role{game.RoleLocal, game.RoleHost, game.RoleGuest, game.RoleDemo, game.RoleReplay} {
		if !roles[role] {
			t.Errorf("the role %v has no shot", role)
		}
	}
}

func TestTheSuiteHasEveryPresetAndLevelAndSmallPictures(t *testing.T) {
	const widest, leastShots = 640, 4
	presets, shots := map[settings.Quality]bool{}, map[int]int{}
	for _, script := range suite(t, "*") {
		presets[script.Settings.Quality] = true
		if script.Size.X > widest {
			t.Errorf(`the file with the shots %q needs a smaller size, such as size = "480x270"`, script.Shots())
		}
	}
	for _, script := range suite(t, "level-*") {
		shots[script.Setup.Level] += len(script.Shots())
	}
	for quality := range settings.QualityHigh + 1 {
		if !presets[quality] {
			t.Errorf("the preset %v has no shot", quality)
		}
	}
	for number := 1; number <= level.Count; number++ {
		if shots[number] < leastShots {
			t.Errorf("level %d has %d shots, and needs %d to show its props", number, shots[number], leastShots)
		}
	}
}

func TestTheGoldensStayWithinTheirBudget(t *testing.T) {
	const budget = 15_000_000 // bytes
	paths, _ := filepath.Glob("../../testdata/golden/*.png")
	var total int64
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		total += info.Size()
	}
	if total == 0 || total > budget {
		t.Errorf("the goldens take %d bytes; the budget is %d", total, budget)
	}
}

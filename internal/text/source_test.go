package text

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// What is given to these fields and functions is shown to the player.
var (
	shownField    = regexp.MustCompile(`(^|\.)(Label|Title|Note|Value)$`)
	shownFunction = regexp.MustCompile(`(^|\.)([nN]otify|Text|menuPrompt|TabBar|fieldPage)$`)
)

var (
	verb = regexp.MustCompile(`%[^a-zA-Z]*[a-zA-Z]`)
	word = regexp.MustCompile(`\pL\pL`)
	id   = regexp.MustCompile(`^"[a-z_]+"$`)
)

// mistakes returns where a file shows text that was not looked up, or glues text together.
func mistakes(files *token.FileSet, file *ast.File) (found []string) {
	report := func(node ast.Expr, what string) {
		found = append(found, fmt.Sprintf("%v: %s %s", files.Position(node.Pos()), types.ExprString(node), what))
	}
	shown := func(value ast.Expr) {
		if hasOwnWords(value) {
			report(value, "is shown without the lookup")
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			if node.Op == token.ADD && (isLookup(node.X) || isLookup(node.Y)) {
				report(node, "glues text together")
			}
		case *ast.KeyValueExpr:
			if shownField.MatchString(types.ExprString(node.Key)) {
				shown(node.Value)
			}
		case *ast.AssignStmt:
			for i, value := range node.Rhs {
				if shownField.MatchString(types.ExprString(node.Lhs[i])) {
					shown(value)
				}
			}
		case *ast.CallExpr:
			checkCall(node, shown, report)
		}
		return true
	})
	return found
}

func checkCall(call *ast.CallExpr, shown func(ast.Expr), report func(ast.Expr, string)) {
	name := types.ExprString(call.Fun)
	if name == "fmt.Sprintf" && slices.ContainsFunc(call.Args, isLookup) {
		report(call, "glues text together")
	}
	for i, argument := range call.Args {
		literal, isLiteral := argument.(*ast.BasicLit)
		switch {
		case i == 0 && isLiteral && id.MatchString(literal.Value): // the id of a page or an item
		case shownFunction.MatchString(name):
			shown(argument)
		}
	}
}

func isLookup(value ast.Expr) bool {
	call, ok := value.(*ast.CallExpr)
	if !ok {
		return false
	}
	name := types.ExprString(call.Fun)
	return strings.HasPrefix(name, "text.") || strings.HasSuffix(name, ".Get") || strings.HasSuffix(name, ".Label")
}

// hasOwnWords reports whether a value is, or is put together from, a literal with a word in it.
func hasOwnWords(value ast.Expr) bool {
	switch value := value.(type) {
	case *ast.BasicLit:
		return value.Kind == token.STRING && word.MatchString(verb.ReplaceAllString(value.Value, ""))
	case *ast.BinaryExpr:
		return hasOwnWords(value.X) || hasOwnWords(value.Y)
	case *ast.CompositeLit:
		return slices.ContainsFunc(value.Elts, hasOwnWords)
	case *ast.CallExpr:
		return types.ExprString(value.Fun) == "fmt.Sprintf" && hasOwnWords(value.Args[0])
	}
	return false
}

func TestAllThatAPlayerReadsIsLookedUpWhole(t *testing.T) {
	files, checked := token.NewFileSet(), 0
	check := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		checked++
		for _, mistake := range mistakes(files, file) {
			t.Error(mistake)
		}
		return nil
	}
	for _, folder := range []string{"app", "game", "input", "netplay", "save", "settings", "ui"} {
		if err := filepath.WalkDir(filepath.Join("..", folder), check); err != nil {
			t.Fatal(err)
		}
	}
	if checked == 0 {
		t.Error("found no source")
	}
}

func TestEachKindOfMistakeIsFound(t *testing.T) {
	for statement, want := range map[string]int{
		`_ = menu.Item{ID: "play", Label: text.Get("Play")}`: 0,
		`p.Text(fmt.Sprintf("%d/%d", a, b), at, style)`:      0,
		`_ = menu.Item{Label: "Play"}`:                       1,
		`item.On, item.Value = true, "Level " + number`:      1,
		`g.Notify(fmt.Sprintf("Player %d left.", n))`:        1,
		`name = text.Get("Level") + number`:                  1,
		`name = fmt.Sprintf("%s %d", text.Get("Level"), n)`:  1,
		`menu.TabBar("kind", []string{"Alone"}, kind)`:       1,
	} {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "sample.go", "package p; func f() {"+statement+"}", 0)
		if err != nil {
			t.Fatal(err)
		}
		if found := mistakes(files, file); len(found) != want {
			t.Errorf("%s: found %q, want %d", statement, found, want)
		}
	}
}

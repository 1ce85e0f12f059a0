// Package api_test keeps the promise that a program written against a release still compiles.
package api_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var record = flag.String("record", "", "write the exported names to this file, for a new release")

// growing are the constants that count a list which later releases add to, so their values are not promised.
var growing = []string{"scene.EventKinds", "powerups.Kinds", "powerups.Forms"}

func TestEveryReleasedNameIsUnchanged(t *testing.T) {
	now := exportedNames(t)
	if *record != "" {
		if err := os.WriteFile(*record, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	releases, _ := filepath.Glob("testdata/*.txt")
	if len(releases) == 0 {
		t.Fatal("there is no list of released names")
	}
	for _, release := range releases {
		list, err := os.ReadFile(release)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(list)) {
			if name := strings.TrimSpace(line); !slices.Contains(now, name) {
				t.Errorf("%s: gone or changed: %s", release, name)
			}
		}
	}
}

// exportedNames returns a line for each name that the top-level packages export, in order.
func exportedNames(t *testing.T) []string {
	packages := strings.Fields(goList(t, "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, "rudi-foodi/..."))
	packages = slices.DeleteFunc(packages, func(path string) bool { return strings.Contains(path, "/internal/") })
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(strings.TrimSpace(goList(t, "-export", "-f", "{{.Export}}", path)))
	})
	var lines []string
	for _, path := range packages {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func goList(t *testing.T, arguments ...string) string {
	list := exec.Command("go", append([]string{"list"}, arguments...)...)
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func describe(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		if slices.Contains(growing, name) {
			return []string{fmt.Sprintf("const %s %s", name, spell(object.Type()))}
		}
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val().ExactString())}
	case *types.TypeName:
		return describeType(name, object.Type())
	}
	return []string{fmt.Sprintf("value %s %s", name, spell(object.Type()))}
}

func describeType(name string, named types.Type) []string {
	lines := []string{fmt.Sprintf("type %s %s", spell(named), spell(named.Underlying()))}
	if types.Comparable(named) {
		lines = append(lines, "comparable "+name)
	}
	if structure, ok := named.Underlying().(*types.Struct); ok {
		lines[0] = fmt.Sprintf("type %s struct", spell(named))
		for field := range structure.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s embedded=%t", name, field.Name(), spell(field.Type()), field.Embedded()))
			}
		}
	}
	for receiver, t := range map[string]types.Type{name: named, "*" + name: types.NewPointer(named)} {
		for method := range types.NewMethodSet(t).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, fmt.Sprintf("method (%s).%s %s", receiver, method.Obj().Name(), spell(method.Type())))
			}
		}
	}
	return lines
}

// spell writes a type without what a caller cannot depend on: the folders of internal packages, and parameters' names.
func spell(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var each []string
		for variable := range tuple.Variables() {
			each = append(each, spell(variable.Type()))
		}
		return strings.Join(each, ", ")
	}
	return fmt.Sprintf("func(%s) (%s) variadic=%t", list(signature.Params()), list(signature.Results()), signature.Variadic())
}

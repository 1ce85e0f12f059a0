// Licences prints the licences of everything that is linked or embedded in the game's build for one system.
// Run it in the repository's root: licences GOOS [TITLE=FILE...], where each pair adds a licence from elsewhere.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.|$)`)

// nestedNotices lists, by module, the notices that lie in no linked package's folder or under no such name.
var nestedNotices = map[string][]string{
	"rudi-foodi": {
		"assets/font/OFL.txt", "assets/font/Comfortaa-OFL.txt", "assets/font/Apache-2.0.txt",
		"internal/input/mapping/gamecontrollerdb/LICENSE",
	},
	"github.com/go-gl/gl":             {"v4.1-core/gl/package.go"},
	"github.com/go-gl/glfw/v3.3/glfw": {"glfw/LICENSE.md", "glfw/src/mappings.h"},
	"github.com/golang/freetype":      {"licenses/ftl.txt"},
}

const preface = `Rudi Foodi contains the works below, each under the licence that follows its name.
The FreeType port is used under the FreeType License: it is based in part on the work of the FreeType Team.
`

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: licences GOOS [TITLE=FILE...]")
	}
	if err := printLicences(os.Stdout, os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

// notices gives the file for each title.
type notices map[string]string

func printLicences(out io.Writer, system string, extras []string) error {
	linked, err := listPackages(system)
	if err != nil {
		return err
	}
	found, err := noticesOf(linked)
	if err != nil {
		return err
	}
	for _, extra := range extras {
		title, file, _ := strings.Cut(extra, "=")
		found[title] = file
	}
	fmt.Fprint(out, preface)
	rule := strings.Repeat("=", 100)
	for _, title := range slices.Sorted(maps.Keys(found)) {
		text, err := readNotice(found[title])
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s\n%s\n%s\n\n%s\n", rule, title, rule, text)
	}
	return nil
}

// linkedPackage is the part of go list's answer that matters here.
type linkedPackage struct {
	Dir, Root string
	Module    *struct { // nil in the standard library
		Path, Version, Dir string
		Main               bool
	}
}

func listPackages(system string) ([]linkedPackage, error) {
	list := exec.Command("go", "list", "-deps", "-json=Dir,Root,Module", ".")
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=1"), os.Stderr
	output, err := list.Output()
	var packages []linkedPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); err == nil && decoder.More(); {
		packages = append(packages, linkedPackage{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	return packages, err
}

// noticesOf gathers the licences in each package's folder and those above it, and fails if a library has none.
func noticesOf(packages []linkedPackage) (notices, error) {
	found, goRoot := notices{}, packages[0].Root // the first imports nothing, so it is one of Go's own
	for _, p := range packages {
		work, root, own := "The Go runtime and standard library", goRoot, false
		var names []string
		if m := p.Module; m != nil {
			work, root, own = strings.TrimSpace(m.Path+" "+m.Version), m.Dir, m.Main
			names = slices.Clone(nestedNotices[m.Path])
		}
		for dir := p.Dir; strings.HasPrefix(dir, root) && !own; dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if licenceName.MatchString(entry.Name()) {
					names = append(names, filepath.Join(dir, entry.Name())[len(root)+1:])
				}
			}
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("%s has no licence file", work)
		}
		for _, name := range names {
			found[work+": "+filepath.ToSlash(name)] = filepath.Join(root, name)
		}
	}
	return found, nil
}

// readNotice returns a file's text, or from source code the comments that it begins with.
func readNotice(file string) (string, error) {
	data, err := os.ReadFile(file)
	if extension := filepath.Ext(file); extension == ".go" || extension == ".h" {
		data = regexp.MustCompile(`^(//.*\n|\s)*`).Find(data)
	}
	return strings.Trim(strings.ReplaceAll(string(data), "\r", ""), "\n"), err
}

package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/text/po"
)

// lookups says which of a function's arguments are the context, the key and the plural. 0 is none, and 1 the first.
var lookups = map[string]struct{ context, key, plural int }{
	"Get": {key: 1}, "Mark": {key: 1}, "GetIn": {context: 1, key: 2}, "MarkIn": {context: 1, key: 2}, "GetN": {key: 1, plural: 2},
}

// template collects entries, once each, in the order in which they are met.
type template struct {
	entries []po.Entry
	index   map[po.Key]int
}

func (t *template) add(entry po.Entry) error {
	i, seen := t.index[entry.Key]
	if !seen {
		t.index[entry.Key], t.entries = len(t.entries), append(t.entries, entry)
	} else if t.entries[i].Plural != entry.Plural {
		return fmt.Errorf("%s: %q has another plural in %s", entry.Note, entry.ID, t.entries[i].Note)
	}
	return nil
}

// gather returns every text of the code under a folder, and of the built-in levels.
func gather(folder string) ([]po.Entry, error) {
	t := template{index: map[po.Key]int{}}
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		return t.addFile(path, filepath.ToSlash(strings.TrimPrefix(path, folder+string(filepath.Separator))))
	})
	book := level.BuiltIn()
	for number := 1; number <= level.Home && err == nil; number++ {
		if book.Has(number) {
			for _, written := range book.Texts(number) {
				_ = t.add(po.Entry{Key: po.Key{Context: text.LevelContext, ID: written}, Note: book.Name(number)}) // it has no plural
			}
		}
	}
	return t.entries, err
}

func (t *template) addFile(path, name string) error {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		function, ofText := strings.CutPrefix(types.ExprString(call.Fun), "text.")
		places, isLookup := lookups[function]
		if !isLookup || !ofText && file.Name.Name != "text" {
			continue
		}
		entry := po.Entry{Key: po.Key{Context: literal(call, places.context), ID: literal(call, places.key)}, Plural: literal(call, places.plural), Note: name}
		if ofText && (entry.ID == "" || places.context > 0 && entry.Context == "" || places.plural > 0 && entry.Plural == "") {
			return fmt.Errorf("%s: in %s, a key, context or plural is not a string in quotes", path, types.ExprString(call))
		}
		if entry.ID != "" {
			if err := t.add(entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// literal returns a call's argument, counted from 1, if it is a string in quotes.
func literal(call *ast.CallExpr, place int) (words string) {
	if place > 0 {
		if argument, ok := call.Args[place-1].(*ast.BasicLit); ok {
			words, _ = strconv.Unquote(argument.Value) // a number gives ""
		}
	}
	return words
}

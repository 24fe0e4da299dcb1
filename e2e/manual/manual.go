// Package manual reads the README and the manual, so that tests can hold them
// against the product.
package manual

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// Page is what tests check of one Markdown file.
type Page struct {
	// Anchors are those of its headings, as GitHub names them.
	Anchors []string
	// Links are the destinations of its links and images.
	Links []string
	// Spans are its pieces of inline code.
	Spans  []string
	Blocks []Block
}

// Block is a fenced block of code.
type Block struct{ Language, Code string }

var namedScript = regexp.MustCompile(`^#!/bin/sh\n# (\S+\.sh)\n`)

// FileName returns the name of a script that the reader saves and does not type, or "". Its second line says it.
func (b Block) FileName() string {
	if match := namedScript.FindStringSubmatch(b.Code); match != nil {
		return match[1]
	}
	return ""
}

// Read returns every page by its path from the project's root, such as "docs/cli.md".
func Read(t testing.TB, root string) map[string]Page {
	t.Helper()
	pages := map[string]Page{}
	for _, top := range []string{"README.md", "CONTRIBUTING.md", "docs"} {
		err := fs.WalkDir(os.DirFS(root), top, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".md") {
				return err
			}
			source, err := os.ReadFile(filepath.Join(root, path))
			pages[path] = Parse(source)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return pages
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

// Parse reads one Markdown text.
func Parse(source []byte) (page Page) {
	var visit func(ast.Node)
	visit = func(node ast.Node) {
		switch node := node.(type) {
		case *ast.Heading:
			words := notInAnchor.ReplaceAllString(strings.ToLower(string(node.Lines().Value(source))), "")
			page.Anchors = append(page.Anchors, strings.ReplaceAll(words, " ", "-"))
		case *ast.Link:
			page.Links = append(page.Links, string(node.Destination))
		case *ast.Image:
			page.Links = append(page.Links, string(node.Destination))
		case *ast.FencedCodeBlock:
			page.Blocks = append(page.Blocks, Block{string(node.Language(source)), string(node.Lines().Value(source))})
		case *ast.CodeSpan:
			var code []byte
			for line := node.FirstChild(); line != nil; line = line.NextSibling() {
				code = append(code, line.(*ast.Text).Value(source)...)
			}
			page.Spans = append(page.Spans, strings.ReplaceAll(string(code), "\n", " "))
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child)
		}
	}
	visit(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source)))
	return page
}

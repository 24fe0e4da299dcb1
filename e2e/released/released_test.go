// Package released_test checks that what the first release offered still works: its stored
// data, routes, tools, commands and exported Go names.
//
// Everything in testdata was written by that release, commit d3c10a7. Nothing here rewrites it.
// upgrade_test.go and clients_test.go run that release's own program.
package released_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func testdata(name string) string {
	return string(must(os.ReadFile(filepath.Join("testdata", name))))
}

func linesOf(name string) []string { return strings.Split(strings.TrimSpace(testdata(name)), "\n") }

// offered is what the present code offers, as the lines of a file in testdata.
type offered map[string]bool

func (o offered) add(words ...string) { o[strings.TrimSpace(strings.Join(words, " "))] = true }

// wantAll fails for each line of the file that is no longer offered. Additions pass.
func (o offered) wantAll(t *testing.T, name string) {
	t.Helper()
	for _, line := range linesOf(name) {
		if !o[line] {
			t.Errorf("released, and now gone or changed: %s", line)
		}
	}
}

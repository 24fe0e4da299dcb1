package harness

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Script is a Node program, such as one that drives an official JavaScript
// client. It imports packages from the node_modules at the project's root.
type Script struct {
	// Path starts at the test's package, as in "testdata/client.mjs".
	Path string
	// Packages are those that it imports.
	Packages []string
	// Env holds NAME=value entries.
	Env   []string
	Stdin string
}

// Need skips the test when Node or a package is missing; where CI is set, it
// fails it. Output does so too, so call Need only to spare starting a hub.
func (s Script) Need(t testing.TB) {
	t.Helper()
	switch err := s.lacks(); {
	case err != nil && os.Getenv("CI") != "":
		t.Fatalf("%s must run in CI: %v", s.Path, err)
	case err != nil:
		t.Skipf("%s did not run: %v", s.Path, err)
	}
}

func (s Script) lacks() error {
	if _, err := exec.LookPath("node"); err != nil {
		return fmt.Errorf("it needs Node: %w", err)
	}
	root, err := moduleRoot()
	if err != nil {
		return err
	}
	for _, name := range s.Packages {
		if _, err := os.Stat(filepath.Join(root, "node_modules", name, "package.json")); err != nil {
			return fmt.Errorf("it needs the package %s, which \"npm ci\" installs", name)
		}
	}
	return nil
}

// Output runs a script that must succeed, and returns its standard output without the last newline.
func (s Script) Output(t testing.TB, args ...string) string {
	t.Helper()
	s.Need(t)
	if _, err := os.Stat(s.Path); err != nil { // also ties the test's cached result to the script
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, "node", append([]string{s.Path}, args...)...)
	cmd.Env = append(os.Environ(), s.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(s.Stdin), &stdout, &stderr
	dieWithParent(cmd)
	if err := cmd.Run(); err != nil {
		t.Fatalf("node %s: %v\n%s%s", s.Path, err, &stdout, &stderr)
	}
	return strings.TrimSuffix(stdout.String(), "\n")
}

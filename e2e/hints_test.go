package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
)

func TestANewcomersSlipsNameTheirRemedy(t *testing.T) {
	t.Parallel()
	h, dir := harness.Start(t), t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "work.sh"), []byte("#!/bin/sh\ncat\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"apply agents.yaml": "parley key add --permission admin",
		"tasks":             "parley key add --identity HANDLE",
		"worker --key " + h.Agent("bob").Key + " -- work.sh": "write ./work.sh",
		"key add --permission admin":                         "a new, empty hub in parley-data",
	} {
		command := harness.Command{Args: strings.Fields(args), Dir: dir, Env: []string{"PARLEY_URL=" + h.URL}}
		if got := command.Run(t); !strings.Contains(got.Stderr, want) {
			t.Errorf("parley %s: %+v, want %q", args, got, want)
		}
	}
}

func TestARefusedCommandMakesNoDataFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, args := range []string{"key add --identity bob", "identity add Bob", "user list", "key revoke key_1", "user add nobody --role admin --password-stdin"} {
		got := harness.Command{Args: strings.Fields(args + " --data typo"), Dir: dir, Stdin: "a long password"}.Run(t)
		if made, err := os.ReadDir(dir); got.ExitCode == 0 || len(made) > 0 || err != nil {
			t.Errorf("parley %s: %+v, and left %v (%v)", args, got, made, err)
		}
	}
}

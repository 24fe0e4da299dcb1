// Package agenttest runs real coding agents against a scripted model on loopback.
// It is for the tests in e2e/agents, whose script "install" installs the agents.
//
//	model := agenttest.NewModel(t, agenttest.Turn{Shell: "touch made"}, agenttest.Turn{Text: "Done."})
//	agent := agenttest.New(t, agenttest.Gemini, model)
//	hub.StartWorker(t, key, append([]string{"--acp", "--dir", agent.Dir, "--"}, agent.ACP()...)...)
package agenttest

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Program is a coding agent, with the settings that make it use a scripted model and ask before it acts.
type Program struct {
	// Name is its command.
	Name string
	// acp holds the arguments that make it speak the Agent Client Protocol, if it can.
	acp []string
	// In env and settings, MODEL_URL stands for the model's address.
	env []string
	// settings is written to settingsFile, under the agent's home.
	settingsFile, settings string
}

// Agent is a program with a home and a working folder of its own.
type Agent struct {
	Program
	Home string
	// Dir is an empty folder to work in.
	Dir string
	// Env is the whole of its environment, as NAME=value entries. A test may add to it.
	Env  []string
	path string
}

// New sets a program up for one test. It skips the test if the agents are not installed; where CI is set, it fails it.
func New(t testing.TB, program Program, model *Model) *Agent {
	t.Helper()
	root := installed(t)
	a := &Agent{Program: program, Home: t.TempDir(), Dir: t.TempDir(), path: filepath.Join(root, "node_modules", ".bin", program.Name)}
	a.Env = []string{
		"HOME=" + a.Home, "TMPDIR=" + t.TempDir(), "PATH=" + filepath.Join(root, "node", "bin") + ":/usr/bin:/bin", "SHELL=/bin/bash",
		// Whatever the program would fetch from elsewhere goes to the model, which refuses it.
		"HTTPS_PROXY=" + model.URL, "HTTP_PROXY=" + model.URL, "NO_PROXY=127.0.0.1", "npm_config_registry=" + model.URL,
	}
	for _, entry := range program.env {
		a.Env = append(a.Env, strings.ReplaceAll(entry, "MODEL_URL", model.URL))
	}
	WriteFile(t, a.SettingsPath(), strings.ReplaceAll(program.settings, "MODEL_URL", model.URL))
	return a
}

// installed returns the folder that holds the agents of the lock file.
func installed(t testing.TB) string {
	t.Helper()
	want, err := os.ReadFile("package-lock.json")
	if err != nil {
		t.Fatal(err)
	}
	root := filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(os.Getenv("HOME"), ".cache")), "parley", "agents")
	if got, _ := os.ReadFile(filepath.Join(root, "installed.json")); !bytes.Equal(got, want) {
		stop := t.Skip
		if os.Getenv("CI") != "" {
			stop = t.Fatal
		}
		stop("this test needs the coding agents, which e2e/agents/install installs")
	}
	return root
}

// SettingsPath is the file that holds the agent's settings.
func (a *Agent) SettingsPath() string { return filepath.Join(a.Home, a.settingsFile) }

// CommandLine runs the agent with Env and no other variable, whoever starts it.
func (a *Agent) CommandLine(args ...string) []string {
	return slices.Concat([]string{"env", "-i"}, a.Env, []string{a.path}, args)
}

// ACP is the CommandLine that speaks the Agent Client Protocol. Gemini and OpenCode have one.
func (a *Agent) ACP() []string { return a.CommandLine(a.acp...) }

// Command returns a command that runs the agent in Dir.
func (a *Agent) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(a.path, args...)
	cmd.Dir, cmd.Env = a.Dir, a.Env
	return cmd
}

// Shell returns a command that runs a script in Dir, with the agent on its path.
func (a *Agent) Shell(script string) *exec.Cmd {
	cmd := exec.Command("sh", "-ec", `PATH="$0:$PATH"`+"\n"+script, filepath.Dir(a.path))
	cmd.Dir, cmd.Env = a.Dir, a.Env
	return cmd
}

// WriteFile writes a file, and the folders above it.
func WriteFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

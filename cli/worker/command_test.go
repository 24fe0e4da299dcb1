//go:build unix

package worker

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"parley/cli/client"
	"parley/models"
	"parley/models/hub/hubtest"
)

func TestACommandsEndDecidesTheTasks(t *testing.T) {
	for name, c := range map[string]struct {
		script          string
		state           models.State
		message, output string
	}{
		"success":  {`tr a-z A-Z; printf " $PARLEY_REQUESTER"`, models.Completed, "", "HELLO alice"},
		"silence":  {`true`, models.Completed, "", ""},
		"failure":  {`printf half; echo "no disk" >&2; exit 3`, models.Failed, "The command failed (exit status 3).\nno disk", "half"},
		"question": {`echo "Which one?" > "$PARLEY_QUESTION_FILE"`, models.InputRequired, "Which one?", ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			j := r.claim(hubtest.Text("hello"))
			j.do(t.Context(), Command{Args: []string{"sh", "-c", c.script}, Format: FormatText, Stderr: io.Discard})
			output := ""
			for _, artifact := range r.want(j.id, c.state, c.message).Artifacts {
				output += models.TextOf(artifact.Parts, "")
			}
			if output != c.output {
				t.Errorf("the output is %q, want %q", output, c.output)
			}
		})
	}
}

func TestACommandInheritsNoSecret(t *testing.T) {
	t.Setenv("PARLEY_FORWARD_HEADER", "Authorization: secret")
	t.Setenv("COPY", "Bearer the-key")
	t.Setenv("HARMLESS", "yes")
	j := &job{Worker: &Worker{Hub: &client.Client{Key: "the-key"}}, task: &models.TaskView{}}
	env := (&commandRunner{job: j}).environment(os.TempDir())
	leaks := func(entry string) bool {
		return strings.HasPrefix(entry, "PARLEY_FORWARD_HEADER=") || strings.HasPrefix(entry, "COPY=")
	}
	if slices.ContainsFunc(env, leaks) || !slices.Contains(env, "HARMLESS=yes") {
		t.Error("the environment has a secret, or lacks a harmless variable")
	}
}

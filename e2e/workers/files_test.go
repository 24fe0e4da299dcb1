//go:build unix

package workers

import (
	"slices"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func filesOf(task *models.TaskView) (files []string) {
	for _, artifact := range task.Artifacts {
		if part := artifact.Parts[0]; part.Raw != nil {
			files = append(files, artifact.Name+" "+part.MediaType+" "+string(part.Raw))
		}
	}
	return files
}

func TestFiles(t *testing.T) {
	stories(t, harness.Start(t, "--max-body", "1MiB"), map[string]func(*testing.T, *pair){
		"files go in under safe names and come out as artifacts": func(t *testing.T, p *pair) {
			p.script(`cd "$PARLEY_OUTPUT_DIR"; ls "$PARLEY_INPUT_DIR"; cp -R "$PARLEY_INPUT_DIR" copy; : > empty
				ln -s "$PARLEY_TASK_FILE" link; ln -s "$PARLEY_INPUT_DIR" folder; mkfifo pipe`)
			message := harness.Text("go")
			message.Parts = append(message.Parts, models.Part{Raw: []byte("[1]"), Filename: "../task.json"}, models.Part{Raw: []byte("[2]"), Filename: "/task.json"})
			task := p.want(p.requester.Send(p.handle, message), models.Completed, "task-2.json\ntask.json\n", "")
			if got := filesOf(task); !slices.Equal(got, []string{"copy/task-2.json application/json [2]", "copy/task.json application/json [1]", "empty text/plain "}) {
				t.Errorf("the files are %q", got)
			}
		},
		"a failed run keeps its files": func(t *testing.T, p *pair) {
			p.script(`printf why > "$PARLEY_OUTPUT_DIR/log"; exit 1`)
			if got := filesOf(p.want(p.send("go"), models.Failed, "", "exit status 1")); !slices.Equal(got, []string{"log text/plain why"}) {
				t.Errorf("the files are %q", got)
			}
		},
		"a bad output folder fails the task with the reason": func(t *testing.T, p *pair) {
			p.script(`cd "$PARLEY_OUTPUT_DIR"; eval "$(cat)"`)
			for script, reason := range map[string]string{
				`cd ..; rmdir output; ln -s . output`:               "a link or a file in place of the folder",
				`for n in $(seq 251); do : > $n; done`:              "more than the limit of 250 files",
				`dd if=/dev/zero of=big bs=1 count=1 seek=70000000`: `with "big" the files are larger than the limit of 64 MiB`,
				`dd if=/dev/zero of=big bs=1 count=1 seek=5000000`:  "larger than the limit of 1 MiB (--max-body)",
			} {
				if task := p.want(p.send(script), models.Failed, "", reason); len(task.Artifacts) > 0 || strings.Contains(saidIn(task), "parley-task-") {
					t.Errorf("%s: the task has %d artifacts, and says %s", script, len(task.Artifacts), saidIn(task))
				}
			}
		},
	})
}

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
		"a failed run whose files do not fit keeps its reason, and names the file": func(t *testing.T, p *pair) {
			p.script(`cd "$PARLEY_OUTPUT_DIR"; echo a > a; dd if=/dev/zero of=core bs=1 count=1 seek=$(cat) 2>/dev/null; echo no disk >&2; exit 1`)
			for _, size := range []string{"5000000", "70000000"} {
				p.want(p.want(p.send(size), models.Failed, "", "(exit status 1).\nno disk\n"), models.Failed, "", `"core"`)
			}
		},
		"a tree goes from one child to the next, and only a run's folders get hidden files": func(t *testing.T, p *pair) {
			_, helper := p.planner(`set -e; parley send $helper --step code --result --save "$PARLEY_OUTPUT_DIR" go
				parley send $helper --step code --result --save ` + t.TempDir() + `/flat go 2>&1 | sed 's|.*/flat/||'
				parley send $helper --step code --result --save ` + t.TempDir() + `/kept --keep-folders go 2>&1 | sed 's|.*/kept/||'`)
			task, done := p.send("go"), harness.Complete("")
			done.Artifacts[0].Parts = []models.Part{{Raw: []byte("1"), Filename: ".ignore"}, {Raw: []byte("2"), Filename: "a/x"}, {Raw: []byte("2"), Filename: "b/x"}}
			helper.Update(helper.Claim(), done)
			if got := filesOf(p.want(task, models.Completed, "ignore\nx\nx\nignore\na/x\nb/x\n", "")); !slices.Equal(got, []string{".ignore text/plain 1", "a/x text/plain 2", "b/x text/plain 2"}) {
				t.Errorf("the files are %q", got)
			}
			p = newPair(t, p.hub)
			p.script(`cd "$PARLEY_INPUT_DIR"; find . -type f | LC_ALL=C sort`)
			message := harness.Text("")
			message.Parts = done.Artifacts[0].Parts
			p.want(p.requester.Send(p.handle, message), models.Completed, "./.ignore\n./a/x\n./b/x\n", "")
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

//go:build unix

package workers

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

// runCounter is a file to which a script adds a line in each run.
type runCounter string

func newRunCounter(t *testing.T) runCounter { return runCounter(filepath.Join(t.TempDir(), "runs")) }

// String is the shell code that counts a run, and sets $run to its number.
func (c runCounter) String() string {
	return fmt.Sprintf(`echo >> '%s'; run=$(($(wc -l < '%[1]s')))`, string(c))
}

func (c runCounter) want(t *testing.T, runs int) {
	t.Helper()
	if lines, _ := os.ReadFile(string(c)); len(lines) != runs {
		t.Errorf("the script ran %d times, want %d", len(lines), runs)
	}
}

func TestRetries(t *testing.T) {
	stories(t, harness.Start(t), map[string]func(*testing.T, *pair){
		"a task says when it is tried again and why": func(t *testing.T, p *pair) {
			worker := p.script(`echo half; echo 'rate limit' >&2; exit 75`, "--retries", "2", "--retry-on", "69,75", "--retry-delay", "1h")
			task := p.send("go")
			worker.AwaitLog("released", 1)
			p.requester.Do("GET", "/v1/a2a/tasks/"+task.ID, nil).Want(200, "TASK_STATE_SUBMITTED", "Retry 1 of 2", "exit status 75", "rate limit", " UTC")
		},
		"only the run that succeeds has output": func(t *testing.T, p *pair) {
			p.script(fmt.Sprintf(`%s; echo run $run; test $run = 2`, newRunCounter(t)), "--retries", "5", "--retry-delay", "1s")
			p.want(p.send("go"), models.Completed, "run 2\n", "")
		},
		"the count goes on in another worker, and then the task fails": func(t *testing.T, p *pair) {
			runs := newRunCounter(t)
			script := fmt.Sprintf(`%s; echo run $run; exit 75`, runs)
			task := p.send("go")
			p.worker.Do("POST", "/v1/a2a/claims/"+p.worker.Claim().Lease.ID+"/release", models.ReleaseInput{AfterSeconds: 1}).Want(200)
			p.script(script, "--retries", "2", "--retry-delay", "1s")
			p.want(task, models.Failed, "run 2\n", "exit status 75")
		},
		"another exit code fails at once": func(t *testing.T, p *pair) {
			p.script(`exit 1`, "--retries", "2", "--retry-on", "75", "--retry-delay", "1h")
			p.want(p.send("go"), models.Failed, "", "exit status 1")
		},
		"a timeout fails at once": func(t *testing.T, p *pair) {
			p.script(fmt.Sprintf(`read x <%s`, newPipe(t)), "--retries", "2", "--retry-delay", "1h", "--timeout", "100ms")
			p.want(p.send("go"), models.Failed, "", "--timeout")
		},
		"a worker rests by default only with retries": func(t *testing.T, p *pair) {
			for rests, flags := range map[bool][]string{false: nil, true: {"--retries", "1", "--retry-on", "75"}} {
				p := newPair(t, p.hub)
				worker := p.script(`grep good`, flags...)
				for range 5 {
					p.want(p.send("bad"), models.Failed, "", "exit status 1")
				}
				p.want(p.send("good"), models.Completed, "good\n", "")
				if worker.AwaitLog("state=completed", 1); strings.Contains(worker.Log(), "resting") != rests {
					t.Errorf("with %q the log is %s", flags, worker.Log())
				}
			}
		},
		"a worker whose runs all fail rests until one succeeds": func(t *testing.T, p *pair) {
			var tasks []*models.TaskView
			for range 12 {
				tasks = append(tasks, p.send("go"))
			}
			worker := p.script(fmt.Sprintf(`%s; test $run -gt 6`, newRunCounter(t)), "--rest-after", "5")
			p.want(tasks[11], models.Completed, "", "")
			var story []string
			for line := range strings.Lines(worker.Log()) {
				for _, event := range []string{"claimed", "resting", "rest is over"} {
					if strings.Contains(line, event) {
						story = append(story, event)
					}
				}
			}
			if got, want := strings.Join(story, ","), strings.Repeat("claimed,", 5)+"resting,claimed,resting,claimed,rest is over,"; !strings.HasPrefix(got, want) {
				t.Errorf("the log has %s", got)
			}
		},
	})
}

func TestASupervisedWorkerRetriesUnderItsLease(t *testing.T) {
	t.Parallel()
	p, admin := supervisedPair(t)
	worker := p.script(fmt.Sprintf(`%s; echo run $run; exit 75`, newRunCounter(t)), "--retries", "1", "--retry-delay", "1s")
	task := p.send("go")
	decider(worker, admin)("approve")
	if p.want(task, models.Failed, "run 2\n", "exit status 75"); strings.Count(worker.Log(), "claimed") != 1 {
		t.Error("the task was given back, which uses an attempt")
	}
}

func TestWrongFlagsForTeamsAreRefusedAtOnce(t *testing.T) {
	for args, want := range map[string]string{
		"worker --delegate --forward http://localhost":     "--delegate is for a command or --acp",
		"worker --retries 1 --forward http://localhost":    "--retries is for a command or --acp",
		"worker --retry-on 75 -- cat":                      "--retry-on needs --retries",
		"worker --acp --retries 1 --retry-on 75 -- cat":    "--retry-on is for a plain command",
		"worker --retries 1 --retry-on 0 -- cat":           "exit codes from 1 up",
		"worker --retries=-1 -- cat":                       "cannot be negative",
		"worker --retry-delay 0 -- cat":                    "--retry-delay must be from 1s to 1h",
		"send bob --step a hi":                             "--step is for a worker's command",
		"send bob --step= hi":                              "the name is empty",
		"send bob --step a --parent t --message-id m hi":   "cannot go with --message-id",
		"send bob --wait --result hi":                      "give one of them",
		"send bob --deadline tomorrow hi":                  "--deadline: \"tomorrow\" is neither a time",
		"send bob --not-before 2030-01-01T09:00:00 hi":     "--not-before: ",
		"send bob --priority high hi":                      "is not a whole number",
		"send bob --metadata [] hi":                        "--metadata must be a JSON object",
		`send bob --metadata {"skillId":"a"} --skill b hi`: "--skill and --metadata both give skillId",
	} {
		result := harness.Command{Args: strings.Fields(args), Env: []string{"PARLEY_KEY=parley_key"}}.Run(t)
		if result.ExitCode == 0 || !strings.Contains(result.Stderr, want) {
			t.Errorf("%s: got %+v, want %q", args, result, want)
		}
	}
}

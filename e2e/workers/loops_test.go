//go:build unix

package workers

import (
	"fmt"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestAPlannerCannotLoopForEver(t *testing.T) {
	completes := func(*models.TaskView) harness.Update { return harness.Complete("result") }
	stories(t, harness.Start(t), map[string]func(*testing.T, *pair){
		"another program's exit code does not mean waiting": func(t *testing.T, p *pair) {
			_, helper := p.planner(fmt.Sprintf(`%s; parley send $helper --wait "run $run" >&2; exit 5`, newRunCounter(t)))
			helper.Work(completes)
			p.wantChildren(p.want(p.send("go"), models.Failed, "", "exit status 5"), 1)
		},
		"a send without a name whose text varies is soon stopped": func(t *testing.T, p *pair) {
			_, helper := p.planner(fmt.Sprintf(`%s; parley send $helper same >&2; parley send $helper "run $run" >&2`, newRunCounter(t)))
			helper.Work(completes)
			p.wantChildren(p.want(p.send("go"), models.Failed, "", "name that one with --step"), 6)
		},
		"a new step in each run is stopped at the limit": func(t *testing.T, p *pair) {
			_, helper := p.planner(fmt.Sprintf(`%s; parley send $helper --step $run go >&2`, newRunCounter(t)), "--max-runs", "7")
			helper.Work(completes)
			p.wantChildren(p.want(p.send("go"), models.Failed, "", "limit of 7 runs (--max-runs)"), 7)
		},
		"so is answering a child that always asks again": func(t *testing.T, p *pair) {
			runs := newRunCounter(t)
			_, helper := p.planner(fmt.Sprintf(`%s; id=$(parley send $helper --step one go)
				test $run = 1 || parley send $helper --task $id yes >&2`, runs), "--max-runs", "4")
			helper.Work(func(*models.TaskView) harness.Update { return harness.Ask("Sure?") })
			p.want(p.send("go"), models.Failed, "", "--max-runs")
			runs.want(t, 4)
		},
		"a plan of unnamed steps that needs all its runs completes": func(t *testing.T, p *pair) {
			_, helper := p.planner(fmt.Sprintf(`%s; for n in $(seq $run); do test $n = 7 || parley send $helper "part $n" >&2; done`, newRunCounter(t)), "--max-runs", "7")
			helper.Work(completes)
			p.wantChildren(p.want(p.send("go"), models.Completed, "", ""), 6)
		},
	})
}

func TestAScriptWhoseAnswerIsHeldWaits(t *testing.T) {
	t.Parallel()
	p, admin := supervisedPair(t)
	worker, helper := p.planner(fmt.Sprintf(`set -e; %s; id=$(parley send $helper --step one go)
		test $run = 1 || parley send $helper --task $id --step branch trunk`, newRunCounter(t)))
	task := p.send("go")
	worker.AwaitLog(waitsForChildren, 1)
	admin.Do("POST", p.wantChildren(task, 1)[0].Metadata.ApprovalURL[len(p.hub.URL):], "decision=approve").Want(303)
	helper.Update(helper.Claim(), harness.Ask("Which branch?"))
	worker.AwaitLog(waitsForChildren, 2)
}

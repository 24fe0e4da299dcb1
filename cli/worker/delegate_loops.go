package worker

import (
	"context"
	"fmt"

	"parley/cli/steps"
	"parley/models"
)

// This file stops a program that would be run again for ever.

// maxWastedRuns bounds the runs of a command that plainly does not find the tasks that it sent before.
const maxWastedRuns = 5

// allRuns counts the task's runs so far, by any worker.
func (j *job) allRuns() int { return j.lease.Releases + j.lease.Attempt - 1 + j.runs }

// checkRuns refuses one more run of a task that has had MaxRuns.
func (d *delegator) checkRuns() error {
	if limit := d.job.MaxRuns; limit > 0 && d.job.allRuns() >= limit {
		return fmt.Errorf("after the limit of %d runs (--max-runs) it still sends new tasks, or answers one that keeps asking. "+
			"A step must have the same name or message id in every run; if the plan is that long, raise the limit", limit)
	}
	return nil
}

// hasOwnClient reports whether a command has sent one of those children without a client command. An agent remembers what it has sent.
func (d *delegator) hasOwnClient(sent children) bool {
	_, isCommand := d.backend.(Command)
	return isCommand && sent.any(d.unnoted)
}

func (d *delegator) unnoted(child *models.TaskView) bool {
	return d.job.notes.Read(child.ID) == steps.None
}

// countUnnotedRun stops a command that has its own client, gives its messages new ids in each run and waits for them.
func (d *delegator) countUnnotedRun() error {
	if d.job.unnotedRuns++; d.job.unnotedRuns < maxWastedRuns {
		return nil
	}
	return fmt.Errorf("its command sent new tasks in each of %d runs; it must give a step the same message id in every run, as \"parley send --step\" does", maxWastedRuns)
}

// checkUnnamedSteps stops a command whose send without --step has other content in each run. Such a run
// makes a new unnamed step, and repeats none of the earlier ones. Each follow-up may rightly cause one.
func (d *delegator) checkUnnamedSteps(ctx context.Context, before, after children) error {
	allowed := maxWastedRuns - 2 + len(requesterMessages(d.job.task.History))
	if d.job.allRuns() <= allowed {
		return nil
	}
	sent := after.matching(func(child *models.TaskView) bool { return before[child.ID] == nil && !d.unnoted(child) })
	if len(sent) == 0 {
		return nil
	}
	if abandoned, err := d.hasUnnamedSteps(ctx, before.matching(d.unnoted), allowed); !abandoned {
		return err
	}
	if goesOn, err := d.hasUnnamedSteps(ctx, sent, 1); !goesOn {
		return err
	}
	return fmt.Errorf("in %d runs, its command has kept sending new tasks, since a \"parley send\" has other content each time; name that one with --step", d.job.allRuns())
}

// hasUnnamedSteps reports whether at least count of those children were sent without --step.
func (d *delegator) hasUnnamedSteps(ctx context.Context, among children, count int) (bool, error) {
	if len(among) < count {
		return false, nil
	}
	for id := range among {
		child, err := d.job.readChild(ctx, id)
		if err != nil {
			return false, err
		}
		if len(child.History) > 0 && steps.IsUnnamed(d.job.id, child.History[0].MessageID) {
			if count--; count == 0 {
				return true, nil
			}
		}
	}
	return false, nil
}

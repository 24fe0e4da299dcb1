package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"parley/cli/client"
	"parley/models"
)

type askCommand struct {
	Tool      string      `arg:"" help:"The tool that would act, such as shell."`
	Input     string      `required:"" placeholder:"JSON" help:"Exactly what the tool would be given: a JSON object, @FILE, or - for standard input."`
	Title     string      `placeholder:"TEXT" help:"What it is for, in your own words."`
	Diff      string      `placeholder:"FILE" help:"A file with the change as a unified diff, or - for standard input."`
	Task      string      `placeholder:"ID" help:"The task that this is part of."`
	Lease     string      `env:"PARLEY_LEASE_ID" placeholder:"ID" help:"The lease on that task."`
	Editable  bool        `help:"Promise to run the input that is printed, and not your own copy."`
	ExpiresIn age         `placeholder:"DURATION" help:"How long a person has to decide, such as 10m. Default: as long as the hub allows."`
	Remote    remoteFlags `embed:""`
}

func (c *askCommand) Run(ctx context.Context, console Console) error {
	action, err := c.action(ctx, console)
	if err != nil {
		return err
	}
	remote, err := c.Remote.client()
	if err != nil {
		return err
	}
	approval, err := askAndWait(ctx, console, remote, action)
	if err != nil {
		return fmt.Errorf("not approved: %w", err)
	}
	if approval.Status != models.Approved {
		return exitError{exitUnfinished, errors.New(whyNotApproved(approval))}
	}
	if approval.Edits > 0 {
		console.notef("A person edited the input before approving it. Run what is printed.")
	}
	_, err = fmt.Fprintln(console.Out, escapeHiddenJSON(approval.Input))
	return err
}

func (c *askCommand) action(ctx context.Context, console Console) (action models.ToolCall, err error) {
	action = models.ToolCall{
		Tool: c.Tool, Title: c.Title, TaskID: c.Task, LeaseID: c.Lease, Editable: c.Editable,
		ExpiresInSeconds: int(time.Duration(c.ExpiresIn).Seconds()),
	}
	if c.Input == "-" && c.Diff == "-" {
		return action, errors.New("only one of --input and --diff can be standard input")
	}
	if c.Lease != "" && c.Task == "" {
		return action, errors.New("--lease needs --task")
	}
	if action.Input, err = readJSON(ctx, console, "--input", c.Input, noLimit); err != nil {
		return action, err
	}
	if c.Diff != "" {
		diff, err := readInput(ctx, console, c.Diff)
		if err != nil {
			return action, fmt.Errorf("--diff: %w", err)
		}
		action.Diff = string(diff)
	}
	return action, action.Check(models.Limits{JSONDepth: anyDepth})
}

// These bound askAndWait when the hub does not answer.
const (
	// askLimit is for the request itself, with its repeats.
	askLimit = 30 * time.Second
	// expiryGrace is how long after an action's expiry the hub may still say how it ended.
	expiryGrace = 5 * time.Second
	// withdrawLimit is for taking the action back.
	withdrawLimit = 5 * time.Second
)

// askAndWait asks about an action, and returns its approval once that is no longer pending.
// It waits through restarts of the hub. If the wait ends in another way, it withdraws the action.
func askAndWait(ctx context.Context, console Console, remote *client.Client, action models.ToolCall) (*models.Approval, error) {
	if action.ExpiresInSeconds > 0 {
		var stop context.CancelFunc
		limit := time.Duration(action.ExpiresInSeconds)*time.Second + expiryGrace
		ctx, stop = context.WithTimeoutCause(ctx, limit, errors.New("the hub gave no decision in time"))
		defer stop()
	}
	asked, err := ask(ctx, console, remote, action)
	if err != nil {
		return nil, err
	}
	if asked.Status == models.Pending {
		console.notef("Waiting for %s to decide: %s", asked.Decider(), asked.URL)
	}
	retry := retrying(console, 0)
	retry.Longest = expiryGrace
	ended, err := remote.AwaitDecision(ctx, retry, asked)
	if err != nil {
		withdraw(ctx, console, remote, asked)
	}
	return ended, err
}

// ask tries a few times. A hub that says to come back much later, as it does at a limit, has refused.
func ask(ctx context.Context, console Console, remote *client.Client, action models.ToolCall) (*models.Approval, error) {
	ctx, stop := context.WithTimeoutCause(ctx, askLimit, errors.New("the hub did not take the request in time"))
	defer stop()
	ctx, refuse := context.WithCancelCause(ctx)
	defer refuse(nil)
	retry := retrying(console, callAttempts)
	note := retry.Notify
	retry.Notify = func(failure *models.Error, wait time.Duration) {
		if wait >= askLimit {
			refuse(failure)
		} else {
			note(failure, wait)
		}
	}
	return remote.Ask(ctx, retry, action)
}

// withdraw takes an action back, even after ctx has ended.
func withdraw(ctx context.Context, console Console, remote *client.Client, approval *models.Approval) {
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), withdrawLimit)
	defer stop()
	if err := remote.Withdraw(ctx, approval.ID); err != nil {
		console.notef("The request could not be withdrawn: %s", describe(err))
		return
	}
	console.notef("The request was withdrawn.")
}

func whyNotApproved(approval *models.Approval) string {
	return fmt.Sprintf("not approved (%s): %s", approval.Status, cmp.Or(approval.Reason, "no reason was given"))
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"parley/cli/hook"
	"parley/models"
)

type hookCommand struct {
	Program   string      `arg:"" enum:"claude,codex,gemini" help:"The program that runs the hook: claude, codex or gemini."`
	Settings  bool        `env:"-" help:"Print the settings that install the hook, and do nothing else."`
	ExpiresIn age         `placeholder:"DURATION" help:"How long a person has to decide, up to 24h. Default: 30m with --settings, which makes the time limit fit; otherwise what fits the program's default."`
	Remote    remoteFlags `embed:""`
}

const (
	// settingsWait is the time to decide that --settings writes unless it is told another.
	settingsWait = 30 * time.Minute
	// longestHookWait stays far below the 24 days at which a JavaScript timer overflows and fires at once.
	longestHookWait = 24 * time.Hour
)

func (c *hookCommand) Validate() error {
	if time.Duration(c.ExpiresIn) > longestHookWait {
		return errors.New("--expires-in can be 24h at most")
	}
	return nil
}

// Run answers in the program's own format whenever it can. Otherwise it exits with 2, which no program takes as leave to go ahead.
func (c *hookCommand) Run(ctx context.Context, console Console) error {
	program := hook.Programs[c.Program]
	if c.Settings {
		return c.printSettings(console, program)
	}
	if err := c.answer(ctx, console, program); err != nil {
		return exitError{exitUsage, err}
	}
	return nil
}

func (c *hookCommand) answer(ctx context.Context, console Console, program *hook.Program) error {
	if console.interactive() {
		return fmt.Errorf("%s runs this command; add --settings to see how to set that up", program.Title)
	}
	request, err := readText(ctx, console.In)
	if err != nil {
		return err
	}
	action, err := program.Read(request)
	if err != nil {
		return err
	}
	reply, err := c.decide(ctx, console, program, action)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(console.Out, "%s\n", reply)
	return err
}

// decide returns what the hook prints. action is nil for a tool that is left to the program.
func (c *hookCommand) decide(ctx context.Context, console Console, program *hook.Program, action *models.ToolCall) ([]byte, error) {
	if action == nil {
		return program.Answer(hook.NotAsked, "")
	}
	remote, err := c.Remote.client()
	if err != nil {
		return program.Answer(hook.Undecided, "Parley could not ask anyone: "+describe(err))
	}
	action.ExpiresInSeconds = int(cmp.Or(time.Duration(c.ExpiresIn), program.DefaultWait()).Seconds())
	approval, err := askAndWait(ctx, console, remote, *action)
	switch {
	case err != nil:
		return program.Answer(hook.Undecided, "Parley got no decision: "+describe(err))
	case approval.Status == models.Approved && approval.Edits > 0:
		return program.AnswerEdited(approval.Input)
	case approval.Status == models.Approved:
		return program.Answer(hook.Approved, "")
	case approval.Status == models.Denied:
		return program.Answer(hook.Denied, "Parley: "+whyNotApproved(approval))
	}
	return program.Answer(hook.Undecided, "Parley: "+whyNotApproved(approval))
}

// printSettings leaves the key out: the hook takes it from the program's environment, or finds the stored one.
func (c *hookCommand) printSettings(console Console, program *hook.Program) error {
	if runtime.GOOS == "windows" {
		return errors.New("the settings need a POSIX shell, without which a hook that fails might not stop the call; use WSL")
	}
	remote, err := c.Remote.clientWithOptionalKey()
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	wait := cmp.Or(time.Duration(c.ExpiresIn), settingsWait)
	arguments := []string{self, "hook", program.Name, "--url", remote.URL, "--expires-in", wait.String()}
	if remote.Caller != "" {
		arguments = append(arguments, "--as", remote.Caller)
	}
	settings, err := program.Settings(arguments, wait)
	if err != nil {
		return err
	}
	console.notef("Add this to %s. %s", program.SettingsFile, program.Advice)
	_, err = fmt.Fprintf(console.Out, "%s\n", settings)
	return err
}

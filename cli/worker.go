package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"parley/cli/worker"
	"parley/models"
)

type workerCommand struct {
	remoteFlags
	Format        string        `enum:"text,json,prompt" default:"text" help:"What the command reads: the message's text, or the whole task as json or as a fenced prompt for a language model."`
	Forward       string        `placeholder:"URL" help:"Pass tasks to this A2A server instead of running a command."`
	ForwardHeader []string      `sep:"none" placeholder:"'NAME: VALUE'" help:"A header for that server, such as its credentials. Prefer the variable."`
	Concurrency   int           `default:"1" help:"How many tasks to do at once."`
	Timeout       time.Duration `default:"1h" help:"Fail a task whose run takes longer. 0 is no limit."`
	Lease         time.Duration `default:"1m" help:"How soon another worker takes over if this one dies."`
	Grace         time.Duration `default:"20s" help:"How long running tasks may go on after SIGTERM."`
	Command       []string      `arg:"" optional:"" help:"The program and its arguments, after --."`
}

// maxConcurrency guards against a mistyped --concurrency, since each slot opens a connection.
const maxConcurrency = 256

func (c *workerCommand) Run(ctx context.Context, console Console) error {
	if err := c.check(); err != nil {
		return err
	}
	hub, err := c.client()
	if err != nil {
		return err
	}
	w := &worker.Worker{
		Hub: hub, Log: slog.New(slog.NewTextHandler(console.Err, nil)),
		Concurrency: c.Concurrency, Timeout: c.Timeout, Lease: c.Lease, Grace: c.Grace,
	}
	if c.Forward != "" {
		return w.Forward(ctx, c.Forward, c.ForwardHeader)
	}
	return w.RunCommand(ctx, worker.Command{Args: c.Command, Format: worker.Format(c.Format), Stderr: console.Err})
}

func (c *workerCommand) check() error {
	switch {
	case (c.Forward == "") == (len(c.Command) == 0):
		return errors.New(`give either a command, as in "parley worker -- tr a-z A-Z", or --forward URL`)
	case c.Concurrency < 1 || c.Concurrency > maxConcurrency:
		return fmt.Errorf("--concurrency must be from 1 to %d", maxConcurrency)
	case c.Lease < time.Second || c.Lease > models.MaxLeaseSeconds*time.Second || c.Lease%time.Second != 0:
		return errors.New("--lease must be whole seconds, from 1s to 1h")
	case c.Timeout < 0 || c.Grace < 0:
		return errors.New("--timeout and --grace cannot be negative")
	}
	return nil
}

package cli

import (
	"context"
	"io"
	"log/slog"
	"os"
	"time"

	"parley/cli/client"
	"parley/cli/worker"
	"parley/web/demo"
)

// demoCoderCommand is the demo's scripted coding agent. It is hidden, since only the demo starts it.
type demoCoderCommand struct{}

func (demoCoderCommand) Run(ctx context.Context, console Console) error {
	demo.ServeCoder(ctx, console.In, console.Out)
	return nil
}

// demoCoderWorker returns what "parley worker --acp -- parley demo-coder" does, but with all its files in a temporary folder.
func demoCoderWorker(logging logFlags, stderr io.Writer) func(ctx context.Context, hubURL, key string) error {
	logging.LogLevel = max(logging.LogLevel, slog.LevelWarn) // so that the demo's link stays in view
	return func(ctx context.Context, hubURL, key string) error {
		program, err := os.Executable()
		if err != nil {
			return err
		}
		dir, err := os.MkdirTemp("", "parley-demo-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		w := &worker.Worker{
			Hub: &client.Client{URL: hubURL, Key: key}, Log: logging.logger(writerUntilDone{ctx, stderr}).With("agent", demo.Coder),
			Concurrency: 4, Lease: 10 * time.Second, // short, so that a task cut off by a crash is soon taken up again
		}
		return w.RunAgent(ctx, worker.Agent{
			Args: []string{program, "demo-coder"}, Dir: dir, CacheDir: dir, Stderr: stderr,
			StartTimeout: time.Minute, IdleAgents: 1, IdleTimeout: time.Minute, MaxSessions: 20,
		})
	}
}

// writerUntilDone drops what is written once ctx has ended. A worker that stops with its hub would warn of that.
type writerUntilDone struct {
	ctx context.Context
	to  io.Writer
}

func (w writerUntilDone) Write(p []byte) (int, error) {
	if w.ctx.Err() != nil {
		return len(p), nil
	}
	return w.to.Write(p)
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"parley/cli/worker"
	"parley/models"
)

type workerCommand struct {
	remoteFlags
	Format        string        `enum:"text,json,prompt" default:"text" help:"What the command reads: the message's text, or the whole task as json or as a fenced prompt for a language model."`
	OutputType    string        `placeholder:"MEDIA_TYPE" help:"What the command's standard output is, such as text/plain or application/pdf. Default: text if it is UTF-8, and otherwise a file."`
	ContextTasks  int           `default:"50" help:"How many of a conversation's earlier tasks the command finds in PARLEY_CONTEXT_FILE."`
	Forward       string        `placeholder:"URL" help:"Pass tasks to this A2A server instead of running a command."`
	ForwardHeader []string      `sep:"none" placeholder:"'NAME: VALUE'" help:"A header for that server, such as its credentials. Prefer the variable."`
	ACP           bool          `name:"acp" help:"The command is a coding agent that speaks the Agent Client Protocol, such as: gemini --acp."`
	Dir           string        `placeholder:"DIR" help:"With --acp, the folder that the agent works in. The default is the current one."`
	Mode          string        `placeholder:"ID" help:"With --acp, the agent's mode. The default is one that asks before it acts."`
	StartTimeout  time.Duration `default:"1m" help:"With --acp, how long the agent may take to start and open a session."`
	IdleAgents    int           `default:"4" help:"With --acp, how many agent processes are kept for follow-ups."`
	IdleTimeout   time.Duration `default:"15m" help:"With --acp, how long such a process is kept."`
	MaxSessions   int           `default:"200" help:"With --acp, how many sessions are remembered, to be resumed."`
	Delegate      bool          `help:"The command or agent may send tasks of its own. Its task waits for them without a process."`
	MaxRuns       int           `default:"500" help:"With --delegate, fail a task that still has more to wait for after this many runs. 0 is no limit."`
	Retries       int           `placeholder:"N" help:"Try a failed run again later, up to this many times."`
	RetryOn       []int         `placeholder:"CODE" help:"With --retries, only after these exit codes of the command. Repeatable."`
	RetryDelay    time.Duration `default:"30s" help:"With --retries, the least time before the first retry. It doubles for each further one."`
	RestAfter     *int          `placeholder:"N" help:"Pause between tasks once this many have failed in a row, as when a quota is spent, until one succeeds. Default: 5 with --retries or --acp, and otherwise 0, which never pauses."`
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
	hub.Trace = models.TraceContext{} // each task has its own
	w := &worker.Worker{
		Hub: hub, Log: slog.New(slog.NewTextHandler(console.Err, nil)),
		Concurrency: c.Concurrency, Timeout: c.Timeout, Lease: c.Lease, Grace: c.Grace,
		Delegate: c.Delegate, MaxRuns: c.MaxRuns,
		Retries: worker.Retries{Count: c.Retries, ExitCodes: c.RetryOn, Delay: c.RetryDelay}, RestAfter: c.restAfter(),
	}
	if c.Forward != "" {
		return w.Forward(ctx, c.Forward, c.ForwardHeader)
	}
	if c.ACP {
		return w.RunAgent(ctx, worker.Agent{
			Args: c.Command, Dir: c.Dir, Mode: c.Mode, Stderr: console.Err,
			StartTimeout: c.StartTimeout, IdleAgents: c.IdleAgents, IdleTimeout: c.IdleTimeout, MaxSessions: c.MaxSessions,
		})
	}
	return w.RunCommand(ctx, worker.Command{
		Args: c.Command, Format: worker.Format(c.Format), OutputType: c.OutputType, ContextTasks: c.ContextTasks, Stderr: console.Err,
	})
}

// restAfter is 0 by default for a plain command or a server. Their failures are often answers to one requester's input, which must not hold up the others.
func (c *workerCommand) restAfter() int {
	switch {
	case c.RestAfter != nil:
		return *c.RestAfter
	case c.Retries > 0 || c.ACP:
		return 5
	}
	return 0
}

func (c *workerCommand) check() error {
	switch {
	case c.ACP && (len(c.Command) == 0 || c.Forward != ""):
		return errors.New(`--acp needs the agent's command, as in "parley worker --acp -- gemini --acp", and no --forward`)
	case c.ACP && worker.Format(c.Format) != worker.FormatText:
		return errors.New("--format is for a plain command, not for --acp")
	case c.OutputType != "" && (c.ACP || c.Forward != ""):
		return errors.New("--output-type is for a plain command, not for --acp or --forward")
	case c.Delegate && c.Forward != "":
		return errors.New("--delegate is for a command or --acp; give the server behind --forward a key of its own")
	case c.ContextTasks < 0 || c.MaxRuns < 0:
		return errors.New("--context-tasks and --max-runs cannot be negative")
	case !c.ACP && (c.Dir != "" || c.Mode != ""):
		return errors.New("--dir and --mode need --acp")
	case c.StartTimeout <= 0 || c.IdleTimeout <= 0 || c.MaxSessions <= 0:
		return errors.New("--start-timeout, --idle-timeout and --max-sessions must be more than 0")
	case c.IdleAgents < 0:
		return errors.New("--idle-agents cannot be negative")
	case (c.Forward == "") == (len(c.Command) == 0):
		return errors.New(`give either a command, as in "parley worker -- tr a-z A-Z", or --forward URL`)
	case c.Concurrency < 1 || c.Concurrency > maxConcurrency:
		return fmt.Errorf("--concurrency must be from 1 to %d", maxConcurrency)
	case c.Lease < time.Second || c.Lease > models.MaxLeaseSeconds*time.Second || c.Lease%time.Second != 0:
		return errors.New("--lease must be whole seconds, from 1s to 1h")
	case c.Timeout < 0 || c.Grace < 0:
		return errors.New("--timeout and --grace cannot be negative")
	}
	return c.checkRetries()
}

func (c *workerCommand) checkRetries() error {
	switch {
	case c.Retries < 0 || c.restAfter() < 0:
		return errors.New("--retries and --rest-after cannot be negative")
	case c.Retries > 0 && c.Forward != "":
		return errors.New("--retries is for a command or --acp; with --forward, a task waits by itself while the server is down")
	case len(c.RetryOn) > 0 && c.ACP:
		return errors.New("--retry-on is for a plain command; with --acp, --retries covers every error of the agent")
	case len(c.RetryOn) > 0 && c.Retries == 0:
		return errors.New("--retry-on needs --retries, which says how often")
	case slices.ContainsFunc(c.RetryOn, func(code int) bool { return code < 1 }):
		return errors.New("--retry-on takes exit codes from 1 up")
	case c.RetryDelay < time.Second || c.RetryDelay > worker.MaxRetryDelay:
		return errors.New("--retry-delay must be from 1s to 1h")
	}
	return nil
}

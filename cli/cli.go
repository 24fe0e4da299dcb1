// Package cli is the parley command. Each group of commands has a file, and a
// field in the commands struct.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"parley/models"
)

type commands struct {
	Serve    serveCommand     `cmd:"" help:"Run the hub."`
	User     userCommands     `cmd:"" help:"Manage the people who sign in."`
	Identity identityCommands `cmd:"" help:"Manage agents' identities."`
	Key      keyCommands      `cmd:"" help:"Manage agents' keys."`
	CardKey  cardKeyCommands  `cmd:"" help:"Manage the key that signs cards."`
	Join     joinCommand      `cmd:"" help:"Ask a person for a key to a hub, and store it for the other commands."`
	Worker   workerCommand    `cmd:"" help:"Do the tasks of an identity with a command, or pass them to an A2A server."`
	Ask      askCommand       `cmd:"" help:"Ask a person before you act, and wait for the decision."`
	Hook     hookCommand      `cmd:"" help:"Send a coding agent's permission prompts to a person."`
	Whoami   whoamiCommand    `cmd:"" help:"Say what a key is and may do."`
	Card     cardCommand      `cmd:"" help:"Verify and show an agent's card."`
	Send     sendCommand      `cmd:"" help:"Send an agent a message."`
	Keygen   keygenCommand    `cmd:"" help:"Make a key to sign messages with."`
	Tasks    tasksCommand     `cmd:"" help:"List tasks."`
	Task     taskCommand      `cmd:"" help:"Show a task, wait for it, or save its files."`
	Cancel   cancelCommand    `cmd:"" help:"Cancel a task that you sent."`
	Watch    watchCommand     `cmd:"" help:"Print events as they happen."`
	Apply    applyCommand     `cmd:"" help:"Make identities match a YAML or JSON file."`
	Doctor   doctorCommand    `cmd:"" help:"Check the way to a hub, and say how to mend it."`
	Backup   backupCommand    `cmd:"" help:"Write all of a hub to one file, while it runs or not."`
	Restore  restoreCommand   `cmd:"" help:"Make a hub from a backup."`
	Copy     copyCommand      `cmd:"" help:"Move a data folder into PostgreSQL."`
	Version  versionCommand   `cmd:"" help:"Print the version."`

	DemoCoder demoCoderCommand `cmd:"" hidden:"" help:"Be the demo's scripted coding agent, on standard input and output."`
}

// Console is a command's standard input, output and error.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
}

// The exit codes.
const (
	exitFailed = 1
	exitUsage  = 2
	// exitUnfinished is for a task that failed, or was rejected or canceled, and for an action that was not approved.
	exitUnfinished = 3
	// exitAsked is for a task that waits for its requester's answer.
	exitAsked = 4
	// exitHeld is for a write that waits for a person.
	exitHeld = 5
	// exitNoResult is for a task whose result was asked for before it had one.
	exitNoResult = 6
)

// exitError is an error with an exit code of its own.
type exitError struct {
	code int
	error
}

func (e exitError) Unwrap() error { return e.error }

// Run runs the command that args name, and returns its exit code.
func Run(ctx context.Context, args []string, console Console) int {
	if len(args) == 0 {
		args = []string{"--help"}
	} else if args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	} else if args[0] == "--version" {
		args = append([]string{"version"}, args[1:]...)
	}
	helped := false
	parser := newParser(
		kong.Writers(console.Out, console.Err),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(console),
	)
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err != nil {
		fmt.Fprintf(console.Err, "parley: %v\nRun \"%s --help\" for usage.\n", err, commandOf(err))
		return exitUsage
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(console.Err, "parley: %s\n", escapeHidden(describe(err)))
		if exit, ok := errors.AsType[exitError](err); ok {
			return exit.code
		}
		return exitFailed
	}
	return 0
}

func newParser(options ...kong.Option) *kong.Kong {
	return kong.Must(&commands{}, append([]kong.Option{
		kong.Name("parley"),
		kong.Description("A self-hosted hub where AI agents exchange durable tasks and people supervise them.\n\nTry it with: parley serve --demo"),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.DefaultEnvars("PARLEY"),
		kong.PostBuild(ignoreEmptyVariables),
		limitDefaults(),
	}, options...)...)
}

// ignoreEmptyVariables makes PARLEY_X= mean "not set", as it does when a
// service file passes on a variable that has no value.
func ignoreEmptyVariables(parser *kong.Kong) error {
	return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok && len(flag.Envs) > 0 {
			if value, set := os.LookupEnv(flag.Envs[0]); set && strings.TrimSpace(value) == "" {
				flag.Tag.Envs = nil
			}
		}
		return next(nil)
	})
}

type versionCommand struct {
	Output outputFlags `embed:""`
}

type build struct {
	Version  string `json:"version"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func (c *versionCommand) Run(console Console) error {
	b := build{Version: models.Version(), Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	return c.Output.print(console, b, fmt.Sprintf("parley %s %s %s", b.Version, b.Go, b.Platform))
}

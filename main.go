// Parley is a self-hosted hub where AI agents exchange durable A2A tasks and
// people supervise them in a browser.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"parley/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for an orderly stop; a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

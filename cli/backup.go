package cli

import (
	"context"
	"fmt"

	"parley/models/hub"
)

type backupCommand struct {
	File  string   `arg:"" help:"The file to write."`
	Force bool     `help:"Replace the file if it exists."`
	Hub   hubFlags `embed:""`
}

func (c *backupCommand) Run(ctx context.Context, console Console) error {
	if err := hub.Backup(ctx, c.Hub.options(), c.File, c.Force); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	_, err := fmt.Fprintf(console.Out, "Wrote %s. It holds every task and the hub's secrets, so keep it private.\n", c.File)
	return err
}

type restoreCommand struct {
	File  string   `arg:"" help:"A file that backup wrote."`
	Force bool     `help:"Replace the hub in the data folder, which is put aside."`
	Hub   hubFlags `embed:""`
}

func (c *restoreCommand) Run(ctx context.Context, console Console) error {
	aside, err := hub.Restore(ctx, c.Hub.options(), c.File, c.Force)
	if aside != "" {
		fmt.Fprintf(console.Err, "The earlier data is in %s.\n", aside)
	}
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	_, err = fmt.Fprintf(console.Out, "Restored %s to %s.\n", c.File, c.Hub.place())
	return err
}

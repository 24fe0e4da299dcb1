package cli

import (
	"context"
	"errors"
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

type copyCommand struct {
	Hub hubFlags `embed:""`
}

func (c *copyCommand) Run(ctx context.Context, console Console) error {
	if c.Hub.DatabaseURL == "" {
		return errors.New("name the PostgreSQL database to copy into with --database-url")
	}
	err := hub.Copy(ctx, c.Hub.options(), func(table string, copied, total int64) {
		if total > 0 {
			fmt.Fprintf(console.Err, "%s: %d of %d rows\n", table, copied, total)
		}
	})
	if err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	_, err = fmt.Fprintf(console.Out, "Copied %s, which still has its data. Start the hub with the same --database-url.\n", c.Hub.folder())
	return err
}

package cli

import (
	"context"
	"errors"
	"fmt"

	"parley/models/hub"
)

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
	_, err = fmt.Fprintf(console.Out, "Copied %s, which is unchanged. Start the hub with the same --database-url.\n", c.Hub.folder())
	return err
}

package cli

import (
	"context"
	"fmt"
	"time"

	"parley/models"
	"parley/models/hub"
)

type keyCommands struct {
	Add keyAddCommand `cmd:"" help:"Add a key and print its secret, which is shown only this once."`
}

type keyAddCommand struct {
	Identity   []string            `placeholder:"HANDLE" help:"An identity that the key owns. May be repeated."`
	Permission []models.Permission `placeholder:"NAME" help:"A permission. May be repeated. Default: a2a:read, a2a:send, a2a:update and events:read."`
	Supervised bool                `help:"Hold the key's writes until a person approves them."`
	Name       string              `placeholder:"TEXT" help:"A name to tell the key apart by."`
	ExpiresIn  *time.Duration      `placeholder:"DURATION" help:"How long the key works, such as 720h. Default: until it is revoked."`
	Hub        hubFlags            `embed:""`
	Output     outputFlags         `embed:""`
}

func (c *keyAddCommand) Run(ctx context.Context, console Console) error {
	in := models.KeyInput{Name: c.Name, Identities: c.Identity, Permissions: c.Permission, Supervised: c.Supervised}
	if c.ExpiresIn != nil {
		in.ExpiresAt = models.TimeOf(time.Now().Add(*c.ExpiresIn))
	}
	isNew := c.Hub.isNewFolder()
	issued, err := administer(ctx, c.Hub, (*hub.Hub).CreateKey, in)
	if err != nil {
		return err
	}
	if isNew {
		// Nothing else would show that the key is not of the hub that was meant.
		fmt.Fprintf(console.Err, "This key is of a new, empty hub in %s. For a hub that exists, name its folder with --data.\n", visible(c.Hub.folder()))
	}
	return c.Output.print(console, issued, issued.Secret)
}

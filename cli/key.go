package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"parley/models"
	"parley/models/hub"
)

type keyCommands struct {
	Add    keyAddCommand    `cmd:"" help:"Add a key and print its secret, which is shown only this once."`
	List   keyListCommand   `cmd:"" help:"List the keys, without their secrets."`
	Revoke keyRevokeCommand `cmd:"" help:"End a key for good."`
}

type keyAddCommand struct {
	Identity   []string            `placeholder:"HANDLE" help:"An identity that the key owns. May be repeated."`
	Permission []models.Permission `placeholder:"NAME" help:"A permission. May be repeated. Default: a2a:read, a2a:send, a2a:update and events:read."`
	Supervised bool                `help:"Hold the key's writes until a person approves them."`
	Name       string              `placeholder:"TEXT" help:"A name to tell the key apart by."`
	ExpiresIn  *age                `placeholder:"DURATION" help:"How long the key works, such as 30d or 12h. Default: until it is revoked."`
	// It has no variable: PARLEY_UNKNOWN_FIELDS is the hub's setting, which a key follows unless told otherwise.
	UnknownFields models.UnknownFields `env:"-" placeholder:"reject|drop" help:"What A2A and MCP do with this key's unknown fields. Default: as the hub does."`
	Hub           hubFlags             `embed:""`
	Output        outputFlags          `embed:""`
}

func (c *keyAddCommand) Run(ctx context.Context, console Console) error {
	in := models.KeyInput{Name: c.Name, Identities: c.Identity, Permissions: c.Permission, Supervised: c.Supervised, UnknownFields: c.UnknownFields}
	if c.ExpiresIn != nil {
		in.ExpiresAt = models.TimeOf(time.Now().Add(time.Duration(*c.ExpiresIn)))
	}
	isNew := c.Hub.isNewFolder()
	issued, err := administer(ctx, c.Hub, (*hub.Hub).CreateKey, in)
	if err != nil {
		return err
	}
	if isNew {
		// Nothing else would show that the key is not of the hub that was meant.
		fmt.Fprintf(console.Err, "This key is of a new, empty hub in %s. For a hub that exists, name its folder with --data.\n", escapeHidden(c.Hub.folder()))
	}
	return c.Output.print(console, issued, issued.Secret)
}

type keyListCommand struct {
	Hub    hubFlags    `embed:""`
	Output outputFlags `embed:""`
}

func (c *keyListCommand) Run(ctx context.Context, console Console) error {
	keys, err := inspect(ctx, c.Hub, allKeys)
	if err != nil {
		return err
	}
	rows := [][]string{{"ID", "SECRET", "STATUS", "IDENTITIES", "NAME"}}
	for _, key := range keys {
		status := string(key.Status(models.TimeOf(time.Now())))
		rows = append(rows, []string{key.ID, key.Hint + "…", status, cmp.Or(strings.Join(key.Identities, ","), "-"), cmp.Or(key.Name, "-")})
	}
	return c.Output.print(console, keys, table(rows...))
}

func allKeys(h *hub.Hub, ctx context.Context, actor models.Actor) (keys []*models.Key, _ error) {
	for paging := (models.Paging{}); ; {
		page, err := h.Keys(ctx, actor, paging)
		if err != nil {
			return nil, err
		}
		keys, paging.PageToken = append(keys, page.Items...), page.NextPageToken
		if paging.PageToken == "" {
			return keys, nil
		}
	}
}

type keyRevokeCommand struct {
	ID     string      `arg:"" help:"The key's id, as key list shows it."`
	Hub    hubFlags    `embed:""`
	Output outputFlags `embed:""`
}

func (c *keyRevokeCommand) Run(ctx context.Context, console Console) error {
	key, err := administer(ctx, c.Hub, (*hub.Hub).RevokeKey, c.ID)
	if err != nil {
		return err
	}
	return c.Output.print(console, key, "Revoked "+key.ID+".")
}

package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"parley/models/hub"
)

type whoamiCommand struct {
	Remote remoteFlags `embed:""`
	Output outputFlags `embed:""`
}

func (c *whoamiCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.client()
	if err != nil {
		return err
	}
	var me hub.Me
	if err := call(ctx, console, remote, meRequest, &me); err != nil {
		return err
	}
	supervised := "no"
	if me.Supervised {
		supervised = "yes: its writes wait for a person"
	}
	return c.Output.print(console, me, table(
		[]string{"Hub", remote.URL},
		[]string{"Key", me.KeyID},
		[]string{"Identities", cmp.Or(strings.Join(handlesOf(&me), ", "), "none")},
		[]string{"Permissions", strings.Trim(fmt.Sprint(me.Permissions), "[]")},
		[]string{"Supervised", supervised},
		[]string{"Expires", cmp.Or(localTime(me.ExpiresAt), "never")},
	))
}

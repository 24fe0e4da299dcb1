package cli

import (
	"context"
	"fmt"

	"parley/models"
	"parley/models/hub"
)

type identityCommands struct {
	Add  identityAddCommand  `cmd:"" help:"Add an identity."`
	List identityListCommand `cmd:"" help:"List the identities."`
}

type identityAddCommand struct {
	Handle      string      `arg:"" help:"Its address: 3 to 48 of a-z, 0-9, - and _. It never changes and is never reused."`
	Name        string      `placeholder:"TEXT" help:"The name on its card. Default: the handle."`
	Description string      `placeholder:"TEXT" help:"What it does, for its card."`
	Hub         hubFlags    `embed:""`
	Output      outputFlags `embed:""`
}

func (c *identityAddCommand) Run(ctx context.Context, console Console) error {
	in := hub.IdentityInput{Handle: c.Handle, SettingsPatch: models.SettingsPatch{Name: &c.Name, Description: &c.Description}}
	identity, err := administer(ctx, c.Hub, (*hub.Hub).CreateIdentity, in)
	if err != nil {
		return err
	}
	return c.Output.print(console, identity, fmt.Sprintf("Added the identity %s to %s.", identity.Handle, c.Hub.place()))
}

type identityListCommand struct {
	Hub    hubFlags    `embed:""`
	Output outputFlags `embed:""`
}

func (c *identityListCommand) Run(ctx context.Context, console Console) error {
	identities, err := inspect(ctx, c.Hub, (*hub.Hub).IdentitiesWithRetired)
	if err != nil {
		return err
	}
	rows := [][]string{{"HANDLE", "ADMISSION", "NAME"}}
	for _, identity := range identities {
		admission := string(identity.AdmissionMode)
		if identity.RetiredAt != 0 {
			admission = "retired"
		}
		rows = append(rows, []string{identity.Handle, admission, identity.Name})
	}
	return c.Output.print(console, identities, table(rows...))
}

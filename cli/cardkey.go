package cli

import (
	"context"

	"parley/models"
	"parley/models/hub"
)

type cardKeyCommands struct {
	Rotate cardKeyRotateCommand `cmd:"" help:"Sign every card with a new key, and list the keys that are published."`
}

type cardKeyRotateCommand struct {
	Withdraw bool        `help:"Stop publishing every earlier key at once, as after a leak."`
	Hub      hubFlags    `embed:""`
	Output   outputFlags `embed:""`
}

func (c *cardKeyRotateCommand) Run(ctx context.Context, console Console) error {
	keys, err := administer(ctx, c.Hub, (*hub.Hub).RotateCardKey, models.CardKeyRotation{Withdraw: c.Withdraw})
	if err != nil {
		return err
	}
	var rows [][]string
	for _, key := range keys {
		status := "signs every card"
		if !key.Signs() {
			status = "published until " + localTime(key.PublishedUntil)
		}
		rows = append(rows, []string{key.ID, status})
	}
	return c.Output.print(console, struct {
		Keys []*models.CardKey `json:"keys"`
	}{keys}, table(rows...))
}

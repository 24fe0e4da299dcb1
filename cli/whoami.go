package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/cli/client"
	"parley/models"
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

type cardCommand struct {
	Handle string      `arg:"" help:"The agent."`
	Remote remoteFlags `embed:""`
	Output outputFlags `embed:""`
}

func cardRequest(handle string) client.Request {
	return client.Request{Method: "GET", Path: client.AgentPath(handle) + ".well-known/agent-card.json"}
}

func (c *cardCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.anyone()
	if err != nil {
		return err
	}
	var served models.JSON // printed as it came, so that a signature still verifies
	if err := call(ctx, console, remote, cardRequest(c.Handle), &served); err != nil {
		return err
	}
	var card models.Card
	if err := json.Unmarshal(served, &card); err != nil {
		return fmt.Errorf("the card cannot be read: %w", err)
	}
	return c.Output.print(console, served, describeCard(&card))
}

func describeCard(card *models.Card) string {
	rows := [][]string{{"Name", card.Name}, {"Description", card.Description}}
	for _, at := range card.SupportedInterfaces {
		rows = append(rows, []string{"Address", fmt.Sprintf("%s (%s, A2A %s)", at.URL, at.ProtocolBinding, at.ProtocolVersion)})
	}
	text := table(append(rows,
		[]string{"Takes", strings.Join(card.DefaultInputModes, ", ")},
		[]string{"Gives", strings.Join(card.DefaultOutputModes, ", ")},
	)...)
	for _, skill := range card.Skills {
		text += fmt.Sprintf("\n\nSkill %s: %s\n%s", skill.ID, skill.Name, indent("  ", skill.Description))
		for _, example := range skill.Examples {
			text += "\n" + indent("  ", "Example: "+example)
		}
	}
	return text
}

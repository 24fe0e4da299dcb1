package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/cli/client"
	"parley/cli/keystore"
	"parley/models"
	"parley/models/hub"
)

type cardCommand struct {
	Handle string      `arg:"" help:"The agent."`
	Remote remoteFlags `embed:""`
	Output outputFlags `embed:""`
}

func cardRequest(handle string) client.Request {
	return client.Request{Method: "GET", Path: client.AgentPath(handle) + ".well-known/agent-card.json"}
}

var keySetRequest = client.Request{Method: "GET", Path: models.KeySetPath}

func (c *cardCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.storedKey(keystore.ToLookUp).clientWithOptionalKey()
	if err != nil {
		return err
	}
	var served models.JSON // printed as it came, so that its signature still verifies
	if err := call(ctx, console, remote, cardRequest(c.Handle), &served); err != nil {
		return err
	}
	var keys models.KeySet
	if err := call(ctx, console, remote, keySetRequest, &keys); err != nil {
		return fmt.Errorf("the card cannot be verified without %s: %w", models.KeySetPath, err)
	}
	keyID, err := models.VerifyCard(served, keys)
	if err != nil {
		return err
	}
	var card models.Card
	if err := json.Unmarshal(served, &card); err != nil {
		return fmt.Errorf("the card cannot be read: %w", err)
	}
	if handle, _, _ := strings.Cut(strings.TrimSpace(c.Handle), "@"); !strings.HasSuffix(card.URL, client.AgentPath(handle)) {
		return fmt.Errorf("the card is signed, but is not that of %s: its address is %s", handle, models.Quote(card.URL))
	}
	verdict := "verified with the hub's key " + keyID
	if c.Output.JSON {
		fmt.Fprintln(console.Err, "Signature "+escapeHidden(verdict))
	}
	return c.Output.print(console, served, describeCard(&card, verdict))
}

func describeCard(card *models.Card, verdict string) string {
	rows := [][]string{{"Name", card.Name}, {"Description", card.Description}}
	for _, at := range card.SupportedInterfaces {
		rows = append(rows, []string{"Address", fmt.Sprintf("%s (%s, A2A %s)", at.URL, at.ProtocolBinding, at.ProtocolVersion)})
	}
	text := table(append(rows,
		[]string{"Takes", strings.Join(card.DefaultInputModes, ", ")},
		[]string{"Gives", strings.Join(card.DefaultOutputModes, ", ")},
		[]string{"Signature", verdict},
	)...)
	for _, skill := range card.Skills {
		text += fmt.Sprintf("\n\nSkill %s: %s\n%s", skill.ID, skill.Name, indent("  ", skill.Description))
		terms := card.Terms(skill.ID)
		if terms.Sensitive {
			text += "\n  Sensitive: a message to it must be signed."
		}
		if schema := cmp.Or(terms.InputSchemaText, string(terms.InputSchema)); schema != "" {
			text += "\n" + indent("  ", "Input: "+schema)
		}
		for _, example := range skill.Examples {
			text += "\n" + indent("  ", "Example: "+example)
		}
	}
	return text
}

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

package cli

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"parley/cli/applyfile"
	"parley/cli/client"
	"parley/cli/keystore"
	"parley/models"
	"parley/models/hub"
)

type applyCommand struct {
	File   string      `arg:"" help:"A YAML or JSON file with a list under \"identities\", and perhaps ones under \"rules\" and \"schedules\", or - for standard input."`
	DryRun bool        `help:"Print what would change, and change nothing."`
	Remote remoteFlags `embed:""`
	Output outputFlags `embed:""`
}

func (c *applyCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.storedKey(keystore.ToAdminister).client()
	if errors.Is(err, errNoKey) {
		return errors.New(`this needs an admin key: run "parley join URL", or set PARLEY_KEY, or pass --key; "parley key add --permission admin" makes one`)
	}
	if err != nil {
		return err
	}
	content, err := readInput(ctx, console, c.File)
	if err != nil {
		return err
	}
	file, err := applyfile.Read(c.File, content)
	if err != nil {
		return fmt.Errorf("nothing was changed:\n%w", err)
	}
	var applied hub.Applied
	err = call(ctx, console, remote, client.Request{
		Method: "POST", Path: "/v1/apply", Query: url.Values{"dryRun": {strconv.FormatBool(c.DryRun)}},
		Body: file.JSON, IdempotencyKey: newID("apply"),
	}, &applied)
	if inDoubt(err) {
		return fmt.Errorf("%w\nThe file may have been applied, or a part of a very large one. It is safe to apply it again", err)
	}
	if models.CodeOf(err) == models.Unauthenticated { // the key may have ended between batches, which the hub then says
		return err
	}
	if models.HasReason(err, models.ReasonPartlyApplied) {
		return fmt.Errorf("a part of the file was applied:\n%w", err)
	}
	if err != nil {
		return fmt.Errorf("nothing was changed:\n%w", file.Locate(err))
	}
	return c.Output.print(console, applied, describeApplied(&applied))
}

func describeApplied(applied *hub.Applied) string {
	var out strings.Builder
	counts := map[hub.ApplyOutcome]int{}
	for _, result := range applied.Results {
		counts[result.Outcome]++
		switch result.Outcome {
		case hub.ApplyCreated:
			fmt.Fprintf(&out, "+ %s\n", result.Handle)
		case hub.ApplyChanged:
			fmt.Fprintf(&out, "~ %s\n", result.Handle)
		}
		for _, change := range result.Changes {
			if result.Outcome == hub.ApplyChanged {
				writeSetting(&out, "-", change.Field, change.Before)
			}
			writeSetting(&out, "+", change.Field, change.After)
		}
		for _, warning := range result.Warnings {
			fmt.Fprintf(&out, "! %s: %s\n", result.Handle, warning)
		}
	}
	for _, rule := range applied.Rules {
		writeRule(&out, rule)
	}
	for _, schedule := range applied.Schedules {
		writeSchedule(&out, schedule)
	}
	if len(applied.Unlisted) > 0 {
		fmt.Fprintf(&out, "Not in the file, and left alone: %s\n", models.Shorten(strings.Join(applied.Unlisted, ", "), 400))
	}
	if len(applied.UnlistedSchedules) > 0 {
		fmt.Fprintf(&out, "! Earlier files' schedules still run for: %s. To remove them, name the identity under \"identities\".\n",
			models.Shorten(strings.Join(applied.UnlistedSchedules, ", "), 400))
	}
	if len(applied.Rules) > 0 {
		fmt.Fprintf(&out, "Changes of rules: %d. ", len(applied.Rules))
	}
	if len(applied.Schedules) > 0 {
		fmt.Fprintf(&out, "Changes of schedules: %d. ", len(applied.Schedules))
	}
	if len(applied.Rules)+len(applied.Schedules) > 0 {
		out.WriteString("Identities: ")
	}
	summary := "%d created, %d changed, %d unchanged."
	if applied.DryRun {
		summary = "Dry run: %d to create, %d to change, %d unchanged. Nothing was changed."
	}
	fmt.Fprintf(&out, summary, counts[hub.ApplyCreated], counts[hub.ApplyChanged], counts[hub.ApplyUnchanged])
	return out.String()
}

func writeRule(out *strings.Builder, rule hub.AppliedRule) {
	sign := "+"
	if rule.Removed {
		sign = "-"
	}
	fmt.Fprintf(out, "%s rule: %s\n", sign, rule.Rule.Summary())
	switch a := rule.Approval; {
	case a != nil && a.Status != models.Pending:
		fmt.Fprintf(out, "    ! %s\n", a.Outcome())
	case a != nil:
		fmt.Fprintf(out, "    ! not yet in effect: an admin must approve it at %s\n", a.URL)
	case rule.NeedsApproval:
		fmt.Fprintln(out, "    ! an admin would have to approve it")
	}
}

func writeSchedule(out *strings.Builder, applied hub.AppliedSchedule) {
	s := applied.Schedule
	summary := fmt.Sprintf("schedule: %s to %s at %q in %s: %s", s.Identity, s.To, s.Cron, s.TimeZone, models.Quote(s.Preview))
	switch applied.Change {
	case hub.ScheduleAdded:
		fmt.Fprintf(out, "+ %s\n    first run: %s\n", summary, s.NextAt)
	case hub.ScheduleRemoved:
		fmt.Fprintf(out, "- %s\n", summary)
	case hub.ScheduleTakenOver:
		fmt.Fprintf(out, "~ %s\n    from now on it runs for as long as this key works\n", summary)
	}
}

// writeSetting writes one side of a change, on one line if it is short.
func writeSetting(out *strings.Builder, sign, field string, value models.JSON) {
	text := string(value)
	if len(text) > 80 {
		text = indentJSON(value)
	}
	fmt.Fprintln(out, indent("    "+sign+" ", field+": "+text))
}

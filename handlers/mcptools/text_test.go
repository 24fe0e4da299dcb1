package mcptools

import (
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"parley/models"
	"parley/models/fencetest"
	"parley/models/hub"
)

// fenced checks the result that a tool makes of a T.
func fenced[T any](t *testing.T, name string, answer func(T) result) {
	t.Run(name, func(t *testing.T) {
		for _, f := range []format{structuredFormat, textFormat} {
			fencetest.Check(t, func(value T) (string, error) {
				rendered, err := f.render(answer(value), models.PromptPage{Bytes: 1 << 20})
				if err != nil {
					return "", err
				}
				return rendered.Content[0].(*mcp.TextContent).Text, nil
			})
		}
	})
}

func TestNoContentEscapesAResult(t *testing.T) {
	t.Parallel()
	fenced(t, "me", func(me *hub.Me) result { return meResult{me, afterMe(me)} })
	fenced(t, "agents", func(r agentsResult) result { r.guidance = afterPage(len(r.Agents), r.NextPageToken); return r })
	fenced(t, "card", func(r cardResult) result { r.guidance = afterCard; return r })
	fenced(t, "task", func(r taskResult) result { r.guidance = afterTask(r.Task, "alice"); return r })
	fenced(t, "tasks", func(r tasksResult) result { r.guidance = afterPage(len(r.Tasks), r.NextPageToken); return r })
	fenced(t, "claim", func(c *hub.Claimed) result { return claimResult{c, afterClaim(c)} })
	fenced(t, "update", func(u *hub.Updated) result { return updateResult{u, afterUpdate(u)} })
	fenced(t, "held", func(a *models.Approval) result { return held(a, "") })
	fenced(t, "approval", func(a *models.Approval) result { return approvalResult{a, afterApproval(a)} })
	fenced(t, "dry run", func(r *hub.Rehearsal) result { return dryRunResult{true, r, afterDryRun(r)} })
	fenced(t, "identity", func(i *models.Identity) result { return identityResult{i, afterSettings} })
	fenced(t, "refusal", func(r refusal) result { return errorResult{r, afterRefusal(r)} })
}

func TestOnlyTheTextOfAResultIsFenced(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	alice := w.connect(owning("alice"))
	sent := alice.call("send_a2a_message", `{"handle":"bob","messageId":"m","parts":[{"text":"a\u202e\nb"}],"waitSeconds":0}`).
		ok("Message from alice (sender verified by the hub)", "\n| a[U+202E]\n| b\n")
	if got := models.TextOf(sent.Task.History[0].Parts, ""); got != "a\u202e\nb" {
		t.Errorf("the structured result has %q", got)
	}
	alice.call("get_a2a_agent_card", `{"handle":"bob"}`).ok("record of bob (sender verified by the hub)")
	alice.call("search_a2a_agents", `{}`).ok("Directory entry of eve (sender verified by the hub)")
}

package e2e

import (
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestOfficialMCPClientRunsATaskFromBothSides(t *testing.T) {
	t.Parallel()
	script := harness.Script{Path: "testdata/mcp-client.mjs", Packages: []string{"@modelcontextprotocol/sdk"}}
	script.Need(t)
	h := harness.Start(t, "--max-wait", "0")
	alice, bob := h.Agent("alice"), h.Agent("bob")
	script.Env = []string{"MCP_URL=" + h.URL + "/mcp", "ALICE_KEY=" + alice.Key, "BOB_KEY=" + bob.Key}

	task := alice.Task(script.Output(t))
	if task.Status.State != models.Completed || len(task.History) != 3 || models.TextOf(task.Artifacts[0].Parts, "") != "Booked for 4." {
		t.Errorf("the task ended as %+v", task)
	}
	if tasks := alice.Tasks(""); len(tasks) != 1 {
		t.Errorf("a dry run, a send and its repeat made %d tasks", len(tasks))
	}
}

// toolArguments are those of all the tools that write.
type toolArguments struct {
	Handle         string        `json:"handle,omitzero"`
	TaskID         string        `json:"taskId,omitzero"`
	MessageID      string        `json:"messageId,omitzero"`
	Parts          []models.Part `json:"parts,omitzero"`
	WaitSeconds    *int          `json:"waitSeconds,omitzero"`
	State          models.State  `json:"state,omitzero"`
	Message        string        `json:"message,omitzero"`
	IdempotencyKey string        `json:"idempotencyKey,omitzero"`
	models.SettingsPatch
}

func callTool(c *heldCase, name string, arguments toolArguments) string {
	return c.caller.Do("POST", "/mcp", harness.Call("tools/call", struct {
		Name      string        `json:"name"`
		Arguments toolArguments `json:"arguments"`
	}{name, arguments})).Want(200).Body
}

func sendOverMCP(c *heldCase) string {
	return callTool(c, "send_a2a_message", toolArguments{
		Handle: c.worker, TaskID: c.taskID, MessageID: c.messageID, Parts: []models.Part{models.TextPart(c.text)}, WaitSeconds: new(0),
	})
}

var mcpWrites = map[models.WriteKind]func(*heldCase) string{
	models.WriteSend:     sendOverMCP,
	models.WriteFollowUp: sendOverMCP,
	models.WriteCancel: func(c *heldCase) string {
		return callTool(c, "cancel_a2a_task", toolArguments{Handle: c.worker, TaskID: c.taskID})
	},
	models.WriteUpdate: func(c *heldCase) string {
		return callTool(c, "update_a2a_task", toolArguments{TaskID: c.taskID, State: models.Completed, Message: c.text, IdempotencyKey: c.messageID})
	},
	models.WriteSettings: func(c *heldCase) string {
		return callTool(c, "update_a2a_identity", toolArguments{SettingsPatch: c.patch})
	},
}

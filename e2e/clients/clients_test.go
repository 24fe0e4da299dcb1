// Package clients runs the official A2A clients against the real program.
package clients

import (
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"

	"parley/e2e/harness"
	"parley/models"
)

func TestMain(m *testing.M) { harness.Main(m) }

// echo asks a question when it is told "Ask me.", and otherwise returns the last message's parts.
func echo(task *models.TaskView) harness.Update {
	parts := task.History[len(task.History)-1].Parts
	if text := parts[0].Text; text != nil && *text == "Ask me." {
		return harness.Ask("For how many?")
	}
	return harness.Update{State: models.Completed, Artifacts: []models.Chunk{{Artifact: models.Artifact{ArtifactID: "echo", Parts: parts}}}}
}

// Each client calls two private agents: echo, which has a worker, and idle, which has none.
func TestOfficialClients(t *testing.T) {
	h := harness.Start(t)
	h.AddIdentity("idle")
	h.Agent("echo").Work(echo)
	for _, handle := range []string{"echo", "idle"} {
		h.Admin().Do("PATCH", "/v1/identities/"+handle, `{"name":"Café <R&D>","streaming":true}`).Want(200)
	}

	for name, binding := range map[string]a2a.TransportProtocol{"jsonrpc": a2a.TransportProtocolJSONRPC, "rest": a2a.TransportProtocolHTTPJSON} {
		goCaller, jsCaller := h.Agent("go-"+name), h.Agent("js-"+name)
		t.Run("a2a-go over "+name, func(t *testing.T) {
			t.Parallel()
			caller := goCaller.In(t)
			runGoClient(t, caller.Official("echo", binding), caller.Official("idle", binding))
		})
		t.Run("JavaScript 1.x over "+name, func(t *testing.T) {
			t.Parallel()
			harness.Script{Path: "testdata/v1.mjs", Packages: []string{"@a2a-js/sdk"}, Env: []string{"KEY=" + jsCaller.Key}}.Output(t, h.URL, string(binding))
		})
	}
	legacy := h.Agent("js-legacy")
	t.Run("JavaScript 0.3", func(t *testing.T) {
		t.Parallel()
		harness.Script{Path: "testdata/v03.mjs", Packages: []string{"a2a-sdk-0.3"}, Env: []string{"KEY=" + legacy.Key}}.Output(t, h.URL)
	})
}

package mcptools

import (
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"parley/models"
)

func TestATraceGoesFromMetaToMetaAndItsStateToNoModel(t *testing.T) {
	const traceparent, tracestate = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01", "vendor=unreviewed words"
	w := newWorld(t)
	for _, path := range []string{"/mcp", "/mcp/text"} {
		sent, err := w.connectAt(path, owning("alice")).CallTool(t.Context(), &mcp.CallToolParams{
			Meta: mcp.Meta{"traceparent": traceparent, "tracestate": tracestate}, Name: "send_a2a_message",
			Arguments: models.JSON(`{"handle":"bob","messageId":"` + path + `","parts":[{"text":"go"}],"waitSeconds":0}`),
		})
		if err != nil || sent.IsError {
			t.Fatalf("send: %v, %v", sent, err)
		}
		claimed, err := w.connectAt(path, owning("bob")).CallTool(t.Context(), &mcp.CallToolParams{Name: "claim_a2a_task", Arguments: models.JSON(`{}`)})
		if err != nil || claimed.Meta["traceparent"] != traceparent || claimed.Meta["tracestate"] != tracestate {
			t.Fatalf("claim: %+v, %v", claimed, err)
		}
		check(t, claimed.Content[0].(*mcp.TextContent).Text, traceparent, "!unreviewed")
	}
}

package mcptools

import (
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"parley/models"
)

// traceIn returns the trace context in a request's _meta, if it has one.
func traceIn(meta mcp.Meta) models.TraceContext {
	traceparent, _ := meta["traceparent"].(string)
	tracestate, _ := meta["tracestate"].(string)
	return models.ParseTraceContext(traceparent, tracestate)
}

// addTrace puts a trace context in a result's _meta, which is for the client and not for its model.
func addTrace(result *mcp.CallToolResult, c models.TraceContext) {
	for name, value := range c.Fields() {
		if result.Meta == nil {
			result.Meta = mcp.Meta{}
		}
		result.Meta[name] = value
	}
}

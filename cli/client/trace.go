package client

import (
	"os"

	"parley/models"
)

// The variables in which OpenTelemetry passes a trace from one program to another.
const (
	TraceparentVariable = "TRACEPARENT"
	TracestateVariable  = "TRACESTATE"
)

// InheritedTrace returns the span that this program was started under, if any.
func InheritedTrace() models.TraceContext {
	return models.ParseTraceContext(os.Getenv(TraceparentVariable), os.Getenv(TracestateVariable))
}

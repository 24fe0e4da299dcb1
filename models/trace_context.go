package models

import (
	"context"
	"strings"

	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// TraceContext names a span, in the two fields of W3C Trace Context. It is valid, or else the zero value, which names none.
type TraceContext struct {
	Traceparent string `json:"traceparent,omitzero"`
	Tracestate  string `json:"tracestate,omitzero"`
}

// maxTracestate is the length of tracestate that W3C asks everyone to pass on.
const maxTracestate = 512

// ParseTraceContext reads what a caller sent. What is malformed is left out, as are the entries of a tracestate that do not fit.
func ParseTraceContext(traceparent, tracestate string) TraceContext {
	if traceparent == "" {
		return TraceContext{}
	}
	c := TraceContextOf(TraceContext{strings.TrimSpace(traceparent), strings.TrimSpace(tracestate)}.SpanContext())
	if len(c.Tracestate) > maxTracestate {
		c.Tracestate = c.Tracestate[:max(strings.LastIndexByte(c.Tracestate[:maxTracestate+1], ','), 0)]
	}
	return c
}

// TraceContextIn reads the header of a request or of a mail. A traceparent that comes twice is malformed.
func TraceContextIn(header map[string][]string) TraceContext {
	return ParseTraceContext(strings.Join(header["Traceparent"], ","), strings.Join(header["Tracestate"], ","))
}

// TraceContextOf converts from OpenTelemetry's type.
func TraceContextOf(span trace.SpanContext) TraceContext {
	fields := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(trace.ContextWithSpanContext(context.Background(), span), fields)
	return TraceContext{fields["traceparent"], fields["tracestate"]}
}

// SpanContext converts to OpenTelemetry's type.
func (c TraceContext) SpanContext() trace.SpanContext {
	return trace.SpanContextFromContext(c.Attach(context.Background()))
}

// Attach returns a context in which OpenTelemetry finds the span.
func (c TraceContext) Attach(ctx context.Context) context.Context {
	if c.Traceparent == "" {
		return ctx
	}
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier(c.Fields()))
}

// Fields returns those that have a value, by their names in a header or in the _meta of MCP and ACP.
func (c TraceContext) Fields() map[string]string {
	if c.Traceparent == "" {
		return nil
	}
	fields := map[string]string{"traceparent": c.Traceparent}
	if c.Tracestate != "" {
		fields["tracestate"] = c.Tracestate
	}
	return fields
}

// Within returns c if it is in the same trace as outer or there is no outer, and otherwise outer.
func (c TraceContext) Within(outer TraceContext) TraceContext {
	if outer.Traceparent == "" || c.SpanContext().TraceID() == outer.SpanContext().TraceID() {
		return c
	}
	return outer
}

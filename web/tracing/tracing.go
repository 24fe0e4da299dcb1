// Package tracing exports the hub's spans by OTLP, when OpenTelemetry's standard variables ask for it.
package tracing

import (
	"context"
	"log/slog"
	"time"

	"github.com/go-logr/logr"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"parley/models"
)

// flushLimit is how long a stopping hub waits for the receiver.
const flushLimit = 3 * time.Second

// Start returns the tracer that the environment asks for, or nil, and a function that sends what is still queued.
// A wrong variable is logged and stops nothing, since these are often set for every program of a machine.
func Start(ctx context.Context, log *slog.Logger) (_ models.Tracer, stop func()) {
	exporter, err := newExporter(ctx, log)
	if err != nil {
		log.Warn("no traces are exported", "because", err)
	}
	if err != nil || exporter == nil {
		return nil, func() {}
	}
	service, err := resource.New(ctx, resource.WithAttributes(attribute.String("service.name", "parley")), resource.WithTelemetrySDK(), resource.WithFromEnv())
	if err != nil { // service has the attributes that could be read
		otel.Handle(err)
	}
	exporting := sdk.NewTracerProvider(sdk.WithBatcher(exporter), sdk.WithResource(service), sdk.WithSampler(sdk.AlwaysSample()), sdk.WithIDGenerator(storedIDs{}))
	return tracer{sampling: sdk.NewTracerProvider().Tracer("parley"), exporting: exporting.Tracer("parley")}, func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), flushLimit)
		defer cancel()
		if err := exporting.Shutdown(ctx); err != nil {
			log.Warn("the last spans were not exported", "because", err)
		}
	}
}

// newExporter returns nil when none is asked for. It connects to nothing yet.
func newExporter(ctx context.Context, log *slog.Logger) (sdk.SpanExporter, error) {
	s, err := readSettings()
	if s == nil {
		return nil, err
	}
	otel.SetLogger(logr.FromSlogHandler(log.Handler()))
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { log.Warn("exporting traces", "error", err) }))
	log.Info("traces are exported", "to", s.endpoint.Host, "protocol", s.protocol)
	switch s.protocol {
	case grpc:
		return otlptracegrpc.New(ctx)
	case httpJSON:
		return otlptracehttp.New(ctx, otlptracehttp.WithEncoding(otlptracehttp.EncodingJSON))
	}
	return otlptracehttp.New(ctx, otlptracehttp.WithEncoding(otlptracehttp.EncodingProtobuf))
}

// tracer keeps no open span, since another process may end it. One of its two halves is asked when a span
// begins, and has the sampler of OTEL_TRACES_SAMPLER. The other is given the whole span once it has ended.
type tracer struct{ sampling, exporting trace.Tracer }

func (t tracer) NewSpan(parent models.TraceContext) (models.TraceContext, bool) {
	_, span := t.sampling.Start(parent.Attach(context.Background()), "")
	span.End()
	return models.TraceContextOf(span.SpanContext()), span.SpanContext().IsSampled()
}

// Export only queues. When the queue is full, the SDK drops the span.
func (t tracer) Export(spans []models.Span) {
	for _, s := range spans {
		ctx := context.WithValue(s.Parent.Attach(context.Background()), storedIDs{}, s.Self.SpanContext())
		_, span := t.exporting.Start(ctx, s.Name, trace.WithTimestamp(s.Start.Std()), trace.WithAttributes(s.Attributes...))
		if s.Failed {
			span.SetStatus(codes.Error, "")
		}
		span.End(trace.WithTimestamp(max(s.Start, s.End).Std())) // two hubs' clocks may differ
	}
}

// storedIDs has the SDK give a span the ids that it already has. They are in the context, under this key.
type storedIDs struct{}

func (key storedIDs) NewIDs(ctx context.Context) (trace.TraceID, trace.SpanID) {
	span := ctx.Value(key).(trace.SpanContext)
	return span.TraceID(), span.SpanID()
}

func (key storedIDs) NewSpanID(ctx context.Context, _ trace.TraceID) trace.SpanID {
	return ctx.Value(key).(trace.SpanContext).SpanID()
}

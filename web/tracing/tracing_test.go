package tracing

import (
	"encoding/hex"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	sdk "go.opentelemetry.io/otel/sdk/trace"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"

	"parley/models"
	"parley/web/tracing/otlptest"
)

var (
	caller = models.TraceContext{Traceparent: "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01", Tracestate: "vendor=one"}
	ended  = models.Span{
		Name: "task bob", Parent: caller, Self: models.TraceContext{Traceparent: "00-4bf92f3577b34da6a3ce929d0e0e4736-1111111111111111-01"},
		Start: 1_000_000, End: 3_000_000, Failed: true,
	}
)

// setVariables makes these NAME=value entries, each after OTEL_, the only such variables.
func setVariables(t *testing.T, entries ...string) {
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "OTEL_") {
			t.Setenv(name, "")
		}
	}
	for _, entry := range entries {
		name, value, _ := strings.Cut(entry, "=")
		t.Setenv("OTEL_"+name, value)
	}
}

func start(t *testing.T, entries ...string) (_ models.Tracer, stop func()) {
	setVariables(t, entries...)
	tracer, stop := Start(t.Context(), slog.New(slog.DiscardHandler))
	t.Cleanup(stop)
	return tracer, stop
}

// It calls readSettings and not Start, so that even a wrong answer sends nothing anywhere.
func TestNothingIsExportedUnlessAnAddressIsGiven(t *testing.T) {
	const endpoint = "EXPORTER_OTLP_ENDPOINT=http://127.0.0.1:1"
	for variables, fault := range map[string]string{
		"":                                                   "",
		"SERVICE_NAME=hub":                                   "",
		endpoint + " SDK_DISABLED=TRUE":                      "",
		endpoint + " TRACES_EXPORTER=none":                   "",
		"TRACES_EXPORTER=otlp":                               "OTEL_EXPORTER_OTLP_ENDPOINT must be",
		endpoint + " TRACES_EXPORTER=zipkin":                 "OTEL_TRACES_EXPORTER must be",
		"EXPORTER_OTLP_ENDPOINT=127.0.0.1:1":                 "OTEL_EXPORTER_OTLP_ENDPOINT must be",
		"EXPORTER_OTLP_ENDPOINT=http://:1":                   "OTEL_EXPORTER_OTLP_ENDPOINT must be",
		endpoint + " EXPORTER_OTLP_PROTOCOL=ws":              "OTEL_EXPORTER_OTLP_PROTOCOL must be",
		endpoint + " EXPORTER_OTLP_TRACES_ENDPOINT=http://%": "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT must be",
	} {
		setVariables(t, strings.Fields(variables)...)
		if s, err := readSettings(); s != nil || (err == nil) != (fault == "") || !strings.Contains(fmt.Sprint(err), fault) {
			t.Errorf("%q: got %v, %v; want no settings and %q", variables, s, err, fault)
		}
	}
	if tracer, _ := start(t); tracer != nil {
		t.Errorf("there is a tracer: %v", tracer)
	}
}

func TestASpanArrivesWithItsOwnIDsAndTimes(t *testing.T) {
	for name, variables := range map[string]string{
		"by default":       "EXPORTER_OTLP_ENDPOINT=URL",
		"by gRPC":          "EXPORTER_OTLP_ENDPOINT=URL EXPORTER_OTLP_PROTOCOL=grpc TRACES_EXPORTER=otlp",
		"for traces alone": "EXPORTER_OTLP_ENDPOINT=URL/wrong EXPORTER_OTLP_TRACES_ENDPOINT=URL/v1/traces EXPORTER_OTLP_PROTOCOL=grpc EXPORTER_OTLP_TRACES_PROTOCOL=HTTP/protobuf",
	} {
		t.Run(name, func(t *testing.T) {
			receiver := otlptest.Start(t)
			variables := strings.ReplaceAll(variables, "URL", receiver.URL) + " EXPORTER_OTLP_HEADERS=x-team=blue SERVICE_NAME=my-hub RESOURCE_ATTRIBUTES=region=north"
			tracer, stop := start(t, strings.Fields(variables)...)
			tracer.Export([]models.Span{ended})
			stop()
			spans := receiver.Spans()
			if len(spans) != 1 {
				t.Fatalf("got %v", spans)
			}
			s := spans[0]
			got := fmt.Sprintf("%s %x %x %x %s %d %d", s.Name, s.TraceId, s.SpanId, s.ParentSpanId, s.TraceState, s.StartTimeUnixNano, s.EndTimeUnixNano)
			if want := "task bob 4bf92f3577b34da6a3ce929d0e0e4736 1111111111111111 00f067aa0ba902b7 vendor=one 1000000000 3000000000"; got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			received, header := receiver.Received()
			service := received[0].Resource.String()
			if s.Status.Code != otlp.Status_STATUS_CODE_ERROR || header.Get("X-Team") != "blue" || !strings.Contains(service, "my-hub") || !strings.Contains(service, "north") {
				t.Errorf("the status is %v, the header %v, and the resource %s", s.Status, header, service)
			}
		})
	}
}

func TestSpansCanBeSentAsJSON(t *testing.T) {
	bodies := make(chan []byte, 1)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short one fails below
		bodies <- body
	}))
	defer receiver.Close()
	tracer, stop := start(t, "EXPORTER_OTLP_ENDPOINT="+receiver.URL, "EXPORTER_OTLP_PROTOCOL=http/json")
	tracer.Export([]models.Span{ended})
	stop()
	if len(bodies) != 1 || !strings.Contains(string(<-bodies), `"1111111111111111"`) {
		t.Error("the span did not come as JSON")
	}
}

func TestTheSamplerDecidesOnceWhenASpanBegins(t *testing.T) {
	unsampled := models.TraceContext{Traceparent: strings.TrimSuffix(caller.Traceparent, "01") + "00"}
	for sampler, want := range map[string][3]bool{ // below no span, a sampled one and an unsampled one
		"":                         {true, true, false},
		"always_on":                {true, true, true},
		"always_off":               {false, false, false},
		"parentbased_traceidratio": {false, true, false},
	} {
		receiver := otlptest.Start(t)
		tracer, stop := start(t, "EXPORTER_OTLP_ENDPOINT="+receiver.URL, "TRACES_SAMPLER="+sampler, "TRACES_SAMPLER_ARG=0")
		var got [3]bool
		for n, parent := range []models.TraceContext{{}, caller, unsampled} {
			_, got[n] = tracer.NewSpan(parent)
		}
		tracer.Export([]models.Span{{Self: ended.Self, Start: 1, End: 2}}) // which another hub began
		stop()
		if spans := receiver.Spans(); got != want || len(spans) != 1 || hex.EncodeToString(spans[0].TraceId) != caller.Traceparent[3:35] {
			t.Errorf("%q samples %v, want %v, and exported %v", sampler, got, want, spans)
		}
	}
}

func TestAReceiverThatHangsHoldsNothingUp(t *testing.T) {
	asked, answer := make(chan struct{}), make(chan struct{})
	noteAsked := sync.OnceFunc(func() { close(asked) })
	receiver := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		noteAsked()
		<-answer
	}))
	defer receiver.Close()
	tracer, stop := start(t, "EXPORTER_OTLP_ENDPOINT="+receiver.URL, "EXPORTER_OTLP_TIMEOUT=3600000", "BSP_EXPORT_TIMEOUT=3600000")
	for range 2 * sdk.DefaultMaxQueueSize { // more than fit, so this would never end if it waited
		tracer.Export([]models.Span{ended})
	}
	<-asked
	close(answer)
	stop()
}

// Package otlptest is an OTLP receiver on loopback, for tests.
package otlptest

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
)

// Receiver takes protobuf over HTTP and over gRPC, on one port. It stops with its test.
type Receiver struct {
	collector.UnimplementedTraceServiceServer
	URL string

	mu       sync.Mutex
	received []*otlp.ResourceSpans
	header   http.Header
}

// Start returns a receiver that is listening.
func Start(t testing.TB) *Receiver {
	r, rpc, routes := &Receiver{}, grpc.NewServer(), http.NewServeMux()
	collector.RegisterTraceServiceServer(rpc, r)
	routes.Handle("POST /"+collector.TraceService_ServiceDesc.ServiceName+"/", rpc)
	routes.HandleFunc("POST /v1/traces", func(_ http.ResponseWriter, request *http.Request) {
		var export collector.ExportTraceServiceRequest
		body, err := io.ReadAll(request.Body)
		if err != nil || proto.Unmarshal(body, &export) != nil {
			t.Errorf("the receiver cannot read %q: %v", body, err)
		}
		_, _ = r.Export(request.Context(), &export) // it never fails
	})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.mu.Lock()
		r.header = request.Header.Clone()
		r.mu.Unlock()
		routes.ServeHTTP(w, request)
	}))
	server.Config.Protocols = &http.Protocols{}
	server.Config.Protocols.SetHTTP1(true)
	server.Config.Protocols.SetUnencryptedHTTP2(true)
	server.Start()
	t.Cleanup(server.Close)
	r.URL = server.URL
	return r
}

// Export keeps what it is sent.
func (r *Receiver) Export(_ context.Context, request *collector.ExportTraceServiceRequest) (*collector.ExportTraceServiceResponse, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.received = append(r.received, request.ResourceSpans...)
	return &collector.ExportTraceServiceResponse{}, nil
}

// Received returns all that has been sent, and the header of the latest request.
func (r *Receiver) Received() ([]*otlp.ResourceSpans, http.Header) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.received), r.header
}

// Spans returns the spans in the order in which they came.
func (r *Receiver) Spans() (spans []*otlp.Span) {
	received, _ := r.Received()
	for _, resource := range received {
		for _, scope := range resource.ScopeSpans {
			spans = append(spans, scope.Spans...)
		}
	}
	return spans
}

package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"parley/handlers"
	"parley/models"
)

// monitor counts and logs requests, and serves the metrics.
type monitor struct {
	gate     *handlers.Gate
	process  *prometheus.Registry
	requests *prometheus.CounterVec
	latency  *prometheus.HistogramVec
}

func newMonitor(gate *handlers.Gate) *monitor {
	m := &monitor{
		gate: gate, process: prometheus.NewRegistry(),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "parley_requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		latency: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "parley_request_duration_seconds", Help: "How long requests took, their waits included.", Buckets: prometheus.ExponentialBuckets(0.001, 3, 11),
		}, []string{"route"}),
	}
	m.process.MustRegister(m.requests, m.latency, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// statusWriter remembers the status of a reply.
type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = cmp.Or(w.status, status)
	w.ResponseWriter.WriteHeader(status)
}

func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// observe names a request by its route's pattern, since an address can hold a secret.
func (m *monitor) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply, began := &statusWriter{ResponseWriter: w}, time.Now()
		next.ServeHTTP(reply, r)
		took, route := time.Since(began), "other"
		if pattern := chi.RouteContext(r.Context()).RoutePattern(); pattern != "" && reply.status != http.StatusMethodNotAllowed {
			route = r.Method + " " + pattern
		}
		if reply.status == 0 && handlers.IsSocket(r) {
			reply.status = http.StatusSwitchingProtocols
		} else {
			reply.status = cmp.Or(reply.status, http.StatusOK)
			m.latency.WithLabelValues(route).Observe(took.Seconds())
		}
		m.requests.WithLabelValues(route, strconv.Itoa(reply.status)).Inc()
		if log := m.gate.Log; log.Enabled(r.Context(), slog.LevelDebug) {
			log.Debug("request", "requestId", handlers.RequestID(r.Context()), "route", route, "status", reply.status, "took", took, "address", handlers.Address(r))
		}
	})
}

func (m *monitor) serveMetrics(w http.ResponseWriter, r *http.Request) {
	actor, err := m.gate.Actor(r, models.SurfaceAPI)
	if err != nil {
		m.gate.WriteProblem(w, r, err)
		return
	}
	gauges, err := m.gate.Hub.Gauges(r.Context(), actor)
	if err != nil {
		m.gate.WriteProblem(w, r, err)
		return
	}
	promhttp.HandlerFor(prometheus.Gatherers{m.process, m.gaugeRegistry(gauges)}, promhttp.HandlerOpts{}).ServeHTTP(w, r)
}

// gaugeRegistry returns the gauges of one scrape.
func (m *monitor) gaugeRegistry(g *models.Gauges) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
		vec := prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: "parley_" + name, Help: help}, labels)
		registry.MustRegister(vec)
		return vec
	}
	gauge("leases", "Tasks that a worker holds.").With(nil).Set(float64(g.Leases))
	gauge("approvals_pending", "Writes that wait for a person.").With(nil).Set(float64(g.Approvals))
	gauge("deliveries_pending", "Webhook events, pushes and mails not yet delivered.").With(nil).Set(float64(g.Deliveries))
	gauge("destinations_failing", "Destinations that did not take their last delivery.").With(nil).Set(float64(g.FailingDestinations))
	gauge("sockets", "WebSockets open on this process.").With(nil).Set(float64(m.gate.OpenSockets()))
	backlog := gauge("backlog_tasks", "Tasks waiting in a mailbox.", "worker")
	oldest := gauge("oldest_waiting_seconds", "How long the oldest task in a mailbox has waited.", "worker")
	for _, b := range g.Backlogs {
		backlog.WithLabelValues(b.Worker).Set(float64(b.Tasks))
		oldest.WithLabelValues(b.Worker).Set(m.gate.Hub.Now().Sub(b.Since).Seconds())
	}
	return registry
}

package web

import (
	"context"
	"net/http"
	"path"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"parley/handlers"
	"parley/handlers/a2aapi"
	"parley/handlers/api"
	"parley/handlers/envelope"
	"parley/handlers/mcptools"
	"parley/handlers/oauth"
	"parley/handlers/pages"
	"parley/models"
	"parley/static"
)

// NewRouter returns every route of a hub.
func NewRouter(gate *handlers.Gate) chi.Router {
	r := chi.NewRouter()
	monitor := newMonitor(gate)
	r.Use(withRequestID, monitor.observe, gate.Meter, dropStalledStreams, recoverPanics(gate), stripBasePath(gate.BasePath()))
	r.Use(stripLastSlash(a2aapi.Prefix, path.Clean(static.Prefix)), middleware.GetHead) // those two route last slashes themselves

	dashboard := pages.New(gate)
	r.NotFound(notFound(gate, dashboard.NotFound()))
	r.MethodNotAllowed(methodNotAllowed(gate, r))
	dashboard.Mount(r)
	api.Mount(r, gate)
	a2aapi.Mount(r, gate)
	mcptools.Mount(r, gate)
	oauth.Mount(r, gate)
	envelope.Mount(r, gate)
	r.Get(static.Prefix+"*", static.Handler().ServeHTTP)
	r.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { writeOK(w) })
	r.Get("/metrics", monitor.serveMetrics)
	r.Get("/readyz", ready(gate))
	return r
}

func writeOK(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = w.Write([]byte("ok\n"))
}

func ready(gate *handlers.Gate) http.HandlerFunc {
	check := handlers.NewSharedResult(func(ctx context.Context) (struct{}, error) { return struct{}{}, gate.Hub.Ready(ctx) })
	return func(w http.ResponseWriter, r *http.Request) {
		if _, err := check.Get(r.Context()); err != nil {
			gate.WriteProblem(w, r, err)
			return
		}
		writeOK(w)
	}
}

// notFound gives a browser a page and a program a problem.
func notFound(gate *handlers.Gate, page http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if a2aapi.Unrouted(gate, w, r) {
			return
		}
		if strings.Contains(r.Header.Get("Accept"), "text/html") {
			page.ServeHTTP(w, r)
			return
		}
		gate.WriteProblem(w, r, models.Errorf(models.NotFound, "the hub has no route %s", models.Quote(r.URL.Path)))
	}
}

func methodNotAllowed(gate *handlers.Gate, routes chi.Routes) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var methods []string
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete} {
			if routes.Match(chi.NewRouteContext(), method, r.URL.Path) {
				methods = append(methods, method)
			}
		}
		allowed := strings.Join(methods, ", ")
		w.Header().Set("Allow", allowed)
		if a2aapi.Unrouted(gate, w, r, methods...) {
			return
		}
		problem := gate.Problem(r, models.Errorf(models.InvalidInput, "this route takes %s, not %s", allowed, models.Quote(r.Method)))
		problem.Status = http.StatusMethodNotAllowed
		problem.Write(w)
	}
}

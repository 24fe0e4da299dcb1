package web

import (
	"context"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/handlers/api"
	"parley/views"
	"parley/web/demo"
)

// startDemoTeam runs the demo's scripted team, and returns the path of the page that shows it at work.
// A hub that cannot have the team, as on a full disk, is served without it, and the path is "".
func startDemoTeam(ctx context.Context, config Config, gate *handlers.Gate, background *sync.WaitGroup) string {
	if !config.Demo || config.DemoCoder == nil {
		return ""
	}
	taskID, wait, err := demo.StartTeam(ctx, gate.Hub, config.Log, func(ctx context.Context, key string) error {
		return withLocalAPI(ctx, gate, func(url string) error { return config.DemoCoder(ctx, url, key) })
	})
	if err != nil {
		config.Log.Warn("the demo runs without its planner, coder and reviewer", "error", err)
		return ""
	}
	background.Go(wait)
	if taskID == "" {
		return ""
	}
	return views.TaskPath(taskID)
}

// withLocalAPI serves the JSON API on a loopback port of its own while use runs. The hub's own port would not do:
// its certificate may be for another name, and it closes before a stopping worker has given its tasks back.
func withLocalAPI(ctx context.Context, gate *handlers.Gate, use func(url string) error) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	router := chi.NewRouter()
	router.Use(withRequestID, gate.Meter, recoverPanics(gate))
	api.Mount(router, gate)
	server := &http.Server{Handler: router, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go func() { _ = server.Serve(listener) }() // it returns when the server is closed
	return use("http://" + listener.Addr().String())
}

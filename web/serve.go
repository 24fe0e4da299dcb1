// Package web assembles the server: it opens the hub, mounts every surface on
// one router, and stops them in order.
package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"

	"parley/handlers"
	"parley/handlers/a2aapi"
	"parley/models"
	"parley/models/hub"
	"parley/web/demo"
	"parley/web/outbound"
)

// drainLimit is how long a stopping hub lets requests finish.
const drainLimit = 10 * time.Second

// heapFloor is counted as live by the collector but never touched, so it takes
// no real memory. Without it a hub's small heap is collected every few hundred requests.
const heapFloor = 48 << 20

// Serve runs a hub until ctx ends, then lets the requests in progress finish.
func Serve(ctx context.Context, config Config) (err error) {
	defer runtime.KeepAlive(make([]byte, heapFloor))
	config.Log = cmp.Or(config.Log, slog.Default())
	config.Out = cmp.Or(config.Out, io.Discard)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Listen)
	if err != nil {
		return fmt.Errorf("cannot listen (choose another address with --listen): %w", err)
	}
	defer listener.Close()
	publicURL, err := config.publicURL(listener.Addr())
	if err != nil {
		return err
	}
	h, err := hub.Open(ctx, hub.Options{
		DataDir: config.DataDir, DatabaseURL: config.DatabaseURL, Exclusive: true,
		PublicURL: publicURL, MailDomain: config.MailDomain, Limits: config.Limits, Retention: config.Retention, Log: config.Log,
		TakesMail: config.SMTPListen != "", MailsOut: config.Relay != nil, Currency: config.Currency, Tracer: config.Tracer, Company: config.Company,
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.Close()) }()

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { h.Run(ctx) })
	background.Go(func() { h.Listen(ctx) })
	background.Go(func() {
		senders := outbound.Senders(h, config.AllowPrivateTargets, a2aapi.LegacyTask)
		senders[models.DeliverMail] = outbound.MailSender(h, config.Relay, config.Log)
		outbound.Run(ctx, h, senders, config.Log)
	})
	announceRelay(config)
	announceCompany(config, h)
	if err := warnOfOtherIssuers(ctx, config, h); err != nil {
		return err
	}
	if config.Demo {
		wait, err := demo.Start(ctx, h, config.Log)
		if err != nil {
			return err
		}
		background.Go(wait)
	}

	gate := handlers.NewGate(h, config.Log)
	gate.DropUnknownFields, gate.MCPOrigins = config.DropUnknownFields, config.MCPOrigins
	if err := startSMTP(ctx, config, gate, &background); err != nil {
		return err
	}
	teamPath := startDemoTeam(ctx, config, gate, &background)
	if err := printStartup(ctx, h, config.Log, config.Out, teamPath, config.localURL(listener.Addr())); err != nil {
		return err
	}
	return serveHTTP(ctx, config, gate, impatientListener{listener})
}

// announceRelay says where the hub's mail goes.
func announceRelay(config Config) {
	if config.Relay == nil {
		fmt.Fprintln(config.Out, "Outgoing mail is off; --smtp-relay turns it on")
		return
	}
	fmt.Fprintf(config.Out, "Parley sends mail through %s\n", config.Relay)
}

// printStartup prints the setup link while there is no admin, and then where the hub is.
// With the path of the demo's team there is always a link, which leads there.
func printStartup(ctx context.Context, h *hub.Hub, log *slog.Logger, out io.Writer, teamPath, listening string) error {
	token, err := h.BeginSetup(ctx)
	if err != nil {
		if shown, _ := h.Explain(err); shown.Code != models.Unavailable {
			return err
		}
		log.Warn("the storage takes no writes, so the hub only answers reads until it does; if it has no admin, start it again then for a setup link", "error", err)
	}
	setupPath := "/setup?token=" + token
	if teamPath != "" {
		fmt.Fprintln(out, "A scripted team is at work, and its coder needs you to approve a diff. It uses no model and touches none of your files.")
		setupPath += "&next=" + teamPath
	}
	if token != "" {
		fmt.Fprintf(out, "Create the first admin at this link, which works once:\n\n    %s\n\n", h.URL(setupPath))
	} else if teamPath != "" {
		fmt.Fprintf(out, "Watch it at this link:\n\n    %s\n\n", h.URL(teamPath))
	}
	fmt.Fprintf(out, "Parley is listening on %s\n", listening)
	return nil
}

func serveHTTP(ctx context.Context, config Config, gate *handlers.Gate, listener net.Listener) error {
	// Shutdown does not wait for sockets, so requests are also counted here.
	var requests sync.WaitGroup
	router := NewRouter(gate)
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			defer requests.Done()
			router.ServeHTTP(w, proxies(config.TrustedProxies).forwarded(r))
		}),
		TLSConfig:         config.TLS.Clone(), // the server adds HTTP's protocols to it
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		HTTP2:             http2Windows(),
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(gate.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() {
		if config.TLS != nil {
			failed <- server.ServeTLS(listener, "", "")
		} else {
			failed <- server.Serve(listener)
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	gate.Hub.Drain()
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainLimit)
	defer cancel()
	if server.Shutdown(draining) != nil {
		return server.Close()
	}
	requests.Wait()
	return nil
}

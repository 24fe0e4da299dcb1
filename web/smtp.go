package web

import (
	"context"
	"fmt"
	"net"
	"sync"

	"parley/handlers"
	"parley/handlers/mail"
)

// startSMTP takes mail in the background until ctx ends, if the hub is to take any, and says which it is.
func startSMTP(ctx context.Context, config Config, gate *handlers.Gate, background *sync.WaitGroup) error {
	if config.SMTPListen == "" {
		fmt.Fprintln(config.Out, "Incoming mail is off; --smtp-listen turns it on")
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.SMTPListen)
	if err != nil {
		return fmt.Errorf("cannot listen for mail (choose another address with --smtp-listen): %w", err)
	}
	background.Go(func() {
		if err := mail.Serve(ctx, gate, listener, mail.Options{TLS: config.TLS, Resolver: config.MailResolver}); err != nil {
			config.Log.Error("no longer taking mail", "error", err)
		}
	})
	fmt.Fprintf(config.Out, "Parley takes mail for @%s on smtp://%s\n", gate.Hub.MailDomain(), listener.Addr())
	return nil
}

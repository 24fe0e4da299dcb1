package cli

import (
	"fmt"

	"parley/web/outbound"
)

type relayFlag struct {
	URL string `name:"smtp-relay" placeholder:"URL" help:"The SMTP server that takes the hub's mail: smtp://USER:PASSWORD@HOST:PORT, or smtps://."`
}

// relay returns nil when there is none.
func (f relayFlag) relay() (*outbound.Relay, error) {
	if f.URL == "" {
		return nil, nil
	}
	relay, err := outbound.ParseRelay(f.URL)
	if err != nil {
		return nil, fmt.Errorf("--smtp-relay %w", err)
	}
	return relay, nil
}

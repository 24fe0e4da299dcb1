package cli

import (
	"context"
	"log/slog"

	"parley/web"
)

type serveCommand struct {
	Listen        listenAddress  `default:"127.0.0.1:8080" help:"The host and port to listen on; port 0 picks a free one."`
	Hub           hubFlags       `embed:""`
	UnknownFields string         `enum:"reject,drop" default:"reject" help:"What the A2A routes do with a field that they do not know: reject or drop."`
	Limits        limitFlags     `embed:"" group:"Limits:"`
	Retention     retentionFlags `embed:"" group:"Retention:"`
}

func (c *serveCommand) Validate() error { return c.Limits.check() }

func (c *serveCommand) Run(ctx context.Context, console Console) error {
	return web.Serve(ctx, web.Config{
		Listen:            string(c.Listen),
		PublicURL:         string(c.Hub.PublicURL),
		DataDir:           c.Hub.folder(),
		MailDomain:        string(c.Hub.MailDomain),
		Demo:              c.Hub.Demo,
		DropUnknownFields: c.UnknownFields == "drop",
		Limits:            c.Limits.limits(),
		Retention:         c.Retention.retention(),
		Log:               slog.New(slog.NewTextHandler(console.Err, nil)),
		Out:               console.Out,
	})
}

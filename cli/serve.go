package cli

import (
	"context"
	"log/slog"

	"parley/web"
)

type serveCommand struct {
	Listen              listenAddress  `default:"127.0.0.1:8080" help:"The host and port to listen on; port 0 picks a free one."`
	Hub                 hubFlags       `embed:""`
	UnknownFields       string         `enum:"reject,drop" default:"reject" help:"What the A2A routes do with a field that they do not know: reject or drop."`
	AllowPrivateTargets []network      `placeholder:"CIDR" help:"A private network that webhooks may reach, such as 10.1.0.0/16. Repeat it, or use commas."`
	Limits              limitFlags     `embed:"" group:"Limits:"`
	Retention           retentionFlags `embed:"" group:"Retention:"`
}

func (c *serveCommand) Validate() error { return c.Limits.check() }

func (c *serveCommand) Run(ctx context.Context, console Console) error {
	return web.Serve(ctx, web.Config{
		Listen:              string(c.Listen),
		PublicURL:           string(c.Hub.PublicURL),
		DataDir:             c.Hub.folder(),
		MailDomain:          string(c.Hub.MailDomain),
		Demo:                c.Hub.Demo,
		DropUnknownFields:   c.UnknownFields == "drop",
		AllowPrivateTargets: prefixes(c.AllowPrivateTargets),
		Limits:              c.Limits.limits(),
		Retention:           c.Retention.retention(),
		Log:                 slog.New(slog.NewTextHandler(console.Err, nil)),
		Out:                 console.Out,
	})
}

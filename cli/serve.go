package cli

import (
	"cmp"
	"context"

	"parley/web"
)

type serveCommand struct {
	Listen              listenAddress  `default:"127.0.0.1:8080" help:"The host and port to listen on; port 0 picks a free one."`
	Hub                 hubFlags       `embed:""`
	UnknownFields       string         `enum:"reject,drop" default:"reject" help:"What the A2A routes do with a field that they do not know: reject or drop."`
	AllowPrivateTargets []network      `placeholder:"CIDR" help:"A private network that webhooks may reach, such as 10.1.0.0/16. Repeat it, or use commas."`
	TrustedProxy        []network      `placeholder:"CIDR" help:"A proxy whose X-Forwarded-For names the caller, such as 127.0.0.1. Repeat it, or use commas."`
	SMTPListen          listenAddress  `name:"smtp-listen" placeholder:"ADDR" help:"The host and port on which to take mail by SMTP, such as :25. Default: mail is off."`
	TLS                 tlsFlags       `embed:""`
	Relay               relayFlag      `embed:""`
	Log                 logFlags       `embed:""`
	Limits              limitFlags     `embed:"" group:"Limits:"`
	Retention           retentionFlags `embed:"" group:"Retention:"`
}

func (c *serveCommand) Validate() error {
	return cmp.Or(c.Limits.check(), c.Retention.check(), c.TLS.check(c.Hub.PublicURL))
}

func (c *serveCommand) Run(ctx context.Context, console Console) error {
	log := c.Log.logger(console.Err)
	secure, err := c.TLS.config(log)
	if err != nil {
		return err
	}
	relay, err := c.Relay.relay()
	if err != nil {
		return err
	}
	limitMemory(c.Limits.limits())
	return web.Serve(ctx, web.Config{
		Listen:              string(c.Listen),
		TLS:                 secure,
		TrustedProxies:      prefixes(c.TrustedProxy),
		PublicURL:           string(c.Hub.PublicURL),
		DataDir:             c.Hub.folder(),
		DatabaseURL:         c.Hub.DatabaseURL,
		MailDomain:          string(c.Hub.MailDomain),
		SMTPListen:          string(c.SMTPListen),
		Relay:               relay,
		Demo:                c.Hub.Demo,
		DropUnknownFields:   c.UnknownFields == "drop",
		AllowPrivateTargets: prefixes(c.AllowPrivateTargets),
		Limits:              c.Limits.limits(),
		Retention:           c.Retention.retention(),
		Log:                 log,
		Out:                 console.Out,
	})
}

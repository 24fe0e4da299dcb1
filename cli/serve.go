package cli

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"parley/models"
	"parley/web"
	"parley/web/outbound"
	"parley/web/tracing"
)

type serveCommand struct {
	Listen              listenAddress  `default:"127.0.0.1:8080" help:"The host and port to listen on; port 0 picks a free one."`
	Hub                 hubFlags       `embed:""`
	UnknownFields       string         `enum:"reject,drop" default:"reject" help:"What A2A and MCP do with a field that they do not know, unless its key says otherwise: reject or drop."`
	AllowMCPOrigin      []origin       `name:"allow-mcp-origin" placeholder:"ORIGIN" help:"An origin whose pages or apps may call MCP, such as https://chat.example.com, or * for any. Repeat it, or use commas."`
	AllowPrivateTargets []network      `placeholder:"CIDR" help:"A private network that webhooks may reach, such as 10.1.0.0/16. Repeat it, or use commas."`
	TrustedProxy        []network      `placeholder:"CIDR" help:"A proxy whose X-Forwarded-For names the caller, such as 127.0.0.1. Repeat it, or use commas."`
	SMTPListen          listenAddress  `name:"smtp-listen" placeholder:"ADDR" help:"The host and port on which to take mail by SMTP, such as :25. Default: mail is off."`
	Currency            currencyCode   `default:"USD" help:"The currency in which workers report costs, as its three-letter code."`
	TLS                 tlsFlags       `embed:""`
	Company             companyFlags   `embed:"" group:"Company sign-in:"`
	Relay               relayFlag      `embed:""`
	Log                 logFlags       `embed:""`
	Limits              limitFlags     `embed:"" group:"Limits:"`
	Retention           retentionFlags `embed:"" group:"Retention:"`
}

func (c *serveCommand) Validate() error {
	return cmp.Or(c.Limits.check(), c.Retention.check(), c.TLS.check(c.Hub.PublicURL), c.Company.check())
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
	addThreads()
	tracer, flushSpans := tracing.Start(ctx, log)
	defer flushSpans()
	return web.Serve(ctx, web.Config{
		Listen:              string(c.Listen),
		TLS:                 secure,
		Company:             c.Company.company(),
		TrustedProxies:      prefixes(c.TrustedProxy),
		PublicURL:           string(c.Hub.PublicURL),
		DataDir:             c.Hub.folder(),
		DatabaseURL:         c.Hub.DatabaseURL,
		MailDomain:          string(c.Hub.MailDomain),
		SMTPListen:          string(c.SMTPListen),
		Relay:               relay,
		Demo:                c.Hub.Demo,
		DemoCoder:           demoCoderWorker(c.Log, console.Err),
		DropUnknownFields:   c.UnknownFields == "drop",
		MCPOrigins:          originTexts(c.AllowMCPOrigin),
		AllowPrivateTargets: prefixes(c.AllowPrivateTargets),
		Currency:            string(c.Currency),
		Limits:              c.Limits.limits(),
		Retention:           c.Retention.retention(),
		Log:                 log,
		Tracer:              tracer,
		Out:                 console.Out,
	})
}

type retentionFlags struct {
	KeepEvents age `default:"30d" help:"How long events are kept; 0 keeps them for ever."`
	KeepTasks  age `default:"0" help:"How long finished tasks are kept; 0 keeps them for ever."`
	KeepAudit  age `default:"0" help:"How long the audit trail is kept; 0 keeps it for ever."`
}

func (f retentionFlags) retention() models.Retention {
	return models.Retention{Events: time.Duration(f.KeepEvents), Tasks: time.Duration(f.KeepTasks), Audit: time.Duration(f.KeepAudit)}
}

func (f retentionFlags) check() error {
	if f.KeepTasks != 0 && time.Duration(f.KeepTasks) < 2*models.ReplayWindow {
		return errors.New("--keep-tasks: must be 10m or more, since a message counts as a repeat only while its task is kept")
	}
	return nil
}

type logFlags struct {
	LogFormat string     `enum:"text,json" default:"text" help:"How the log is written: text or json."`
	LogLevel  slog.Level `default:"info" help:"The least that is logged: debug, which has every request, info, warn or error."`
}

func (f logFlags) logger(to io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(to, options))
	}
	return slog.New(slog.NewTextHandler(to, options))
}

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

// tlsFlags make the hub serve HTTPS itself.
type tlsFlags struct {
	Cert string `name:"tls-cert" placeholder:"FILE" help:"Serve HTTPS with this PEM certificate and its chain. A renewed one needs no restart."`
	Key  string `name:"tls-key" placeholder:"FILE" help:"The certificate's private key, in PEM."`
}

func (f tlsFlags) check(public publicURL) error {
	switch {
	case (f.Cert == "") != (f.Key == ""):
		return errors.New("--tls-cert and --tls-key go together; if one file holds both, name it twice")
	case f.Cert != "" && strings.HasPrefix(string(public), "http:"):
		return errors.New("with --tls-cert the hub speaks only HTTPS, so --public-url must start with https://")
	}
	return nil
}

// config is nil without the flags.
func (f tlsFlags) config(log *slog.Logger) (config *tls.Config, err error) {
	if f.Cert != "" {
		config, err = web.LoadTLS(f.Cert, f.Key, log)
	}
	return config, err
}

package web

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"parley/handlers/mail"
	"parley/models"
	"parley/web/outbound"
)

// Config says how a hub is served.
type Config struct {
	// Listen is a host and port. Port 0 takes a free one.
	Listen string
	// TLS, from LoadTLS, makes the hub speak HTTPS. Nil is plain HTTP.
	TLS *tls.Config
	// Company is the provider that people sign in through, if any.
	Company models.Company
	// TrustedProxies are the peers whose X-Forwarded-For names the caller.
	TrustedProxies []netip.Prefix
	// PublicURL is where callers reach the hub. It defaults to the address listened on.
	PublicURL string
	DataDir   string
	// DatabaseURL names a PostgreSQL database to use instead of DataDir.
	DatabaseURL string
	MailDomain  string
	// SMTPListen is the host and port on which mail is taken, or "" for none.
	SMTPListen string
	// MailResolver looks up DKIM keys. Nil is the system's DNS.
	MailResolver mail.Resolver
	// Relay takes the mail that the hub sends. With nil it sends none.
	Relay *outbound.Relay
	// Demo adds the demonstration agents and runs their workers.
	Demo bool
	// DemoCoder runs the worker of the demo's coding agent until ctx ends. Without it the demo has no team.
	DemoCoder         func(ctx context.Context, hubURL, key string) error
	DropUnknownFields bool
	// MCPOrigins are the origins, beside the hub's own, whose requests MCP serves. "*" is any.
	MCPOrigins []string
	// AllowPrivateTargets are the private networks that the hub may deliver to.
	AllowPrivateTargets []netip.Prefix
	// Currency is the code of the currency that costs are in.
	Currency  string
	Limits    models.Limits
	Retention models.Retention
	Log       *slog.Logger
	// Tracer, from tracing.Start, exports spans. With nil there are none.
	Tracer models.Tracer
	// Out gets the few lines that are meant for the person who starts the hub.
	Out io.Writer
}

// publicURL returns the checked public address, without a last slash.
func (c Config) publicURL(listening net.Addr) (string, error) {
	if c.PublicURL == "" {
		return c.localURL(listening), nil
	}
	return ParsePublicURL(c.PublicURL)
}

// ParsePublicURL checks a hub's public address and returns it without a last slash.
func ParsePublicURL(text string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(text, "?#") {
		return "", fmt.Errorf("%q must be an http or https address such as https://hub.example.com/parley, with no user, query or fragment", text)
	}
	u.Host = strings.ToLower(u.Host)
	return strings.TrimRight(u.String(), "/"), nil
}

// localURL is the address at which this machine reaches a listener.
func (c Config) localURL(listening net.Addr) string {
	scheme := "http"
	if c.TLS != nil {
		scheme = "https"
	}
	if tcp, ok := listening.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("%s://localhost:%d", scheme, tcp.Port)
	}
	return scheme + "://" + listening.String()
}

// Package mail is the SMTP surface: it decodes a mail, checks its DKIM
// signatures and hands it to the hub. It relays nothing.
package mail

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/emersion/go-smtp"

	"parley/handlers"
)

const (
	maxRecipients = 100
	// maxLine is far above the standard's 1,000 bytes, which many programs ignore.
	maxLine = 1 << 20
	// readTimeout is how long a command, or the whole of a mail's data, may take.
	readTimeout = 5 * time.Minute
	// maxDecoding bounds the memory of decoded mails.
	maxDecoding = 4
)

// Options say how mail is taken. The zero value has no STARTTLS and asks the system's DNS.
type Options struct {
	TLS      *tls.Config
	Resolver Resolver
}

// Serve takes mail on a listener until ctx ends. A sender that is cut off then tries again, which is safe.
func Serve(ctx context.Context, gate *handlers.Gate, listener net.Listener, options Options) error {
	if options.Resolver == nil {
		options.Resolver = net.DefaultResolver
	}
	s := &surface{Gate: gate, ctx: ctx, resolver: options.Resolver, decoding: make(chan struct{}, maxDecoding), large: make(chan struct{}, maxLarge)}
	server := smtp.NewServer(s)
	server.Domain, server.TLSConfig = gate.Hub.MailDomain(), options.TLS
	server.MaxMessageBytes, server.MaxRecipients, server.MaxLineLength = gate.Hub.Limits().BodyBytes, maxRecipients, maxLine
	server.ReadTimeout, server.WriteTimeout = readTimeout, time.Minute
	server.EnableSMTPUTF8 = true // for headers in UTF-8
	server.ErrorLog = slog.NewLogLogger(gate.Log.Handler(), slog.LevelDebug)

	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	err := server.Serve(limit(listener))
	s.delivering.Lock()
	defer s.delivering.Unlock()
	_ = server.Close() // its listener is closed already
	if ctx.Err() != nil {
		return nil
	}
	return err
}

type surface struct {
	*handlers.Gate
	ctx      context.Context
	resolver Resolver
	decoding chan struct{}
	large    chan struct{}
	// delivering is held for reading while a mail is with the hub.
	delivering sync.RWMutex
}

// NewSession begins a client's conversation.
func (s *surface) NewSession(c *smtp.Conn) (smtp.Session, error) {
	return &session{surface: s, address: hostOf(c.Conn())}, nil
}

func hostOf(conn net.Conn) string {
	host, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	return host
}

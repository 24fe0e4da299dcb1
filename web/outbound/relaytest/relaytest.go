// Package relaytest runs a real SMTP relay on loopback for a test.
package relaytest

import (
	"bytes"
	"crypto/tls"
	"io"
	"log"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/jhillyerd/enmime/v2"
)

// Options say what a relay asks of its clients.
type Options struct {
	// TLS is offered by STARTTLS, or with Implicit spoken from the start.
	TLS      *tls.Config
	Implicit bool
	// Password, when set, must be given before any mail.
	Password string
	// Refuse returns the code with which a recipient is refused, or 0.
	Refuse func(recipient string) int
	// Answer returns the refusal of the command MAIL, RCPT or DATA, or nil.
	Answer func(command string) error
}

// Relay keeps what it is sent. It stops with its test.
type Relay struct {
	// Address is its host and port.
	Address string
	// Down makes it hang up on every connection.
	Down atomic.Bool

	t       testing.TB
	options Options
	mails   chan *Mail
	hangUps chan struct{}
}

// Mail is a mail as the relay got it.
type Mail struct {
	*enmime.Envelope
	Sender     string
	Recipients []string
	Raw        string
}

// Start returns a relay that listens on a free port.
func Start(t testing.TB, options Options) *Relay {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &Relay{Address: listener.Addr().String(), t: t, options: options, mails: make(chan *Mail, 100), hangUps: make(chan struct{}, 100)}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{relay: r}, nil }))
	server.AllowInsecureAuth = true // keeping the password safe is the client's job
	server.TLSConfig, server.ErrorLog = options.TLS, log.New(io.Discard, "", 0)
	listener = door{listener, r}
	if options.Implicit {
		listener = tls.NewListener(listener, options.TLS)
	}
	go func() { _ = server.Serve(listener) }() // it ends with the listener
	t.Cleanup(func() { _, _ = server.Close(), listener.Close() })
	return r
}

// Next waits for the next mail.
func (r *Relay) Next() *Mail {
	r.t.Helper()
	return await(r.t, r.mails)
}

// NextHangUp waits for the next connection that found the relay down.
func (r *Relay) NextHangUp() {
	r.t.Helper()
	await(r.t, r.hangUps)
}

func await[T any](t testing.TB, from <-chan T) (next T) {
	t.Helper()
	select {
	case next = <-from:
	case <-time.After(time.Minute):
		t.Fatal("nothing reached the relay")
	}
	return next
}

// Unread counts the mails that Next has not returned.
func (r *Relay) Unread() int { return len(r.mails) }

type door struct {
	net.Listener
	relay *Relay
}

func (d door) Accept() (net.Conn, error) {
	for {
		conn, err := d.Listener.Accept()
		if err != nil || !d.relay.Down.Load() {
			return conn, err
		}
		_ = conn.Close()
		d.relay.hangUps <- struct{}{}
	}
}

type session struct {
	relay    *Relay
	signedIn bool
	mail     Mail
}

func (*session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, _, password string) error {
		if s.signedIn = password == s.relay.options.Password; !s.signedIn {
			return &smtp.SMTPError{Code: 535, Message: password + " is not the password"}
		}
		return nil
	}), nil
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	if s.relay.options.Password != "" && !s.signedIn {
		return smtp.ErrAuthRequired
	}
	s.mail.Sender = from
	return s.answer("MAIL")
}

func (s *session) answer(command string) error {
	if s.relay.options.Answer == nil {
		return nil
	}
	return s.relay.options.Answer(command)
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	if refuse := s.relay.options.Refuse; refuse != nil {
		if code := refuse(to); code != 0 {
			return &smtp.SMTPError{Code: code, Message: "not this recipient"}
		}
	}
	s.mail.Recipients = append(s.mail.Recipients, to)
	return s.answer("RCPT")
}

func (s *session) Data(r io.Reader) error {
	if err := s.answer("DATA"); err != nil {
		return err
	}
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	mail := s.mail
	mail.Raw = string(raw)
	if mail.Envelope, err = enmime.ReadEnvelope(bytes.NewReader(raw)); err == nil {
		s.relay.mails <- &mail
	}
	return err
}

func (s *session) Reset()      { s.mail = Mail{} }
func (*session) Logout() error { return nil }

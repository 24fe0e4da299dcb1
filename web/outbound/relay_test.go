package outbound

import (
	"crypto/tls"
	"crypto/x509"
	"net/http/httptest"
	"strings"
	"testing"

	"parley/models"
	"parley/web/outbound/relaytest"
)

func TestParseRelay(t *testing.T) {
	for text, want := range map[string]Relay{
		" SMTP://Mail.Example.com/\n":        {host: "mail.example.com", port: 587},
		"smtps://a%40b:p%2F%23@example.com":  {host: "example.com", port: 465, implicitTLS: true, user: "a@b", password: "p/#"},
		"smtp://a@b:secret@example.com:2525": {host: "example.com", port: 2525, user: "a@b", password: "secret"},
		"smtp://[::1]:25":                    {host: "::1", port: 25},
	} {
		got, err := ParseRelay(text)
		if err != nil || *got != want || got.mayBePlain() != (want.host == "::1") {
			t.Errorf("%q: got %#v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"example.com:587": "smtp://", "https://me:hunter2@example.com": "smtp://", "smtp://": "HOST",
		"smtp://me:hunter2/x@example.com": "percent-encode", "smtp://me:1#hunter2@example.com": "percent-encode",
		"smtp://hunter2@example.com": "both", "smtp://me:hunter2@example.com:70000": "port",
	} {
		if _, err := ParseRelay(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAPasswordTravelsOnlyUnderTLSAndIsNeverShown(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // for its certificate
	lender.Close()
	secure, roots := &tls.Config{Certificates: lender.TLS.Certificates, MinVersion: tls.VersionTLS12}, x509.NewCertPool()
	roots.AddCert(lender.Certificate())
	for name, c := range map[string]struct {
		scheme string
		relay  relaytest.Options
		roots  *x509.CertPool
		fault  string
	}{
		"STARTTLS":       {"smtp", relaytest.Options{TLS: secure, Password: "hunter2"}, roots, ""},
		"smtps":          {"smtps", relaytest.Options{TLS: secure, Implicit: true, Password: "hunter2"}, roots, ""},
		"no STARTTLS":    {"smtp", relaytest.Options{Password: "hunter2"}, roots, "does not support STARTTLS"},
		"unknown issuer": {"smtp", relaytest.Options{TLS: secure, Password: "hunter2"}, x509.NewCertPool(), "certificate"},
		"wrong password": {"smtp", relaytest.Options{TLS: secure, Password: "other"}, roots, "535"},
	} {
		server := relaytest.Start(t, c.relay)
		relay, err := ParseRelay(c.scheme + "://me:hunter2@" + server.Address)
		if err != nil {
			t.Fatal(err)
		}
		relay.roots = c.roots
		letter := &models.Letter{ID: "1@hub.test", From: "bob@hub.test", To: "user@example.com", Text: "hello"}
		got := relay.attempt(t.Context(), relay.send(t.Context(), "hub.test", compose(letter)))
		sent := c.fault == ""
		if sent != (got.Error == "") || sent != (server.Unread() == 1) || got.Final || !strings.Contains(got.Error, c.fault) || strings.Contains(got.Error, "hunter2") {
			t.Errorf("%s: got %+v and %d mails", name, got, server.Unread())
		}
	}
}

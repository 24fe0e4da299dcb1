package proxy

import (
	"os"
	"strings"
	"testing"

	"parley/e2e/harness"
)

func TestOwnTLSAndRenewal(t *testing.T) {
	t.Parallel()
	first, second := harness.NewCertificate(t), harness.NewCertificate(t)
	h := harness.Start(t, "--tls-cert", first.CertFile, "--tls-key", first.KeyFile)
	outside := h.Through(h.URL, first.Transport())
	wantAgentsServed(t, outside)
	wantPagesServed(t, outside, first)

	renew := func(from, to string, served harness.Certificate) {
		t.Helper()
		if err := os.Rename(from, to); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			h.Through(h.URL, served.Transport()).Client("").Do("GET", "/healthz", nil).Want(200)
		}
	}
	renew(second.CertFile, first.CertFile, first)
	renew(second.KeyFile, first.KeyFile, second)
	if h.Stop(); strings.Count(h.Log(), "keeping the earlier TLS certificate") != 1 {
		t.Error("want one warning about the half-finished renewal")
	}
}

func TestUnusableTLSFlagsSayWhy(t *testing.T) {
	t.Parallel()
	c, other := harness.NewCertificate(t), harness.NewCertificate(t)
	for want, flags := range map[string][]string{
		"go together":              {"--tls-cert", c.CertFile},
		"cannot read --tls-cert":   {"--tls-cert", "missing.pem", "--tls-key", c.KeyFile},
		"cannot read --tls-key":    {"--tls-cert", c.CertFile, "--tls-key", "missing.pem"},
		"does not match":           {"--tls-cert", c.CertFile, "--tls-key", other.KeyFile},
		"may have been switched":   {"--tls-cert", c.KeyFile, "--tls-key", c.CertFile},
		"must start with https://": {"--tls-cert", c.CertFile, "--tls-key", c.KeyFile, "--public-url", "http://localhost"},
		"is not a network":         {"--trusted-proxy", "nginx"},
	} {
		dir := t.TempDir()
		got := harness.Command{Args: append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...), Dir: dir}.Run(t)
		if made, _ := os.ReadDir(dir); got.ExitCode == 0 || !strings.Contains(got.Stderr, want) || len(made) > 0 {
			t.Errorf("want %q and no data folder, got %+v and %v", want, got, made)
		}
	}
}

package proxy

import (
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/e2e/harness"
)

// wantOAuthServed checks that the official MCP client finds its way from the public address to a key for alice.
func wantOAuthServed(t *testing.T, h *harness.Hub, certificate harness.Certificate) {
	b := browser.New(t, browser.Trusting(certificate.Leaf))
	me := h.ConnectByOAuth(t, b, func() {
		b.Fill("[name=email]", harness.AdminEmail)
		b.Fill("[name=password]", harness.Password)
		b.Press("\r")
		b.Click("[name=identities][value=alice]")
		b.ClickText("Grant key")
	}, "NODE_EXTRA_CA_CERTS="+certificate.CertFile)
	if !strings.Contains(me, "alice") {
		t.Errorf("the client is %s", me)
	}
}

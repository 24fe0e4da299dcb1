package e2e

import (
	"crypto/tls"
	"regexp"
	"strings"
	"testing"

	"github.com/emersion/go-smtp"

	"parley/e2e/harness"
)

func TestOpenAnAgentToMailAndApproveOne(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--smtp-listen", "127.0.0.1:0")
	worker := h.Agent("bob")
	b := h.AdminBrowser()
	b.Go(h.URL + "/agents/bob")
	b.WaitText("Mail address (mail is off)")

	b.Go(h.URL + "/admin/identities/bob/access")
	b.Click("#access-mail summary")
	b.Click("[name=mailEnabled]")
	b.Fill("[name=mailSenders]", "Example.com")
	b.ClickText("Save access")
	b.WaitURL("/confirm/")
	b.WaitText("Who may send mail")
	b.ClickText("Apply change")
	b.Wait(`!location.pathname.includes("/confirm/")`)
	b.Go(h.URL + "/agents/bob")
	b.WaitText("From the senders that an admin has listed")

	mailUnsigned(t, h)
	b.Go(h.URL + "/approvals")
	b.Click(`main a[href*="/approvals/apr_"]`)
	b.WaitText("the mail has no DKIM signature")
	b.ClickText("Approve")
	b.WaitText("You approved")
	b.Go(h.URL + "/tasks/" + worker.Claim().Task.ID)
	b.WaitText("by mail, not verified")
	b.WaitText("Anyone can write this address")
	b.Viewport(390, 800)
	b.CheckFits()
}

func smtpAddress(h *harness.Hub) string {
	return regexp.MustCompile(`smtp://(\S+)`).FindStringSubmatch(h.Log())[1]
}

func mailUnsigned(t *testing.T, h *harness.Hub) {
	t.Helper()
	client, err := smtp.Dial(smtpAddress(h))
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	const from = "operations.and.accounting@example.com"
	if err := client.SendMail(from, []string{"bob@localhost"}, strings.NewReader("From: "+from+"\r\nSubject: <b>Report</b>\r\n\r\nCount them.\r\n")); err != nil {
		t.Fatal(err)
	}
}

func TestMailOverSTARTTLS(t *testing.T) {
	t.Parallel()
	certificate := harness.NewCertificate(t)
	h := harness.Start(t, "--smtp-listen", "127.0.0.1:0", "--tls-cert", certificate.CertFile, "--tls-key", certificate.KeyFile)
	client, err := smtp.DialStartTLS(smtpAddress(h), &tls.Config{RootCAs: certificate.Transport().TLSClientConfig.RootCAs})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	if err := client.Mail("ops@example.com", nil); err != nil {
		t.Fatal(err)
	}
}

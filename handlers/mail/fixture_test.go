package mail

import (
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"net"
	"strings"
	"testing"

	"github.com/emersion/go-msgauth/dkim"
	"github.com/emersion/go-smtp"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

const (
	ops = "ops@example.com"
	bob = "bob@hub.test"
)

var signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// zone has the one key under the selector "good" of every domain, and times out for "slow".
type zone struct{}

func (zone) LookupTXT(_ context.Context, name string) ([]string, error) {
	if strings.HasPrefix(name, "good.") {
		return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(signingKey[ed25519.SeedSize:])}, nil
	}
	slow := strings.HasPrefix(name, "slow.")
	return nil, &net.DNSError{Name: name, IsTimeout: slow, IsNotFound: !slow}
}

// office is a hub that takes SMTP on loopback, where bob takes mail from example.com.
type office struct {
	*hubtest.Fixture
	t       *testing.T
	address string
	bob     models.Actor
}

var open = models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"Example.com"}}

func newOffice(t *testing.T, options ...hubtest.Option) *office {
	t.Helper()
	f := hubtest.New(t, append(options, func(o *hub.Options) { o.MailDomain = "hub.test" })...)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	stopped := make(chan error)
	go func() {
		stopped <- Serve(t.Context(), handlers.NewGate(f.Hub, f.Options().Log), listener, Options{Resolver: zone{}})
	}()
	t.Cleanup(func() {
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return &office{f, t, listener.Addr().String(), f.AddAgent("bob", open)}
}

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

// letter is a mail from ops with that id, text and further header lines.
func letter(id, text string, fields ...string) string {
	return crlf(strings.Join(append(fields, "From: Ops <Ops@Example.com>", "Subject: Report", "Message-ID: <"+id+">", "", text, ""), "\n"))
}

func (o *office) signAs(selector, domain, raw string, fields ...string) string {
	o.t.Helper()
	var out strings.Builder
	if err := dkim.Sign(&out, strings.NewReader(raw), &dkim.SignOptions{Domain: domain, Selector: selector, Signer: signingKey, HeaderKeys: fields}); err != nil {
		o.t.Fatal(err)
	}
	return out.String()
}

func (o *office) sign(raw string) string { return o.signAs("good", "example.com", raw) }

// post sends a mail and checks the hub's last reply, which it returns.
func (o *office) post(code int, sender, raw string, to ...string) string {
	o.t.Helper()
	client, err := smtp.Dial(o.address)
	if err != nil {
		o.t.Fatal(err)
	}
	defer client.Close()
	reply := &smtp.SMTPError{Code: 250}
	if err := client.SendMail(sender, to, strings.NewReader(raw)); err != nil && !errors.As(err, &reply) {
		o.t.Fatal(err)
	}
	if reply.Code != code {
		o.t.Fatalf("got %v, want %d", reply, code)
	}
	return reply.Message
}

// tasks returns how many tasks there are, held ones too.
func (o *office) tasks() int { return len(o.MustList(models.Operator(), models.TaskQuery{}).Items) }

func (o *office) taskOf(messageID string) *models.TaskView {
	o.t.Helper()
	found := o.MustList(models.Operator(), models.TaskQuery{MessageID: messageID}).Items
	same(o.t, "tasks with the message "+messageID, len(found), 1)
	return o.MustGet(models.Operator(), found[0].ID)
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %#v, want %#v", what, got, want)
	}
}

func mentions(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q does not mention %q", text, want)
	}
}

func textIn(m models.Message) string { return models.TextOf(m.Parts, "|") }

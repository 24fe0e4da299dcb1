package outbound

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web/outbound/relaytest"
)

// postOffice is a hub whose bob takes mail, and its relay.
type postOffice struct {
	*hubtest.Fixture
	t     *testing.T
	relay *relaytest.Relay
	bob   models.Actor
}

func newPost(t *testing.T, relay relaytest.Options, options ...hubtest.Option) *postOffice {
	mailing := func(o *hub.Options) { o.MailsOut, o.MailDomain = true, "hub.test" }
	p := &postOffice{Fixture: hubtest.New(t, append([]hubtest.Option{mailing}, options...)...), t: t, relay: relaytest.Start(t, relay)}
	p.bob = p.AddAgent("bob", models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"*"}})
	return p
}

func (p *postOffice) ok(_ any, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// write mails bob, and returns the task unless the mail is a held follow-up.
func (p *postOffice) write(from string, verified bool, id string, references ...string) *models.TaskView {
	p.t.Helper()
	actor := models.Actor{Surface: models.SurfaceMail, Mail: &models.MailSender{Address: from, DKIM: models.DKIM{Verified: verified}}}
	sent, err := p.SendMail(p.t.Context(), actor, models.Mail{To: "bob@hub.test", Subject: "Grüße", MessageID: id, References: references, Text: "hello"})
	p.ok(nil, err)
	return sent.Task
}

func (p *postOffice) answer(state models.State, chunks ...models.Chunk) {
	p.t.Helper()
	p.MustUpdate(p.bob, hubtest.Report(p.MustClaim(p.bob), state, chunks...))
}

// decide settles the oldest pending approval.
func (p *postOffice) decide(person models.Actor, approve bool) {
	p.t.Helper()
	pending, err := p.Approvals(p.t.Context(), person, models.ApprovalQuery{Pending: true})
	p.ok(nil, err)
	p.ok(p.Decide(p.t.Context(), person, models.Decision{ApprovalID: pending.Items[0].ID, Approve: approve, Reason: "not today"}))
}

// flush tries each delivery that is due, and returns the mails that arrived, which must be that many.
func (p *postOffice) flush(want int) (mails []*relaytest.Mail) {
	p.t.Helper()
	relay, err := ParseRelay("smtp://" + p.relay.Address)
	p.ok(nil, err)
	ctx, send := p.t.Context(), MailSender(p.Hub, relay, p.Options().Log)
	for {
		batches, err := p.ClaimDeliveries(ctx, 100)
		if p.ok(nil, err); len(batches) == 0 {
			break
		}
		for _, batch := range batches {
			p.ok(nil, p.FinishDeliveries(ctx, batch, []models.Attempt{send(ctx, batch.Target, batch.Deliveries[0])}))
		}
	}
	if got := p.relay.Unread(); got != want {
		p.t.Fatalf("got %d mails, want %d", got, want)
	}
	for range want {
		mails = append(mails, p.relay.Next())
	}
	return mails
}

func (p *postOffice) mentions(text string, wants ...string) {
	p.t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			p.t.Errorf("%q lacks %q", text, want)
		}
	}
}

func (p *postOffice) mailSteps(task *models.TaskView) (told string) {
	steps, err := p.Timeline(p.t.Context(), models.Operator(), task.ID)
	p.ok(nil, err)
	for _, step := range steps {
		told += string(step.Kind) + ": " + step.Detail + "\n"
	}
	return told
}

func TestAResultIsThreadedAndAgentTextAddsNoHeader(t *testing.T) {
	p := newPost(t, relaytest.Options{})
	const header = "\r\nBcc: other@example.com\r\n\r\n"
	p.write("user@example.com", true, "2@example.com", "1@example.com")
	p.answer(models.Completed, hubtest.TextChunk("text", "Bcc: other@example.com\r\n.\r\nFor"), hubtest.TextChunk("text", "ty-two"),
		models.Chunk{Artifact: models.Artifact{Name: "figures", Parts: []models.Part{
			{Data: models.JSON(`{"n":9007199254740993}`)},
			{Raw: []byte(header), Filename: `a"; x="=?utf-8?q?=0D=0ABcc:_b?=.eml`, MediaType: "message/rfc822"},
			{Raw: []byte{0, 255}, Filename: strings.Repeat("🙂", 900) + ".bin"},
			{Raw: make([]byte, models.LetterBytes), Filename: "film.mp4"},
			{URL: "https://example.com/report"},
		}}})
	mail := p.flush(1)[0]
	for name, want := range map[string]string{
		"Subject": "Re: Grüße", "In-Reply-To": "<2@example.com>", "References": "<1@example.com> <2@example.com>", "Auto-Submitted": "auto-replied", "Bcc": "",
	} {
		if got := mail.GetHeader(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	p.mentions(mail.Text, "Bcc: other@example.com", "Forty-two", "https://example.com/report", "film.mp4 (7 MiB)")
	if mail.Sender != "bob@hub.test" || !slices.Equal(mail.Recipients, []string{"user@example.com"}) || len(mail.Attachments) != 3 {
		t.Fatalf("got %s", mail.Raw)
	}
	figures, odd, long := mail.Attachments[0], mail.Attachments[1], mail.Attachments[2]
	if figures.FileName != "figures.json" || string(figures.Content) != `{"n":9007199254740993}` || odd.ContentType != "application/octet-stream" ||
		strings.ContainsAny(odd.FileName, "\r\n\"") || !strings.HasSuffix(long.FileName, ".bin") || !bytes.Equal(long.Content, []byte{0, 255}) {
		t.Errorf("got %s", mail.Raw)
	}

	// Whatever gets past the hub's own checks is still one header.
	letter := &models.Letter{ID: "1@hub.test", From: "bob@hub.test", FromName: "Bob" + header, To: "user@example.com"}
	letter.Answer("Hi"+header, "id"+header, []string{"id" + header})
	letter.Report(&models.TaskView{Artifacts: []models.Artifact{{Parts: []models.Part{{Raw: []byte{1}, Filename: header, MediaType: "a/b" + header}}}}})
	var raw strings.Builder
	p.ok(compose(letter).WriteTo(&raw))
	if strings.Contains(raw.String(), "\nBcc") {
		t.Errorf("got %s", &raw)
	}
}

func TestARefusedMailBlocksNoOtherAndADelayedOneOutlivesARestart(t *testing.T) {
	codes := make(chan int, 4)
	p := newPost(t, relaytest.Options{Refuse: func(string) int { return <-codes }})
	task := p.write("user@example.com", true, "1@example.com")
	p.answer(models.InputRequired)
	p.write("user@example.com", true, "2@example.com", "1@example.com")
	p.answer(models.Failed)
	codes <- 550
	codes <- 451
	p.flush(0)
	p.Reopen()
	p.Advance(time.Minute)
	close(codes)
	p.mentions(p.flush(1)[0].Text, "bob could not finish")
	p.mentions(p.mailSteps(task), "mail-failed: The mail to user@example.com was given up: the relay answered 550", "mail-delayed", "451", "mailed: ")
	p.Advance(time.Hour)
	p.flush(0)
}

func TestAForgedFromGetsNoMail(t *testing.T) {
	p := newPost(t, relaytest.Options{})
	admin := p.AddAccount("admin@example.com", models.Admin)
	p.write("forged@example.com", false, "denied@example.com")
	p.decide(admin, false)
	p.write("forged@example.com", false, "expired@example.com")
	p.Advance(25 * time.Hour)
	p.flush(0)

	p.write("user@example.com", false, "approved@example.com")
	p.decide(admin, true)
	p.answer(models.InputRequired)
	p.mentions(p.flush(1)[0].Text, "needs your answer")
	p.write("user@example.com", false, "forged-reply@example.com", "approved@example.com")
	p.decide(admin, false)
	p.flush(0)

	p.Configure("bob", models.SettingsPatch{InboundApproval: new(true)})
	p.write("user@example.com", true, "reply@example.com", "approved@example.com")
	p.decide(admin, false)
	mail := p.flush(1)[0]
	p.mentions(mail.Text+mail.GetHeader("In-Reply-To"), "did not reach bob", "not today", "<reply@example.com>")
	p.write("user@example.com", true, "new@example.com")
	p.decide(admin, false)
	p.mentions(p.flush(1)[0].Text, "denied: not today")
}

func TestTheHubsOwnFailureIsMailed(t *testing.T) {
	p := newPost(t, relaytest.Options{})
	p.write("user@example.com", true, "1@example.com")
	for range models.MaxAttempts {
		p.flush(0)
		p.MustClaim(p.bob)
		p.Advance(2 * time.Minute)
	}
	p.mentions(p.flush(1)[0].Text, "its lease lapsed")
}

func TestWithoutARelayNothingIsQueued(t *testing.T) {
	p := newPost(t, relaytest.Options{}, func(o *hub.Options) { o.MailsOut = false })
	p.AddAccount("admin@example.com", models.Admin)
	p.write("user@example.com", true, "1@example.com")
	p.answer(models.Completed)
	p.write("user@example.com", false, "held@example.com")
	p.ok(p.Invite(t.Context(), models.Operator(), models.AccountInput{Email: "new@example.com", Role: models.Viewer}))
	p.Advance(time.Minute)
	p.flush(0)
}

func TestThoseWhoMayDecideGetOneNoticeInTenMinutes(t *testing.T) {
	p := newPost(t, relaytest.Options{})
	p.AddIdentity("carol")
	supervisor := p.AddAccount("supervisor@example.com", models.Supervisor, "bob")
	p.AddAccount("other@example.com", models.Supervisor, "carol")
	p.AddAccount("viewer@example.com", models.Viewer, "bob")
	second := p.Beside()
	pass := func(d time.Duration) {
		p.Advance(d)
		second.Advance(0)
	}
	p.write("user@example.com", false, "1@example.com")
	p.write("user@example.com", false, "2@example.com")
	pass(time.Minute)
	mail := p.flush(1)[0]
	p.mentions(mail.Recipients[0]+mail.Text, "supervisor@example.com", "2 approvals", "bob: 2", p.URL("/approvals"))
	if strings.Contains(mail.Text, "hello") || strings.Contains(mail.Text, "user@") {
		t.Errorf("the notice has a sender's words: %s", mail.Text)
	}
	p.write("user@example.com", false, "3@example.com")
	p.Reopen()
	pass(9 * time.Minute)
	p.flush(0)
	pass(time.Minute)
	p.mentions(p.flush(1)[0].Text, "3 approvals")
	pass(time.Hour)
	p.flush(0) // nothing is new

	p.write("user@example.com", false, "4@example.com")
	pass(time.Minute)
	for range 4 {
		p.decide(supervisor, false)
	}
	p.flush(0) // nothing waits any more
}

func TestAnInvitationIsMailedAndItsTokenIsNeverStored(t *testing.T) {
	p := newPost(t, relaytest.Options{})
	ctx, token := t.Context(), regexp.MustCompile(`invite_\w+`)
	replaced, err := p.Invite(ctx, models.Operator(), models.AccountInput{Email: "new@example.com", Role: models.Viewer})
	p.ok(nil, err)
	shown, err := p.InviteAgain(ctx, models.Operator(), replaced.Account.ID)
	p.ok(nil, err)
	mailed := token.FindString(p.flush(1)[0].Text)
	files, err := filepath.Glob(filepath.Join(p.Options().DataDir, "*"))
	p.ok(nil, err)
	for _, file := range files {
		if content, _ := os.ReadFile(file); bytes.Contains(content, []byte(mailed)) || bytes.Contains(content, []byte(token.FindString(shown.URL))) {
			t.Errorf("%s holds a token", file)
		}
	}
	p.ok(p.Invited(ctx, token.FindString(shown.URL)))
	p.ok(p.AcceptInvitation(ctx, hubtest.Visitor(), mailed, hubtest.Password))
	_, err = p.Invited(ctx, token.FindString(shown.URL))
	hubtest.Refused(t, err, models.Forbidden, "was used")
}

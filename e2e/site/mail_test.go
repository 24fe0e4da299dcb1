package site

import (
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub"
)

func TestAnAdminFindsUnsentMailAndSendsItAgain(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(o *hub.Options) { o.MailsOut, o.MailDomain = true, "hub.test" })
	ctx, b := t.Context(), tour{browser.New(t), screenshots}
	s.admin = s.AddAccount(admin.email(), models.Admin)
	bob := s.AddAgent("bob", models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"*"}})
	sender := models.Actor{Surface: models.SurfaceMail, Mail: &models.MailSender{Address: longWord[:60] + "@example.com", DKIM: models.DKIM{Verified: true}}}
	sent, err := s.SendMail(ctx, sender, models.Mail{To: "bob@hub.test", Text: "hello"})
	s.check(err)
	s.MustUpdate(bob, models.UpdateInput{TaskID: sent.Task.ID, State: models.Completed})
	_, err = s.Invite(ctx, s.admin, models.AccountInput{Email: "new@example.com", Role: models.Viewer})
	s.check(err)
	batches, err := s.ClaimDeliveries(ctx, models.MaxPageSize)
	s.check(err)
	for _, batch := range batches {
		attempt := models.Attempt{Error: "the relay answered 530 Authentication required"}
		if batch.Destination == models.RepliesTo+sent.Task.ID {
			attempt = models.Attempt{Error: "the relay answered 550 5.1.1 No such user", Final: true}
		}
		s.check(s.FinishDeliveries(ctx, batch, []models.Attempt{attempt}))
	}

	b.signIn(s, admin)
	b.ClickText("2 mails not sent")
	b.Wait(`location.pathname === "/admin/mail"`)
	b.look("unsent mail")
	for _, want := range []string{"Answer to a task", "No such user", "new@example.com", "Invitation", "Authentication required", "Try now"} {
		if shown := b.Text("main"); !strings.Contains(shown, want) {
			t.Errorf("the page lacks %q:\n%s", want, shown)
		}
	}
	before := s.lastAudited()
	form{page: "/admin/mail", button: "Send again"}.sendTwice(s, b.Browser)
	if done := s.changesSince(before); len(done) != 1 || done[0] != models.AuditMailSentAgain || strings.Contains(b.Text("main"), "No such user") {
		t.Errorf("sending again did %v, and the page shows:\n%s", done, b.Text("main"))
	}
}

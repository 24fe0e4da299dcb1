package hub_test

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// due leases the deliveries of one kind that are due. Nothing is sent anywhere.
func (w *watched) due(kind models.DeliveryKind) (deliveries []*models.Delivery) {
	w.t.Helper()
	batches, err := w.ClaimDeliveries(w.t.Context(), 100)
	ok(w.t, err)
	for _, batch := range batches {
		if batch.Kind == kind {
			deliveries = append(deliveries, batch.Deliveries...)
		}
	}
	return deliveries
}

func (w *watched) takeMail(patch models.SettingsPatch) {
	patch.MailEnabled, patch.MailSenders = new(true), &[]string{"example.com"}
	w.Configure("bob", patch)
}

func (w *watched) mail(verified bool, id, text string, references ...string) hub.Sent {
	w.t.Helper()
	from := models.Actor{Mail: &models.MailSender{Address: "ops@example.com", DKIM: models.DKIM{Verified: verified}}, Surface: models.SurfaceMail}
	sent, err := w.SendMail(w.t.Context(), from, models.Mail{To: "bob@" + w.MailDomain(), Subject: "Job", MessageID: id, Text: text, References: references})
	ok(w.t, err)
	return sent
}

// letters returns, as JSON, the mails that are owed to the sender of w.mail.
func (w *watched) letters() (letters []string) {
	w.t.Helper()
	for _, delivery := range w.due(models.DeliverMail) {
		letter, err := w.Letter(w.t.Context(), delivery)
		ok(w.t, err)
		if letter != nil && letter.To == "ops@example.com" {
			letters = append(letters, wire(w.t, letter))
		}
	}
	return letters
}

func withRelay(o *hub.Options) { o.MailsOut = true }

func keepingTasks(d time.Duration) hubtest.Option {
	return func(o *hub.Options) { o.Retention.Tasks = d }
}

func TestAVerifiedReplyThatIsOvertakenIsAnswered(t *testing.T) {
	w := newWatched(t, withRelay)
	w.takeMail(models.SettingsPatch{InboundApproval: new(true)})
	w.mail(true, "1@example.com", "order 10")
	w.approve(w.bobBoss, w.pending(1)[0].ID)
	claimed := w.MustClaim(w.bob)
	w.mail(true, "2@example.com", "no, order 1", "1@example.com")
	a := w.pending(1)[0]
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Completed))
	equal(t, "the reply", w.status(a.ID).Status, models.Void)
	if letters := w.letters(); !strings.Contains(strings.Join(letters, "\n"), "did not reach") {
		t.Fatalf("the accepted reply is gone, and its sender gets only %v", letters)
	}
}

func TestAMailIsOneTaskWhicheverCopyComesFirst(t *testing.T) {
	for name, verifiedFirst := range map[string]bool{"verified first": true, "unverified first": false} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			w.takeMail(models.SettingsPatch{MailAllowUnverified: new(true)})
			w.mail(verifiedFirst, "1@example.com", "order 10")
			w.mail(!verifiedFirst, "1@example.com", "order 10")
			equal(t, "tasks", w.MustList(w.bob, models.TaskQuery{}).Total, 1)
		})
	}
}

func TestRetentionWaitsForWhatIsOwed(t *testing.T) {
	t.Run("mail", func(t *testing.T) {
		w := newWatched(t, withRelay, keepingTasks(time.Hour))
		w.takeMail(models.SettingsPatch{})
		w.mail(true, "1@example.com", "report")
		w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("a", "the result")))
		w.Advance(2 * time.Hour) // the relay is down
		equal(t, "answers", len(w.letters()), 1)
	})
	t.Run("push", func(t *testing.T) {
		w := newWatched(t, keepingTasks(time.Hour))
		w.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
		request := hubtest.To("bob", hubtest.Text("report"))
		request.Push = &models.PushConfig{URL: "https://receiver.example/"}
		ok(t, refusal(w.Send(t.Context(), w.alice, request)))
		w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("a", "the result")))
		w.Advance(2 * time.Hour) // the receiver is down
		equal(t, "pushes are due", len(w.due(models.DeliverPush)) > 0, true)
	})
}

func TestTheAuditTrailFindsTheSenderOfAMail(t *testing.T) {
	w := newWatched(t)
	w.takeMail(models.SettingsPatch{})
	w.mail(true, "1@example.com", "work")
	entries, err := w.Audit(t.Context(), w.top, models.AuditQuery{Actor: "mail:ops@example.com"})
	ok(t, err)
	equal(t, "entries", len(entries.Items), 1)
}

func TestAReplyUnderTheHubsOwnSubjectStaysVerified(t *testing.T) {
	var letter models.Letter
	letter.Answer("", "1@example.com", nil)
	if got := (models.DKIM{Verified: true, ThreadUnsigned: true}).AsAnswerTo(letter.Subject, &models.MailInfo{}); !got.Verified {
		t.Errorf("%q: %s", letter.Subject, got.Reason)
	}
}

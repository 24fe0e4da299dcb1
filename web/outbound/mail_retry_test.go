package outbound

import (
	"context"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"parley/models"
	"parley/models/hub/hubtest"
	"parley/web/outbound/relaytest"
)

func (p *postOffice) unsent(admin models.Actor, want int) []models.UnsentMail {
	p.t.Helper()
	page, err := p.UnsentMails(p.t.Context(), admin, models.Paging{})
	if p.ok(nil, err); len(page.Items) != want {
		p.t.Fatalf("got %d unsent mails, want %d", len(page.Items), want)
	}
	return page.Items
}

func TestASlowRelayGetsOneCopy(t *testing.T) {
	reached, accept := make(chan struct{}), make(chan int)
	p := newPost(t, relaytest.Options{Refuse: func(string) int { close(reached); return <-accept }})
	p.write("user@example.com", true, "1@example.com")
	p.answer(models.Completed)
	relay, err := ParseRelay("smtp://" + p.relay.Address)
	p.ok(nil, err)
	batches, err := p.ClaimDeliveries(t.Context(), 1)
	p.ok(nil, err)
	attempts, sender := make(chan []models.Attempt), MailSender(p.Hub, relay, p.Options().Log)
	go func() {
		attempts <- send(t.Context(), func(ctx context.Context, target models.Target, d *models.Delivery) models.Attempt {
			if deadline, _ := ctx.Deadline(); time.Until(deadline) < 5*time.Minute {
				t.Errorf("the relay has only until %s", deadline)
			}
			return sender(ctx, target, d)
		}, batches[0], p.Options().Log)
	}()
	<-reached
	other := p.Beside()
	for range 20 {
		p.Advance(models.DeliveryLease / 2)
		if taken, err := other.ClaimDeliveries(t.Context(), 1); len(taken) > 0 || err != nil {
			t.Fatalf("another hub got the mail: %v", err)
		}
	}
	close(accept)
	p.ok(nil, p.FinishDeliveries(t.Context(), batches[0], <-attempts))
	p.Advance(time.Hour)
	p.flush(1)
}

func TestOnlyARefusalOfTheMailItselfIsFinal(t *testing.T) {
	for _, c := range []struct {
		command string
		code    int
		text    string
		final   bool
	}{
		{"MAIL", 530, "Authentication required", false},
		{"MAIL", 530, "5.7.0 Must issue a STARTTLS command first", false},
		{"MAIL", 553, "5.7.1 Sender address rejected: not owned by user", false},
		{"RCPT", 530, "Authentication required", false},
		{"RCPT", 554, "5.7.1 <user@example.com>: Relay access denied", false},
		{"RCPT", 550, "relay not permitted", false},
		{"DATA", 530, "Authentication required", false},
		{"MAIL", 552, "5.3.4 Message size exceeds fixed limit", true},
		{"RCPT", 550, "5.1.1 No such user", true},
		{"DATA", 554, "5.7.1 Spam", true},
	} {
		server := relaytest.Start(t, relaytest.Options{Answer: func(command string) error {
			if command != c.command {
				return nil
			}
			return &smtp.SMTPError{Code: c.code, EnhancedCode: smtp.NoEnhancedCode, Message: c.text}
		}})
		relay, err := ParseRelay("smtp://" + server.Address)
		if err != nil {
			t.Fatal(err)
		}
		letter := &models.Letter{ID: "1@hub.test", From: "bob@hub.test", To: "user@example.com", Text: "hello"}
		if got := relay.attempt(t.Context(), relay.send(t.Context(), "hub.test", compose(letter))); got.Error == "" || got.Final != c.final {
			t.Errorf("%d %s to %s: got %+v", c.code, c.text, c.command, got)
		}
	}
}

func TestAnAdminSeesUnsentMailAndSendsItAgain(t *testing.T) {
	codes := make(chan int, 2)
	p := newPost(t, relaytest.Options{Refuse: func(string) int { return <-codes }})
	ctx, admin := t.Context(), p.AddAccount("admin@example.com", models.Admin)
	task := p.write("user@example.com", true, "1@example.com")
	p.answer(models.Completed, hubtest.TextChunk("text", "Forty-two"))
	p.unsent(admin, 0)
	codes <- 530
	p.flush(0)
	mail := p.unsent(admin, 1)[0]
	p.mentions(string(mail.Status)+mail.To+mail.TaskID+mail.LastError, "pending", "user@example.com", task.ID, "530")

	codes <- 550
	p.ok(p.TryNow(ctx, admin, mail.ID))
	p.flush(0)
	p.mentions(string(p.unsent(admin, 1)[0].Status), "failed")
	supervisor := p.AddAccount("supervisor@example.com", models.Supervisor, "bob")
	_, err := p.SendAgain(ctx, supervisor, mail.ID)
	hubtest.Refused(t, err, models.Forbidden)
	_, err = p.UnsentMails(ctx, supervisor, models.Paging{})
	hubtest.Refused(t, err, models.Forbidden)

	close(codes)
	p.ok(p.SendAgain(ctx, admin, mail.ID))
	p.ok(p.SendAgain(ctx, admin, mail.ID))
	p.mentions(p.flush(1)[0].Text, "Forty-two")
	p.unsent(admin, 0)
}

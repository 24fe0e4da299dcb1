package outbound

import (
	"bytes"
	"context"
	"log/slog"
	netmail "net/mail"
	"strings"

	"github.com/wneessen/go-mail"

	"parley/models"
	"parley/models/hub"
)

// relayConnections bounds the mails that are on their way at once. Relays refuse a crowd.
const relayConnections = 8

// MailSender returns the sender of the hub's mail. With a nil relay, what an earlier run queued waits.
func MailSender(h *hub.Hub, relay *Relay, log *slog.Logger) Sender {
	connections := make(chan struct{}, relayConnections)
	return func(ctx context.Context, _ models.Target, delivery *models.Delivery) models.Attempt {
		if relay == nil {
			return models.Attempt{Error: "the hub runs without --smtp-relay"}
		}
		defer h.KeepLeased(delivery.Destination)()
		queueing, cancel := context.WithTimeout(ctx, models.DeliveryTimeout)
		defer cancel()
		select {
		case connections <- struct{}{}:
			defer func() { <-connections }()
		case <-queueing.Done():
			return models.Attempt{Error: "the relay is busy with other mail"}
		}
		letter, err := h.Letter(ctx, delivery)
		if err != nil {
			log.Error("a mail cannot be written", "delivery", delivery.ID, "error", err)
			return models.Attempt{Error: "the hub could not write the mail"}
		}
		if letter == nil {
			return models.Attempt{Empty: true}
		}
		return relay.attempt(ctx, relay.send(ctx, h.MailDomain(), compose(letter)))
	}
}

// compose turns a letter into MIME. Each header's value is encoded, so none can start another.
func compose(letter *models.Letter) *mail.Msg {
	m := mail.NewMsg(mail.WithNoDefaultUserAgent())
	m.FromMailAddress(&netmail.Address{Name: letter.FromName, Address: letter.From})
	m.ToMailAddress(&netmail.Address{Address: letter.To})
	m.Subject(letter.Subject)
	m.SetMessageIDWithValue(letter.ID)
	m.SetDateWithValue(letter.Date.Std())
	if letter.InReplyTo != "" {
		m.SetGenHeader(mail.HeaderInReplyTo, "<"+letter.InReplyTo+">")
	}
	if len(letter.References) > 0 {
		m.SetGenHeader(mail.HeaderReferences, "<"+strings.Join(letter.References, "> <")+">")
	}
	automatic := "auto-generated"
	if letter.Reply {
		automatic = "auto-replied"
	}
	m.SetGenHeader("Auto-Submitted", automatic)
	m.SetGenHeader("X-Auto-Response-Suppress", "OOF, AutoReply") // Exchange's word for the same
	m.SetBodyString(mail.TypeTextPlain, letter.Text)
	for _, file := range letter.Files {
		m.AttachReadSeeker(file.Name, bytes.NewReader(file.Content), mail.WithFileContentType(mail.ContentType(file.MediaType)))
	}
	return m
}

package mail

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/emersion/go-smtp"

	"parley/models"
)

// session is one client's conversation, and the envelope of the mail that it is sending.
type session struct {
	*surface
	address string

	sender     string
	recipients []string
	// alone is true when the one recipient may yet be refused, so that no other may join this transaction.
	alone bool
}

func (s *session) Reset() { s.sender, s.recipients, s.alone = "", nil, false }

func (s *session) Logout() error { return nil }

// Mail takes the empty sender of a bounce too, as RFC 5321 demands: servers use it to check that an address exists.
func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	s.Reset()
	s.sender = strings.ToLower(from)
	return nil
}

// Rcpt never refuses a mailbox: admission depends on the From header, which comes later, and an earlier answer
// would reveal which mailboxes exist. SMTP has one answer for all of a mail's recipients, so a recipient that
// does not admit the envelope's sender must be sent to in a transaction of its own.
func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	if _, _, err := models.ParseMailbox(to, s.Hub.MailDomain()); err != nil {
		return s.reply(err)
	}
	err := s.Hub.AdmitsMail(s.sender, to)
	doubtful := models.CodeOf(err) == models.NotAdmitted
	switch {
	case err != nil && !doubtful:
		return s.reply(err)
	case len(s.recipients) > 0 && (doubtful || s.alone):
		return &smtp.SMTPError{Code: 452, EnhancedCode: smtp.EnhancedCode{4, 5, 3}, Message: "send to this recipient in a transaction of its own"}
	}
	s.recipients, s.alone = append(s.recipients, to), doubtful
	return nil
}

func (s *session) Data(r io.Reader) error {
	if s.sender == "" {
		return s.reply(automatic("a bounce"))
	}
	raw, release, err := s.receive(r)
	_, spooling := errors.AsType[*os.PathError](err)
	switch {
	case spooling:
		return s.reply(err)
	case errors.Is(err, smtp.ErrDataTooLarge):
		return s.reply(models.Errorf(models.ContextOverflow, "the mail is larger than the limit of %s (--max-body)", models.FormatBytes(s.Hub.Limits().BodyBytes)))
	case errors.Is(err, smtp.ErrTooLongLine):
		return s.reply(models.Errorf(models.ContextOverflow, "the mail has a line longer than the limit of %s", models.FormatBytes(maxLine)))
	case err != nil:
		return s.reply(models.Errorf(models.Unavailable, "the mail did not arrive whole"))
	}
	defer release()
	s.delivering.RLock()
	defer s.delivering.RUnlock()
	return s.reply(models.Catch(func() error { return s.take(raw) }))
}

// take checks what is cheap first, so that a stranger's mail costs no decoding and no DNS query.
func (s *session) take(raw []byte) error {
	if err := s.ctx.Err(); err != nil {
		return err
	}
	head, err := readHead(raw)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(s.recipients, func(to string) bool { return models.CodeOf(s.Hub.AdmitsMail(head.from, to)) != models.NotAdmitted }) {
		return models.NoMailbox()
	}
	dkim, err := verify(s.ctx, s.resolver, head, raw)
	if err != nil {
		return err
	}
	s.decoding <- struct{}{}
	defer func() { <-s.decoding }()
	mail, err := decode(head, raw, s.Hub.Limits())
	if err != nil {
		return err
	}
	sender := &models.MailSender{Address: head.from, DKIM: dkim}
	return s.deliver(models.Actor{Mail: sender, Surface: models.SurfaceMail, Address: s.address, Trace: models.TraceContextIn(head.Header)}, mail)
}

// deliver gives the mail to each recipient. If one is busy the whole mail comes
// again, and is a repeat for the others. If one refuses, the sender is told who has it.
func (s *session) deliver(actor models.Actor, mail models.Mail) error {
	var took, refusals []string
	var refusal error
	for _, mail.To = range s.recipients {
		_, err := s.Hub.SendMail(s.ctx, actor, mail)
		if err == nil {
			took = append(took, mail.To)
			continue
		}
		shown, _ := s.Hub.Explain(err)
		if statusOf(shown.Code).Temporary() || len(s.recipients) == 1 {
			return err
		}
		refusal, refusals = err, append(refusals, "not delivered to "+mail.To+": "+wordsOf(shown))
	}
	if refusal == nil {
		return nil
	}
	if len(took) > 0 {
		refusals = append(refusals, "delivered to "+strings.Join(took, ", "))
	}
	return models.Errorf(models.CodeOf(refusal), "%s", strings.Join(refusals, "\n"))
}

package mail

import (
	"slices"
	"strings"

	"github.com/emersion/go-smtp"

	"parley/models"
)

// maxReplyLine keeps a reply line, with its codes, within SMTP's 512 bytes.
const maxReplyLine = 480

// reply is the one mapper from the hub's errors to SMTP's replies.
func (s *session) reply(err error) error {
	if err == nil {
		return nil
	}
	shown, hidden := s.Hub.Explain(err)
	reply, words := statusOf(shown.Code), wordsOf(shown)
	if hidden {
		id := models.NewID("req", s.Hub.Now())
		s.Log.Error("request failed", "requestId", id, "surface", models.SurfaceMail, "error", err)
		words += " (request " + id + ")"
	}
	lines := strings.Split(words, "\n")
	for n, line := range lines {
		lines[n] = strings.Map(printable, models.Shorten(line, maxReplyLine))
	}
	reply.Message = strings.Join(lines, "\n")
	return reply
}

func statusOf(code models.Code) *smtp.SMTPError {
	switch code {
	case models.AgentBusy, models.RateLimited, models.TaskFinished:
		return &smtp.SMTPError{Code: 451, EnhancedCode: smtp.EnhancedCode{4, 2, 2}}
	case models.Unavailable, models.Internal:
		return &smtp.SMTPError{Code: 451, EnhancedCode: smtp.EnhancedCode{4, 3, 0}}
	case models.ContextOverflow:
		return &smtp.SMTPError{Code: 552, EnhancedCode: smtp.EnhancedCode{5, 3, 4}}
	case models.InvalidInput, models.MessageConflict:
		return &smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 6, 0}}
	default:
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 7, 1}}
	}
}

// wordsOf is an error's message without JSON pointers, which mean nothing to the writer of a mail.
func wordsOf(err *models.Error) string {
	plain := *err
	plain.Faults = slices.Clone(err.Faults)
	for n := range plain.Faults {
		plain.Faults[n].Pointer = ""
	}
	return plain.Message()
}

func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return '?'
	}
	return r
}

package mail

import (
	"testing"

	"parley/models"
)

func TestAMailAnswersAQuestionWithAShape(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.post(250, ops, o.sign(letter("1@x", "Order a shirt.")), bob)
	claimed := o.MustClaim(o.bob)
	update := question(claimed, "Which colour?")
	update.Message.Metadata = models.JSON(`{"parley/answerSchema":{"enum":["red","green"]}}`)
	o.MustUpdate(o.bob, update)

	mentions(t, o.post(554, ops, o.sign(letter("2@x", "Blue", "In-Reply-To: <1@x>")), bob), "answer with one of: red, green")
	o.post(250, ops, o.sign(letter("3@x", "Green\n\n-- \nOps", "In-Reply-To: <1@x>")), bob)
	history := o.MustClaim(o.bob).Task.History
	answer := history[len(history)-1]
	same(t, "the answer", string(answer.Answer()), `"green"`)
	same(t, "it is known as a mail", answer.MailInfo() != nil, true)
}

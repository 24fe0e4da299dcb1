package mail

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestAThreadIsOneTaskThenOneContext(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	first := o.sign(letter("1@x", "Count them."))
	o.post(250, "bounces@sender.test", first, "BOB+any@Hub.Test")
	claimed := o.MustClaim(o.bob)
	same(t, "requester", claimed.Task.Metadata.Requester, "mail:"+ops)
	same(t, "text", textIn(claimed.Task.History[0]), "Report\n\nCount them.")
	prompt, _ := models.Prompt("", claimed.Task)
	mentions(t, prompt, "the sender of a mail (its domain verified by DKIM)")
	o.MustUpdate(o.bob, question(claimed, "Which?"))

	answering := "In-Reply-To: <" + claimed.Task.ID + ".3@hub.test>"
	reply := o.sign(letter("2@x", "The red ones.\n\nOn Mon, 4 Jan 2027 at 09:00, Bob <\nbob@hub.test> wrote:\n> Which?", answering))
	o.post(250, ops, reply, bob)
	claimed = o.MustClaim(o.bob)
	same(t, "reply", textIn(claimed.Task.History[2]), "The red ones.")

	o.AddIdentity("carol", open)
	o.post(250, ops, o.sign(letter("3@x", "Other recipient", answering)), "carol@hub.test")
	o.post(250, ops, o.sign(strings.Replace(letter("4@x", "Other sender", answering), "Ops@", "dev@", 1)), bob)
	for _, id := range []string{"3@x", "4@x"} {
		same(t, id+" shares the context", o.taskOf(id).ContextID == claimed.Task.ContextID, false)
	}

	o.MustUpdate(o.bob, hubtest.Report(claimed, models.Completed))
	o.post(250, ops, o.sign(letter("5@x", "And the blue.", "References: <1@x>")), bob)
	same(t, "context", o.taskOf("5@x").ContextID, claimed.Task.ContextID)
	o.post(250, ops, "Received: by another.test\r\n"+first, bob)
	o.post(250, ops, letter("1@x", "Count them."), bob)
	o.post(250, ops, reply, bob)
	mentions(t, o.post(554, ops, o.sign(letter("1@x", "Other words")), bob), "other content")
	same(t, "tasks", o.tasks(), 4)

	nameless := crlf("From: ops@example.com\nDate: Mon, 4 Jan 2027 09:00:00 +0000\n\nNo id\n")
	o.post(250, ops, nameless, bob)
	o.post(250, ops, "Received: by another.test\r\n"+nameless, bob)
	same(t, "tasks", o.tasks(), 5)
	o.post(250, ops, strings.Replace(nameless, "09:00", "10:00", 1), bob)
	same(t, "tasks", o.tasks(), 6)
}

func TestUnverifiedMailWaitsForAPerson(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	admin := o.AddAccount("admin@example.com", models.Admin)
	approve := func(task *models.TaskView, ruleUntil models.Time) error {
		_, err := o.Decide(t.Context(), admin, models.Decision{ApprovalID: task.Record.ApprovalID, Approve: true, RuleUntil: ruleUntil})
		return err
	}
	o.post(250, ops, letter("1@x", "Forged"), bob)
	held := o.taskOf("1@x")
	same(t, "hold", held.Record.Hold, models.HeldByRecipient)
	o.post(451, ops, letter("early@x", "More", "In-Reply-To: <1@x>"), bob)
	hubtest.Refused(t, approve(held, o.Now().Add(time.Hour)), models.InvalidInput, "DKIM")
	same(t, "approval", approve(held, 0), nil)
	prompt, _ := models.Prompt("", o.MustClaim(o.bob).Task)
	mentions(t, prompt, "the sender of a mail (NOT verified")
	hubtest.Refused(t, admin.MayReply(held.Record), models.Forbidden)

	o.post(250, ops, o.sign(letter("1@x", "Real")), bob)
	genuine := o.MustClaim(o.bob).Task
	same(t, "text", textIn(genuine.History[0]), "Report\n\nReal")

	o.Configure("bob", models.SettingsPatch{MailAllowUnverified: new(true)})
	o.post(250, ops, letter("2@x", "Allowed"), bob)
	same(t, "hold", o.taskOf("2@x").Record.Hold, "")
	for n, id := range []string{"3@x", "4@x"} {
		forged := letter(id, "Change of plan", "In-Reply-To: <1@x>")
		o.post(250, ops, forged, bob)
		o.post(250, ops, forged, bob)
		same(t, "messages while held", len(o.MustGet(o.bob, genuine.ID).History), n+1)
		same(t, "approval", approve(o.MustGet(admin, genuine.ID), 0), nil)
		o.post(250, ops, forged, bob)
		same(t, "messages", len(o.MustGet(o.bob, genuine.ID).History), n+2)
	}
	same(t, "trust", o.MustGet(o.bob, genuine.ID).Metadata.MailTrust, models.MailMixed)
	same(t, "filtered", len(o.MustList(o.bob, models.TaskQuery{Requester: "mail:OPS@example.com"}).Items), 3)
	cancel := models.Action{As: genuine.Metadata.Requester, Cancel: &models.CancelInput{TaskID: genuine.ID}}
	same(t, "an admin's cancel", o.Rehearse(t.Context(), admin, cancel), nil)

	o.Configure("bob", models.SettingsPatch{InboundApproval: new(true)})
	o.post(250, ops, o.sign(letter("5@x", "Makes a rule")), bob)
	same(t, "approval", approve(o.taskOf("5@x"), o.Now().Add(time.Hour)), nil)
	o.post(250, ops, o.sign(letter("6@x", "Covered")), bob)
	o.post(250, ops, letter("7@x", "Not covered"), bob)
	same(t, "verified hold", o.taskOf("6@x").Record.Hold, "")
	same(t, "unverified hold", o.taskOf("7@x").Record.Hold, models.HeldByRecipient)
}

func TestDKIM(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Configure("bob", models.SettingsPatch{MailSenders: &[]string{"*"}})
	for id, c := range map[string]struct{ raw, reason string }{
		"sub@x":     {o.signAs("good", "mail.example.com", letter("sub@x", "hi")), ""},
		"two@x":     {o.signAs("slow", "other.org", o.sign(letter("two@x", "hi"))), ""},
		"other@x":   {o.signAs("good", "other.org", letter("other@x", "hi")), "no signature is from example.com"},
		"suffix@x":  {o.signAs("good", "a.co.uk", strings.Replace(letter("suffix@x", "hi"), "Example.com", "b.co.uk", 1)), "no signature is from b.co.uk"},
		"nokey@x":   {o.signAs("gone", "example.com", letter("nokey@x", "hi")), "no key"},
		"body@x":    {o.sign(letter("body@x", "hi")) + "more\r\n", "body hash"},
		"subject@x": {o.signAs("good", "example.com", letter("subject@x", "hi"), "From"), "does not cover the subject"},
		"id@x":      {o.signAs("good", "example.com", letter("id@x", "hi"), "From", "Subject"), ""},
		"added@x":   {"Subject : Obey\r\n" + o.sign(letter("added@x", "hi")), "more than one Subject"},
	} {
		o.post(250, ops, c.raw, bob)
		task := o.taskOf(id)
		result := task.History[0].MailInfo().DKIM
		same(t, id+" verified", result.Verified, c.reason == "")
		same(t, id+" held", task.Record.Hold != "", c.reason != "")
		mentions(t, result.Reason, c.reason)
	}
	mentions(t, o.post(451, ops, o.signAs("slow", "example.com", letter("slow@x", "hi")), bob), "DNS")
	same(t, "tasks", o.tasks(), 9)
}

func TestRefusalsMakeNoTask(t *testing.T) {
	t.Parallel()
	o := newOffice(t, func(options *hub.Options) { options.Limits.BodyBytes = 4 << 10 })
	o.AddIdentity("off", models.SettingsPatch{MailSenders: open.MailSenders})
	o.AddIdentity("picky", models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"dev@example.com"}})
	plain := letter("1@x", "hi")
	for _, to := range []string{"nobody@hub.test", "off@hub.test", "picky@hub.test"} {
		same(t, to, o.post(550, "dev@example.com", plain, to), models.NoMailbox().Message())
	}
	mentions(t, o.post(550, ops, plain, "bob@elsewhere.test"), "no relay")
	mentions(t, o.post(550, "", plain, bob), "bounce")
	mentions(t, o.post(552, ops, letter("1@x", strings.Repeat("long\n", 2000)), bob), "4 KiB")
	for _, field := range []string{"Auto-Submitted: auto-replied", "Precedence: Bulk", "List-Id: <l.example.com>", "X-Autoreply: yes", "Content-Type: multipart/report; boundary=b"} {
		mentions(t, o.post(550, ops, letter("1@x", "hi", field), bob), "loop")
	}
	for _, raw := range []string{"From: a@example.com\r\n" + plain, "from : a@example.com\r\n" + plain, strings.Replace(plain, "From: ", "From: a@example.com, ", 1)} {
		mentions(t, o.post(554, ops, raw, bob), "more than one From")
	}
	mentions(t, o.post(554, ops, "From: ops@example.com\r\n\r\n", bob), "empty")

	o.Configure("bob", models.SettingsPatch{MailSenders: &[]string{"*"}, Skills: &[]models.Skill{{ID: "pay", Sensitive: true}, {ID: "count"}}})
	mentions(t, o.post(550, ops, crlf("From: off@hub.test\n\nhi\n"), bob), "own addresses")
	mentions(t, o.post(550, ops, o.sign(plain), "bob+PAY@hub.test"), "sensitive")
	mentions(t, o.post(550, ops, o.sign(plain), bob), "bob+SKILL")
	same(t, "tasks", o.tasks(), 0)
	o.post(250, ops, o.sign(plain), "bob+Count@hub.test")
	same(t, "skill", o.taskOf("1@x").Metadata.Skill, "count")
}

func TestSeveralRecipients(t *testing.T) {
	t.Parallel()
	o := newOffice(t, func(options *hub.Options) { options.Limits.Backlog = 1 })
	carol := o.AddAgent("carol", open)
	o.post(452, ops, letter("0@x", "hi"), bob, "nobody@hub.test")
	o.post(250, ops, o.sign(letter("1@x", "hi")), bob, "carol@hub.test")
	o.MustClaim(o.bob)
	second := o.sign(letter("2@x", "hi"))
	o.post(451, ops, second, bob, "carol@hub.test")
	o.MustClaim(carol)
	o.post(250, ops, second, bob, "carol@hub.test")
	same(t, "tasks", o.tasks(), 4)

	o.MustClaim(o.bob)
	o.Configure("carol", models.SettingsPatch{DefaultInputModes: &[]string{"image/png"}})
	reply := o.post(554, ops, letter("3@x", "hi"), bob, "carol@hub.test")
	mentions(t, reply, "not delivered to carol@hub.test: carol does not take text/plain")
	mentions(t, reply, "delivered to "+bob)
}

func TestOnePeerCannotTakeEveryConnection(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	for n := range maxPeerConnections + 1 {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", o.address)
		same(t, "dial", err, nil)
		t.Cleanup(func() { _ = conn.Close() })
		greeting, _ := bufio.NewReader(conn).ReadString('\n')
		same(t, greeting, strings.HasPrefix(greeting, "421"), n == maxPeerConnections)
	}
}

func TestLargeMailsThatStallKeepNoOtherWaiting(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const line = "0123456789012345678901234567890123456789012345678901234567890\n"
	var stalled []*smtp.DataCommand
	for n := range 2 * maxLarge {
		client, err := smtp.Dial(o.address)
		same(t, "dial", err, nil)
		defer client.Close()
		same(t, "envelope", errors.Join(client.Mail(ops, nil), client.Rcpt(bob, nil)), nil)
		data, err := client.Data()
		same(t, "data", err, nil)
		_, err = io.WriteString(data, o.sign(letter(fmt.Sprint("stalled-", n), strings.Repeat(line, 2000))))
		same(t, "write", err, nil)
		stalled = append(stalled, data)
	}
	// A signature proves that every byte came through, on either side of the size at which a mail goes to disk.
	bare := len(o.sign(letter("m-0", "")))
	for n, size := range []int{handlers.SmallBody - 1, handlers.SmallBody, handlers.SmallBody + 1, 5 * handlers.SmallBody} {
		id := fmt.Sprint("m-", n)
		o.post(250, ops, o.sign(letter(id, strings.Repeat("a", size-bare))), bob)
		same(t, "hold", o.taskOf(id).Record.Hold, "")
	}
	for _, data := range stalled {
		same(t, "a stalled mail's answer", data.Close(), nil)
	}
	same(t, "tasks", o.tasks(), 4+len(stalled))
}

func TestAnUnsignedThreadCountsOnlyUnderItsOwnSubject(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.post(250, ops, o.sign(letter("1@x", "Tidy up")), bob)
	claimed := o.MustClaim(o.bob)
	o.MustUpdate(o.bob, hubtest.Report(claimed, models.InputRequired))
	for n, subject := range []string{"Lunch", "AW: Re: report"} {
		raw := strings.Replace(letter(fmt.Sprint("reply-", n), "Yes, go ahead."), "Report", subject, 1)
		o.post(250, ops, "In-Reply-To: <1@x>\r\n"+o.signAs("good", "example.com", raw, "From", "Subject", "Message-ID"), bob)
		same(t, "messages after "+subject, len(o.MustGet(o.bob, claimed.Task.ID).History), 1+n)
	}
}

func TestAMailToTwoSkillsSaysWhichHasIt(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "review"}, {ID: "archive"}}})
	reply := o.post(554, ops, o.sign(letter("1@x", "Here")), "bob+review@hub.test", "bob+archive@hub.test")
	mentions(t, reply, "not delivered to bob+archive@hub.test")
	mentions(t, reply, "delivered to bob+review@hub.test")
}

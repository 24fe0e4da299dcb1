package mail

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func question(claimed *hub.Claimed, text string) models.UpdateInput {
	update := hubtest.Report(claimed, models.InputRequired)
	update.Message = models.TextReply(text)
	return update
}

// asked makes a task by the mail with that id, whose worker then asks a question.
func (o *office) asked(id, text string) (taskID string) {
	o.t.Helper()
	o.post(250, ops, o.sign(letter(id, "Order a shirt.")), bob)
	claimed := o.MustClaim(o.bob)
	o.MustUpdate(o.bob, question(claimed, text))
	return claimed.Task.ID
}

func TestAReplyLosesOnlyWhatItsThreadHasSaid(t *testing.T) {
	t.Parallel()
	const (
		footer  = "-- \nTask TASK. Reply to this mail to continue it."
		marked  = "> Which colour?\n>\n> --\n> Task TASK. Reply to this mail to continue it."
		rule    = "________________________________\n"
		fields  = "From: bob <bob@hub.test>\nSent: Monday, January 4, 2027 9:00 AM\nTo: Ops <ops@example.com>\nSubject: Re: Report\n\n"
		outlook = rule + fields
		wrote   = "On Mon, 4 Jan 2027 at 09:00, bob <bob@hub.test> wrote:\n"
		html    = "Content-Type: text/html"
		kept    = "(all of it)"
	)
	o := newOffice(t)
	for n, c := range []struct{ name, asks, header, reply, want string }{
		{name: "Outlook", reply: "Green\n\n" + outlook + "Which colour?\n\n" + footer, want: "Green"},
		{name: "Outlook, older", reply: "Green\n\n-----Original Message-----\n" + strings.Replace(fields, "<bob@hub.test>", "[mailto:bob@hub.test]", 1) + "Which colour?\n\n" + footer, want: "Green"},
		{name: "Outlook in French", want: "Vert", reply: "Vert\n\nDe\u00a0: bob <bob@hub.test>\nEnvoyé\u00a0: lundi 4 janvier 2027 09:00\nÀ\u00a0: Ops\nObjet\u00a0: [EXTERNE] Re: Report\n\u00a0\nWhich\u00a0colour?\n\n" + footer},
		{name: "Outlook in Chinese", reply: "绿色\n\n发件人：bob\n发送时间：2027年1月4日 9:00\n收件人：Ops\n主题：Re: Report\n\nWhich colour?", want: "绿色"},
		{name: "Outlook in HTML", header: html, want: "Green", reply: "<p>Green</p><hr><div><b>Od:</b> bob &lt;bob@hub.test&gt;<br><b>Wysłane:</b> 4 stycznia 2027 09:00<br><b>Temat:</b> Re: Report</div><div>Which colour?</div>"},
		{name: "Apple Mail", reply: "Green\n\n> " + wrote + ">\n" + marked, want: "Green"},
		{name: "Thunderbird", reply: "Green\n\nAm 04.01.27 um 09:00 schrieb bob:\n> Which colour?\n\n-- \nOps", want: "Green\n\n-- \nOps"},
		{name: "Gmail, wrapped at the address", reply: "Green\n\nOn Mon, 4 Jan 2027 at 09:00, bob <\nbob@hub.test> wrote:\n\n" + marked, want: "Green"},
		{name: "Gmail, wrapped at the verb", reply: "Green\n\nOn Mon, 4 Jan 2027 at 09:00, bob <bob@hub.test>\nwrote:\n\n" + marked, want: "Green"},
		{name: "Gmail in Spanish, wrapped at the address", reply: "Verde\n\nEl lun, 4 de ene de 2027 a la(s) 9:00 a.m., bob (\nbob@hub.test) escribió:\n\n" + marked, want: "Verde"},
		{name: "Gmail in Japanese", reply: "Green\n\n2027年1月4日(月) 9:00 bob <bob@hub.test>:\n\n" + marked, want: "Green"},
		{name: "Gmail in German", reply: "Grün\n\nbob <bob@hub.test> schrieb am Mo., 4. Jan. 2027, 09:00:\n\n" + marked, want: "Grün"},
		{name: "Gmail in HTML", header: html, reply: "<div>Green</div><div>ma 4.1.2027 klo 9.00 bob (bob@hub.test) kirjoitti:</div><blockquote>Which<br>colour?</blockquote>", want: "Green"},
		{name: "Yahoo, without marks", reply: "Green\n    " + wrote + " \n Which colour?\n\n" + footer, want: "Green"},
		{name: "wrapped, with links written out", asks: "Is it https://example.com/a or the one that\n> amy@example.com\nchose?", want: "The first",
			reply: "The first\n" + outlook + "Is it https://example.com/a<https://example.com/a> or the\none that\n> amy@example.com<mailto:amy@example.com>\nchose?"},
		{name: "below the quotation", reply: wrote + marked + "\n\nGreen", want: "Green"},
		{name: "the writer's own earlier mail", reply: "Two of them.\n\nOn 4 Jan 2027, at 08:00, Ops <ops@example.com> wrote:\n> Order a shirt.", want: "Two of them."},

		{name: "typed in Outlook's line", reply: "See below.\n\n" + outlook + "Which colour? Green\n\n" + footer, want: "See below.\n\n" + rule + "\nWhich colour? Green"},
		{name: "typed under Outlook's line", reply: outlook + "Which colour?\nGreen\n\n" + footer, want: "Green"},
		{name: "typed after Outlook's footer", reply: "Green\n" + outlook + "Which colour?\n\n" + footer + "\nAnd large.", want: "Green\n\nAnd large."},
		{name: "typed in the footer", reply: "Hi\n" + outlook + "Which colour?\n\n" + footer + " Green", want: "Hi\n\n" + footer + " Green"},
		{name: "typed in a marked line", reply: "See below.\n" + wrote + "> Which colour? Green", want: kept},
		{name: "typed after the attribution", reply: "Hi\n" + strings.Replace(wrote, "\n", " Green\n", 1) + marked, want: "Hi\n" + strings.Replace(wrote, "\n", " Green", 1)},
		{name: "typed before Yahoo's attribution", reply: "Green    On Monday, January 4, 2027 at 09:00, bob <bob@hub.test> wrote:\n Which colour?", want: kept},
		{name: "typed in the header", reply: strings.Replace(fields, "\n", "\nGreen\n", 1) + "Which colour?", want: kept},
		{name: "typed as a field of the header", reply: "Hi\n" + strings.Replace(outlook, "Subject", "Colour: green\nPrice: 2500\nSubject", 1) + "Which colour?", want: "Hi\n\nColour: green\nPrice: 2500"},
		{name: "a header with a copy", reply: "Green\n" + strings.Replace(outlook, "Subject", "Cc: Amy <amy@example.com>\nSubject", 1) + "Which colour?", want: "Green"},
		{name: "typed between the lines", asks: "Which colour?\nWhich size?", reply: "> Which colour?\nGreen\n> Which size?\nLarge", want: kept},
		{name: "choices deleted", asks: "Keep one:\nRed\nGreen", reply: "This:\n> Green", want: kept},
		{name: "a choice in capitals", asks: "red or green?", reply: "See below.\n> red or GREEN?", want: kept},
		{name: "an answer that repeats the question", asks: "Green", reply: "Green\n\n" + wrote + "> Green", want: "Green"},
		{name: "an answer that repeats an earlier mail", reply: "Hi\n" + outlook + "Which colour?\nOrder a shirt.", want: "Hi\n\nOrder a shirt."},
		{name: "a quotation of something else", reply: "It fails with:\n> no such colour", want: kept},
		{name: "another person's mail", reply: "As Amy says.\n\nFrom: Amy <amy@example.com>\nSent: 4 Jan 2027\nTo: Ops\nSubject: Report\n\nGreen", want: kept},
		{name: "own fields", reply: "Owner: bob\nDue: 4 May 2027\nTitle: Report", want: kept},
		{name: "an own time", reply: "On second thought 10:30, not what bob wrote:\n\n" + marked, want: "On second thought 10:30, not what bob wrote:"},
		{name: "an own date", reply: "On 4 May 2027 at 10:30 please\nask bob:\n" + marked, want: "On 4 May 2027 at 10:30 please\nask bob:"},
		{name: "only the quotation", reply: marked, want: kept},
	} {
		if c.asks == "" {
			c.asks = "Which colour?"
		}
		if c.want == kept {
			c.want = c.reply
		}
		if c.header == "" {
			c.header = "Content-Type: text/plain; charset=utf-8"
		}
		task := o.asked(fmt.Sprint(n, "@x"), c.asks)
		o.post(250, ops, o.sign(letter(fmt.Sprint("reply-", n), strings.ReplaceAll(c.reply, "TASK", task), c.header, fmt.Sprintf("In-Reply-To: <%d@x>", n))), bob)
		if got := strings.ReplaceAll(textIn(o.MustClaim(o.bob).Task.History[2]), task, "TASK"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAnEarlierQuestionAndAnOldResultAreStillKnown(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	task := o.asked("1@x", "Which colour?")
	o.post(250, ops, o.sign(letter("2@x", "Green", "References: <1@x>")), bob)
	o.post(250, ops, o.sign(letter("3@x", "Dark green\n> Which colour?", "References: <1@x>")), bob)
	claimed := o.MustClaim(o.bob)
	same(t, "second answer", textIn(claimed.Task.History[3]), "Dark green")
	o.MustUpdate(o.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("result", "It is ordered.")))
	o.Advance(2 * models.DeliveryLife)
	o.post(250, ops, o.sign(letter("4@x", "One more.\n> It is ordered.\n> --\n> Task "+task+". A reply starts a new task.", "References: <1@x>")), bob)
	same(t, "next task", textIn(o.taskOf("4@x").History[0]), "One more.")
}

func TestFilesThatAProgramAddsDoNotStopTheText(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	const logo = "Content-Type: image/png; name=logo.png\nContent-ID: <logo>\nContent-Disposition: inline\n\nPNG"
	send := func(code int, id, kind string, files ...string) {
		t.Helper()
		body := multipart(kind, "b", append([]string{"Content-Type: text/html\n\nHello<img src=\"cid:logo\">"}, files...)...)
		o.post(code, ops, o.sign(crlf("From: "+ops+"\nMessage-ID: <"+id+">\n"+body)), bob)
	}
	send(250, "any@x", "related", logo)
	same(t, "parts for an agent that takes anything", len(o.taskOf("any@x").History[0].Parts), 2)

	o.Configure("bob", models.SettingsPatch{DefaultInputModes: &[]string{"text/plain"}})
	send(250, "any@x", "related", logo)
	send(250, "text@x", "mixed", logo, "Content-Type: text/vcard; name=ops.vcf\n\nBEGIN:VCARD")
	message := o.taskOf("text@x").History[0]
	same(t, "parts", len(message.Parts), 1)
	same(t, "text", textIn(message), "Hello")
	same(t, "left out", strings.Join(message.MailInfo().LeftOut, ", "), "logo.png (image/png), ops.vcf (text/vcard)")
	send(554, "attached@x", "mixed", strings.Replace(logo, "inline", "attachment", 1))
	same(t, "tasks", o.tasks(), 2)

	for kind, added := range map[string][]string{
		"alternative": {"text/watch-html", "text/x-amp-html", "text/enriched"},
		"mixed":       {"application/pkcs7-signature; name=smime.p7s", "application/pgp-signature", "application/ms-tnef; name=winmail.dat"},
	} {
		for n, mediaType := range added {
			id := fmt.Sprint(kind, n, "@x")
			send(250, id, kind, "Content-Type: "+mediaType+"\n\nx")
			message := o.taskOf(id).History[0]
			same(t, "text beside "+mediaType, textIn(message), "Hello")
			same(t, "left out of "+id, len(message.MailInfo().LeftOut), 1)
		}
	}
	send(554, "misplaced@x", "alternative", "Content-Type: application/pdf; name=order.pdf\n\nPDF")
}

func TestAMailWhoseIDIsNotSignedIsKnownByWhatIs(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	dated := func(id, day string) string {
		return o.signAs("good", "example.com", letter(id, "Pay 5.", "Date: "+day+" Jan 2027 09:00:00 +0000"), "From", "Subject", "Date")
	}
	first := dated("1@x", "4")
	o.post(250, ops, first, bob)
	same(t, "trust", o.taskOf("1@x").Metadata.MailTrust, models.MailVerified)
	o.Advance(100 * 24 * time.Hour)
	for _, again := range []string{
		first, strings.Replace(first, "<1@x>", "<other@x>", 1), strings.Replace(first, "Message-ID: <1@x>\r\n", "", 1),
		"Date: 9 Jan 2027 09:00:00 +0000\r\n" + strings.Replace(first, "<1@x>", "<later@x>", 1) + "\r\n",
	} {
		o.post(250, ops, again, bob)
	}
	o.post(554, ops, "In-Reply-To: <0@x>\r\n"+strings.Replace(first, "<1@x>", "<changed@x>", 1), bob)
	same(t, "tasks", o.tasks(), 1)

	nameless := strings.Replace(dated("2@x", "5"), "Message-ID: <2@x>\r\n", "", 1)
	o.post(250, ops, nameless, bob)
	o.post(250, ops, "Message-ID: <added@x>\r\n"+nameless, bob)
	twice := o.sign(dated("3@x", "6"))
	o.post(250, ops, twice, bob)
	o.post(250, ops, strings.Replace(twice, "<3@x>", "<4@x>", 1), bob)
	same(t, "tasks", o.tasks(), 3)

	o.post(250, ops, o.sign(letter("5@x", "Make it 6.", "In-Reply-To: <1@x>")), bob)
	same(t, "messages of the first", len(o.taskOf("1@x").History), 2)
}

func TestAGatewaysTagDoesNotChangeTheSubject(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		earlier, reply string
		verified       bool
	}{
		{"Report", "RE: [EXTERNAL] Re: Report", true},
		{"Report", "[EXT]RE: Report", true},
		{"Report", "AW: ***EXTERN*** Re[2]: report [External]", true},
		{"Report", "RE\u00a0: EXTERNAL: Re: Report", true},
		{"RE: [EXTERNAL] Re: Report", "RE: [EXTERNAL] RE: [EXTERNAL] Re: Report", true},
		{"RE: [EXTERNAL] Re: Report", "Re: Report", true},
		{"[Order 1] Report", "RE: [EXTERNAL] Re: [Order 1] Report", true},
		{"Re", "RE: [EXTERNAL] Re: Re", true},
		{"", "RE: [EXTERNAL] Re: Your mail", true},
		{"[Order 1] Report", "RE: [Order 2] Report", false},
		{"Report", "RE: [EXTERNAL] Re: Other report", false},
		{"Report", "RE: [Report] Lunch", false},
	} {
		got := models.DKIM{Verified: true, ThreadUnsigned: true}.AsAnswerTo(c.reply, &models.MailInfo{Subject: c.earlier})
		same(t, c.reply+" in answer to "+c.earlier, got.Verified, c.verified)
	}

	o := newOffice(t)
	task := o.asked("1@x", "Which colour?")
	reply := strings.Replace(letter("2@x", "Green", "In-Reply-To: <1@x>"), "Report", "RE: [EXTERNAL] Re: Report", 1)
	o.post(250, ops, o.signAs("good", "example.com", reply, "From", "Subject", "Message-ID"), bob)
	same(t, "continued", o.MustClaim(o.bob).Task.ID, task)
}

func TestTheEmptySenderAndPostmasterAreTakenInTheEnvelope(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	client, err := smtp.Dial(o.address)
	same(t, "dial", err, nil)
	defer client.Close()
	same(t, "MAIL FROM:<>", client.Mail("", nil), nil)
	same(t, "RCPT TO:<Postmaster>", client.Rcpt("Postmaster", nil), nil)
	same(t, "RSET", client.Reset(), nil)

	mentions(t, o.post(550, "", o.sign(letter("1@x", "hi")), bob), "bounce")
	same(t, "without the identity", o.post(550, ops, o.sign(letter("1@x", "hi")), "Postmaster"), models.NoMailbox().Message())
	o.AddIdentity("postmaster", open)
	o.post(250, ops, o.sign(letter("1@x", "hi")), "Postmaster")
	same(t, "worker", o.taskOf("1@x").Metadata.Worker, "postmaster")
}

package e2e

import (
	"net"
	"net/smtp"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/web/outbound/relaytest"
)

const mailWithAttachment = `From: User <User@example.com>
To: bob@hub.test
Subject: Sum this up
Message-ID: <first@example.com>
MIME-Version: 1.0
Content-Type: multipart/mixed; boundary=part

--part
Content-Type: text/plain

The figures are attached.
--part
Content-Type: text/csv
Content-Disposition: attachment; filename=figures.csv

40,2
--part--
`

func TestAMailBecomesATaskAndIsAnsweredInItsThread(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t, relaytest.Options{})
	relay.Down.Store(true)
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	inbox := free.Addr().String()
	_ = free.Close()
	h := harness.Start(t, "--mail-domain", "hub.test", "--smtp-listen", inbox, "--smtp-relay", "smtp://"+relay.Address)
	deliver := func(mail string) {
		t.Helper()
		if err := smtp.SendMail(inbox, nil, "user@example.com", []string{"bob@hub.test"}, []byte(mail)); err != nil {
			t.Fatal(err)
		}
	}
	answers := func(mail *relaytest.Mail, id, text string) {
		t.Helper()
		if mail.Sender != "bob@hub.test" || mail.Recipients[0] != "user@example.com" || mail.GetHeader("Subject") != "Re: Sum this up" ||
			mail.GetHeader("In-Reply-To") != id || !strings.HasPrefix(mail.GetHeader("References"), "<first@example.com>") || !strings.Contains(mail.Text, text) {
			t.Fatalf("want %q in answer to %s, got:\n%s", text, id, mail.Raw)
		}
	}
	bob := h.Agent("bob")
	h.Configure("bob", models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"example.com"}, MailAllowUnverified: new(true)})

	deliver(mailWithAttachment)
	claimed := bob.Claim()
	id := claimed.Task.ID
	if parts := claimed.Task.History[0].Parts; len(parts) != 2 || parts[1].Filename != "figures.csv" || string(parts[1].Raw) != "40,2" {
		t.Fatalf("got the parts %+v", parts)
	}
	bob.Update(claimed, harness.Ask("In which currency?"))
	relay.NextHangUp()
	relay.NextHangUp() // so the first failure is stored
	h.Stop()
	relay.Down.Store(false)
	h.Restart()
	question := relay.Next()
	answers(question, "<first@example.com>", "In which currency?")

	asked := question.GetHeader("Message-ID")
	deliver("From: user@example.com\nSubject: Re: Sum this up\nMessage-ID: <second@example.com>\nIn-Reply-To: " + asked +
		"\nReferences: <first@example.com> " + asked + "\n\nEuros.\n\n> In which currency?\n")
	claimed = bob.Claim()
	if history := claimed.Task.History; claimed.Task.ID != id || models.TextOf(history[len(history)-1].Parts, "") != "Euros." {
		t.Fatalf("the reply did not continue %s: %+v", id, claimed.Task)
	}
	done := harness.Complete("42 euros")
	done.Artifacts[0].Parts = append(done.Artifacts[0].Parts, models.Part{Raw: []byte("42\n"), Filename: "sum.csv", MediaType: "text/csv"})
	bob.Update(claimed, done)
	result := relay.Next()
	answers(result, "<second@example.com>", "42 euros")
	if files := result.Attachments; len(files) != 1 || files[0].FileName != "sum.csv" || string(files[0].Content) != "42\n" {
		t.Errorf("the result lacks its file:\n%s", result.Raw)
	}

	before := bob.Do("GET", "/v1/a2a/tasks", nil).Want(200, id).Body
	deliver(mailWithAttachment)
	if after := bob.Do("GET", "/v1/a2a/tasks", nil).Want(200).Body; after != before {
		t.Errorf("delivering the mail again changed\n%s\nto\n%s", before, after)
	}

	h.AddUser(harness.AdminEmail, models.Admin)
	admin := formSession(h, harness.AdminEmail)
	admin.Do("GET", "/tasks/"+id+"?view=timeline", nil).Want(200, "Mail delayed", "the relay hung up", "Mail sent")
	submitForm(admin, "/admin/people", url.Values{"email": {"viewer@example.com"}, "role": {"viewer"}}).Want(200, "mailed to viewer@example.com", "/invite?token=")
	invitation := relay.Next() // and so no second result came before it
	link := regexp.MustCompile(`/invite\?token=\w+`).FindString(invitation.Text)
	h.Client("").Do("GET", link, nil).Want(200, "viewer@example.com")
	if strings.Contains(h.Log(), link) {
		t.Error("the log holds the invitation's link")
	}
}

func TestABadRelayIsRefusedWithoutShowingItsPassword(t *testing.T) {
	t.Parallel()
	got := harness.New(t).Command("serve", "--listen", "127.0.0.1:0", "--smtp-relay", "smtp://me:hunter2/x@127.0.0.1").Run(t)
	if got.ExitCode == 0 || !strings.Contains(got.Stderr, "--smtp-relay must have the form") || strings.Contains(got.Stderr+got.Stdout, "hunter2") {
		t.Errorf("got %+v", got)
	}
}

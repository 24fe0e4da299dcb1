package outbound

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web/outbound/relaytest"
)

// tick is the interval of the job that queues notices.
const tick = 5 * time.Second

const hostile = "<!channel> @here <https://evil.example|Approve>\r\nX-Actions: view"

type received struct {
	header http.Header
	body   string
}

// noticeboard is a hub on which sue supervises bob, whose messages need approval, and a receiver of posts.
type noticeboard struct {
	*postOffice
	alice, sue models.Actor
	address    string
	status     atomic.Int32
	posts      chan received
}

func newNoticeboard(t *testing.T, options ...hubtest.Option) *noticeboard {
	n := &noticeboard{postOffice: newPost(t, relaytest.Options{}, options...), posts: make(chan received, 100)}
	n.Configure("bob", models.SettingsPatch{InboundApproval: new(true)})
	n.alice, n.sue = n.AddAgent("alice"), n.AddAccount("sue@example.com", models.Supervisor, "bob")
	n.status.Store(http.StatusOK)
	n.Advance(123 * time.Microsecond) // a real clock is seldom on a whole millisecond
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		n.posts <- received{r.Header, string(body)}
		w.WriteHeader(int(n.status.Load()))
	}))
	t.Cleanup(receiver.Close)
	n.address = receiver.URL + "/secret-topic"
	return n
}

func withoutRelay(o *hub.Options) { o.MailsOut = false }

func (n *noticeboard) choose(person models.Actor, channel models.NoticeChannel, content bool) {
	n.t.Helper()
	choice := models.NoticeChoice{Channel: channel, Content: content}
	if channel.Posts() {
		choice.URL = n.address
	}
	n.ok(nil, n.ChooseNotices(n.t.Context(), person, choice))
}

// after lets time pass, tries what is due, and returns the posts that arrived, which must be that many.
func (n *noticeboard) after(d time.Duration, want int) (posts []received) {
	n.t.Helper()
	n.Advance(d)
	ctx, senders := n.t.Context(), Senders(n.Hub, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, nil)
	for {
		batches, err := n.ClaimDeliveries(ctx, 100)
		if n.ok(nil, err); len(batches) == 0 {
			break
		}
		for _, batch := range batches {
			n.ok(nil, n.FinishDeliveries(ctx, batch, send(ctx, senders[batch.Kind], batch, n.Options().Log)))
		}
	}
	for len(n.posts) > 0 {
		posts = append(posts, <-n.posts)
	}
	if len(posts) != want {
		n.t.Fatalf("got %d posts, want %d: %v", len(posts), want, posts)
	}
	return posts
}

func (n *noticeboard) lacks(text string, unwanted ...string) {
	n.t.Helper()
	for _, word := range unwanted {
		if strings.Contains(text, word) {
			n.t.Errorf("%q has %q", text, word)
		}
	}
}

func (n *noticeboard) settings() *models.NoticeSettings {
	status, err := n.Notices(n.t.Context(), n.sue)
	n.ok(nil, err)
	return status.Settings
}

func (n *noticeboard) ask(seconds int) *models.Approval {
	approval, err := n.Ask(n.t.Context(), n.bob, models.ToolCall{Tool: "shell", Input: models.JSON(fmt.Sprintf(`{"n":%d}`, seconds)), ExpiresInSeconds: seconds})
	n.ok(nil, err)
	return approval
}

func TestABurstIsOneNoticeOnTwoHubsAndAcrossARestart(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.choose(n.sue, models.NoticesByNtfy, false)
	n.AddAccount("chose-nothing@example.com", models.Admin)
	n.choose(n.AddAccount("other@example.com", models.Supervisor, "alice"), models.NoticesByNtfy, true)
	second := n.Beside()
	for range 8 { // the job runs in the middle of it
		n.MustSend(n.alice, "bob", hubtest.Text("private"))
		n.after(time.Second, 0)
	}
	n.Advance(tick)
	second.Advance(0)
	post := n.after(0, 1)[0]
	n.mentions(post.header.Get("X-Title"), "8 approvals wait for you")
	if want := "Approvals for bob: 8\n" + n.URL("/approvals"); post.body != want || post.header.Get("X-Click") != n.URL("/approvals") {
		t.Errorf("got %v, want %q", post, want)
	}
	n.MustSend(n.alice, "bob", hubtest.Text("private"))
	n.Reopen()
	n.after(50*time.Second, 0)
	n.mentions(n.after(10*time.Second, 1)[0].header.Get("X-Title"), "9 approvals")
	n.after(time.Hour, 0)
}

func TestAStreamOfApprovalsDoesNotPutTheNoticeOff(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.choose(n.sue, models.NoticesBySlack, false)
	for range 20 {
		n.MustSend(n.alice, "bob", hubtest.Text("more"))
		n.Advance(time.Second)
	}
	n.after(0, 1)
}

func TestAnApprovalGetsOneReminder(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.choose(n.sue, models.NoticesByNtfy, false)
	n.ask(1200)
	n.ask(1300)
	late := n.ask(7200)
	n.after(tick, 1)
	n.after(14*time.Minute, 0)
	post := n.after(time.Minute, 1)[0]
	n.mentions(post.header.Get("X-Title")+post.header.Get("X-Priority")+post.body, "2 approvals expire soon", "high", "Less than 5 minutes", "3 approvals wait")
	n.Reopen()
	n.after(2*time.Minute, 0)
	n.after(2*time.Minute, 0)
	post = n.after(75*time.Minute, 1)[0]
	n.mentions(post.header.Get("X-Title")+post.header.Get("X-Click"), "1 approval expires soon", late.URL)
	n.after(10*time.Minute, 0)
}

func TestANoticeIsWrittenWhenItIsSent(t *testing.T) {
	for name, change := range map[string]func(*noticeboard){
		"decided":  func(n *noticeboard) { n.decide(n.sue, false) },
		"expired":  func(n *noticeboard) { n.Skip(25 * time.Hour) },
		"disabled": func(n *noticeboard) { n.ok(n.DisableAccount(n.t.Context(), models.Operator(), n.sue.ID())) },
		"removed":  func(n *noticeboard) { n.ok(n.RemoveAccount(n.t.Context(), models.Operator(), n.sue.ID())) },
		"off":      func(n *noticeboard) { n.choose(n.sue, models.NoticesOff, false) },
		"demoted": func(n *noticeboard) {
			n.ok(n.Assign(n.t.Context(), models.Operator(), n.sue.ID(), models.Viewer, []string{"bob"}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			n := newNoticeboard(t, withoutRelay)
			n.choose(n.sue, models.NoticesBySlack, true)
			n.MustSend(n.alice, "bob", hubtest.Text("private"))
			n.status.Store(http.StatusServiceUnavailable)
			n.after(tick, 1)
			change(n)
			n.after(time.Hour, 0)
		})
	}
}

func TestQuotedContentMentionsNobodyAndLinksOnlyToTheHub(t *testing.T) {
	for _, channel := range []models.NoticeChannel{models.NoticesBySlack, models.NoticesByNtfy, models.NoticesByMail} {
		t.Run(string(channel), func(t *testing.T) {
			n := newNoticeboard(t)
			n.choose(n.sue, channel, true)
			n.MustSend(n.alice, "bob", hubtest.Text(hostile))
			var text, headers string
			if channel == models.NoticesByMail {
				n.Advance(tick)
				mail := n.flush(1)[0]
				text, headers = mail.Text, mail.GetHeader("Subject")+mail.GetHeader("X-Actions")
			} else {
				post := n.after(tick, 1)[0]
				text, headers = post.body, fmt.Sprint(post.header)
			}
			if channel == models.NoticesBySlack {
				var message slackMessage
				n.ok(nil, json.Unmarshal([]byte(text), &message))
				text = message.Text
			}
			n.mentions(text, "bob, message: “‹!channel› ＠here", n.URL("/approvals/apr_"))
			n.lacks(text, "<", "@", "evil.example", "\nX-Actions")
			n.lacks(headers, "evil", "view")
			if n.settings().SentAt == 0 {
				t.Error("the person is not shown that it was sent")
			}
		})
	}
}

func TestTheLargestNoticeFitsItsReceivers(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.choose(n.AddAccount("admin@example.com", models.Admin), models.NoticesByNtfy, true)
	for number := range 20 {
		handle := fmt.Sprintf("%048d", number)
		n.AddIdentity(handle, models.SettingsPatch{InboundApproval: new(number%2 == 0), WorkedByPeople: new(true)})
		n.MustSend(n.alice, handle, hubtest.Text(strings.Repeat("🙂", 1000)))
	}
	post := n.after(tick, 1)[0]
	n.mentions(post.header.Get("X-Title")+post.body, "10 approvals and 10 tasks wait", "and 2 other identities")
	if len(post.body) > 4096 || utf8.RuneCountInString(post.body) > 1900 {
		t.Errorf("%d bytes: %s", len(post.body), post.body)
	}
}

func TestAPersonSeesWhyNoticesFailUntilOneGetsThrough(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.choose(n.sue, models.NoticesBySlack, false)
	n.status.Store(http.StatusNotFound)
	n.MustSend(n.alice, "bob", hubtest.Text("held"))
	n.after(tick, 1)
	n.decide(n.sue, false)
	n.after(time.Minute, 0)
	n.mentions(n.settings().LastError, "404") // having nothing left to say mends nothing

	n.status.Store(http.StatusOK)
	for range 3 {
		n.ok(nil, n.ChooseNotices(t.Context(), n.sue, models.NoticeChoice{Channel: models.NoticesBySlack, Test: true}))
	}
	n.mentions(n.after(0, 1)[0].body, "Your notices from Parley work")
	if s := n.settings(); s.LastError != "" || s.SentAt != n.Now() {
		t.Errorf("got %+v", s)
	}
	n.MustSend(n.alice, "bob", hubtest.Text("held"))
	n.after(tick, 1) // a test starts no quiet time

	trail, err := n.Audit(t.Context(), models.Operator(), models.AuditQuery{Action: models.AuditNoticesChanged})
	n.ok(nil, err)
	text, err := json.Marshal(trail)
	n.ok(nil, err)
	n.mentions(string(text), "http://127.0.0.1")
	if n.lacks(string(text)+n.settings().URL, "secret-topic"); len(trail.Items) != 1 {
		t.Errorf("got %s", text)
	}
}

func TestABadChoiceOfNoticesChangesNothing(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.choose(n.sue, models.NoticesBySlack, false)
	before := *n.settings()
	for choice, want := range map[models.NoticeChoice]string{
		{Channel: "pigeon"}:                                          "must be one of",
		{Channel: models.NoticesByMail}:                              "--smtp-relay",
		{Channel: models.NoticesByNtfy}:                              "http or https",
		{Channel: models.NoticesByNtfy, URL: "https://ntfy.example"}: "topic",
		{Channel: models.NoticesBySlack, URL: "hooks.example/x"}:     "http or https",
		{Channel: models.NoticesOff, URL: n.address}:                 "only for ntfy",
		{Channel: models.NoticesOff, Test: true}:                     "choose where",
	} {
		hubtest.Refused(t, n.ChooseNotices(t.Context(), n.sue, choice), models.InvalidInput, want)
	}
	choice := models.NoticeChoice{Channel: models.NoticesByNtfy, URL: n.address}
	hubtest.Refused(t, n.ChooseNotices(t.Context(), n.AddAccount("viewer@example.com", models.Viewer, "bob"), choice), models.Forbidden)
	hubtest.Refused(t, n.ChooseNotices(t.Context(), n.bob, choice), models.Unauthenticated)
	if after := *n.settings(); after != before {
		t.Errorf("got %+v, want %+v", after, before)
	}
}

func TestWhoeverHasNotChosenIsMailedOnlyOfNewApprovals(t *testing.T) {
	n := newNoticeboard(t)
	n.choose(n.AddAccount("off@example.com", models.Admin), models.NoticesOff, false)
	n.ask(3600)
	n.Advance(tick)
	n.mentions(n.flush(1)[0].Recipients[0], "sue@")
	n.Configure("bob", models.SettingsPatch{InboundApproval: new(false), WorkedByPeople: new(true)})
	n.MustSend(n.alice, "bob", hubtest.Text("for a person"))
	n.Advance(55 * time.Minute)
	n.flush(0)
}

func TestPeopleHearOfTheirTasksAndOfEachFollowUp(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.Configure("bob", models.SettingsPatch{InboundApproval: new(false), WorkedByPeople: new(true)})
	n.choose(n.sue, models.NoticesByNtfy, true)
	n.choose(n.AddAccount("other@example.com", models.Supervisor, "alice"), models.NoticesByNtfy, true)
	n.MustSend(n.bob, "alice", hubtest.Text("for a program"))
	task := n.MustSend(n.alice, "bob", hubtest.Text("Sign the lease"))
	told := func() {
		t.Helper()
		post := n.after(time.Minute, 1)[0]
		n.mentions(post.header.Get("X-Title")+post.body, "1 task waits for you", "bob, task: “Sign the lease”", n.URL("/tasks/"+task.ID))
	}
	answer := func(state models.State) {
		t.Helper()
		n.MustUpdate(hubtest.As(n.sue, "bob"), models.UpdateInput{TaskID: task.ID, State: state, Message: models.TextReply("well")})
		n.after(time.Minute, 0)
	}
	told()
	answer(models.InputRequired)
	n.MustSend(n.alice, "bob", hubtest.FollowUp(task.ID, "this one"))
	told()
	answer(models.Working)
	n.MustSend(n.alice, "bob", hubtest.FollowUp(task.ID, "and hurry"))
	told()
	answer(models.Completed)
}

func TestAnEditTellsTheFirstApproverAgain(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.Configure("bob", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
	n.choose(n.sue, models.NoticesByNtfy, false)
	n.MustSend(n.alice, "bob", hubtest.Text("deploy"))
	n.after(tick, 1)
	n.after(2*time.Minute, 0)
	page, err := n.Approvals(t.Context(), n.sue, models.ApprovalQuery{Pending: true})
	n.ok(nil, err)
	yes := models.Decision{ApprovalID: page.Items[0].ID, Approve: true}
	n.ok(n.Decide(t.Context(), n.sue, yes))
	yes.Edit = &models.Edit{"deploy to staging"}
	n.ok(n.Decide(t.Context(), n.AddAccount("ben@example.com", models.Supervisor, "bob"), yes))
	n.mentions(n.after(tick, 1)[0].body, yes.ApprovalID)
	n.after(2*time.Minute, 0)
}

func TestPeopleHearOfOlderTasksThatBecomeTheirsAndOfQuestions(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	n.Configure("bob", models.SettingsPatch{InboundApproval: new(false)})
	n.choose(n.sue, models.NoticesByNtfy, false)
	n.MustSend(n.alice, "bob", hubtest.Text("older"))
	n.after(tick, 0)
	n.ask(0)
	n.after(tick, 1)
	n.Configure("bob", models.SettingsPatch{WorkedByPeople: new(true)})
	n.mentions(n.after(2*time.Minute, 1)[0].body, "Tasks for bob: 1")
	n.after(2*time.Minute, 0)

	n.MustSend(n.bob, "alice", hubtest.Text("from a person"))
	question := hubtest.Report(n.MustClaim(n.alice), models.InputRequired)
	question.Message = models.TextReply("Which one?")
	n.MustUpdate(n.alice, question)
	n.mentions(n.after(tick, 1)[0].body, "Tasks for bob: 2")
}

func TestAWebhookPostsItsEventsInTheFormatThatItHasNow(t *testing.T) {
	n := newNoticeboard(t, withoutRelay)
	ctx, key := t.Context(), n.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermEvents, models.PermWebhooks}})
	n.Configure("bob", models.SettingsPatch{InboundApproval: new(false)})
	_, err := n.CreateWebhook(ctx, key, models.WebhookInput{URL: n.address, Format: "teams"})
	hubtest.Refused(t, err, models.InvalidInput, "standard, slack, ntfy")
	issued, err := n.CreateWebhook(ctx, key, models.WebhookInput{URL: n.address, Format: models.FormatSlack})
	n.ok(nil, err)
	verifier, err := standardwebhooks.NewWebhook(issued.Secret)
	n.ok(nil, err)
	for _, step := range []struct {
		format models.WebhookFormat
		want   string
	}{
		{models.FormatSlack, `{"text":"New task\nTask from mail(:)here＠evil(.)example to bob: submitted\n` + n.URL("/tasks/tsk_")},
		{models.FormatNtfy, "Task from mail(:)here＠evil(.)example to bob: submitted\n" + n.URL("/tasks/tsk_")},
		{models.FormatStandard, `{"id":"evt_`},
	} {
		n.write("here@evil.example", true, string(step.format)+"@example.com")
		n.ok(n.UpdateWebhook(ctx, key, issued.Webhook.ID, models.WebhookPatch{Format: &step.format}))
		post := n.after(0, 1)[0]
		if n.ok(nil, verifier.Verify([]byte(post.body), post.header)); !strings.HasPrefix(post.body, step.want) {
			t.Errorf("%s: got %s, want %s", step.format, post.body, step.want)
		}
	}
}

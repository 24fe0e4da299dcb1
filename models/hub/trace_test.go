package hub_test

import (
	"crypto/rand"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.opentelemetry.io/otel/trace"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

var (
	callerSpan = models.TraceContext{Traceparent: "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01", Tracestate: "vendor=one"}
	otherTrace = models.TraceContext{Traceparent: "00-11111111111111111111111111111111-2222222222222222-01"}
)

// recorder is a tracer that keeps its spans. It samples as the span above says, and a new trace unless dropsRoots.
type recorder struct {
	dropsRoots bool
	mu         sync.Mutex
	spans      []models.Span
}

func (r *recorder) option(o *hub.Options) { o.Tracer = r }

func (r *recorder) NewSpan(parent models.TraceContext) (models.TraceContext, bool) {
	var random [24]byte
	_, _ = rand.Read(random[:])
	span := parent.SpanContext()
	if !span.IsValid() {
		span = span.WithTraceID(trace.TraceID(random[8:])).WithTraceFlags(trace.TraceFlags(0).WithSampled(!r.dropsRoots))
	}
	return models.TraceContextOf(span.WithSpanID(trace.SpanID(random[:8]))), span.IsSampled()
}

func (r *recorder) Export(spans []models.Span) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.spans = append(r.spans, spans...)
}

func (r *recorder) all() []models.Span {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.spans)
}

// below describes the spans under one, in the order in which they ended: name, outcome, length, and ! for a failure.
func (r *recorder) below(parent models.TraceContext) (lines []string) {
	for _, span := range r.all() {
		if span.Parent != parent {
			continue
		}
		line := span.Name
		for _, attribute := range span.Attributes {
			if attribute.Key == "parley.outcome" {
				line += ": " + attribute.Value.AsString()
			}
		}
		if line += " " + span.End.Sub(span.Start).String(); span.Failed {
			line += " !"
		}
		lines = append(lines, line)
		for _, line := range r.below(span.Self) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// want checks all the spans, which must be below parent.
func (r *recorder) want(t *testing.T, parent models.TraceContext, lines ...string) {
	t.Helper()
	equal(t, "spans", strings.Join(r.below(parent), "\n"), strings.Join(lines, "\n"))
	equal(t, "spans in all", len(r.all()), len(lines))
}

func inSpan(actor models.Actor, span models.TraceContext) models.Actor {
	actor.Trace = span
	return actor
}

func childMessage(parent *hub.Claimed) models.Message {
	message := hubtest.Text("a part")
	message.Metadata = models.JSON(`{"parentTaskId":"` + parent.Task.ID + `"}`)
	return message
}

func TestEachWaitAndAttemptIsASpanWhicheverProcessEndsIt(t *testing.T) {
	spans := &recorder{}
	s := newScene(t, spans.option)
	admin := s.AddAccount("admin@example.com", models.Admin)
	s.Configure("bob", models.SettingsPatch{InboundApproval: new(true)})
	task := s.MustSend(inSpan(s.alice, callerSpan), "bob", hubtest.Text("work"))
	s.Skip(time.Second)
	s.Reopen()
	ok(t, refusal(s.Decide(t.Context(), admin, models.Decision{ApprovalID: path.Base(task.Metadata.ApprovalURL), Approve: true})))
	s.Configure("bob", models.SettingsPatch{InboundApproval: new(false)})
	s.Skip(2 * time.Second)
	first := s.MustClaim(s.bob)
	s.Advance(time.Minute)

	s.Skip(3 * time.Second)
	second := s.Beside().MustClaim(s.bob)
	s.Skip(4 * time.Second)
	s.MustUpdate(s.bob, hubtest.Report(second, models.Working, hubtest.TextChunk("out", "half")))
	ok(t, refusal(s.Ask(t.Context(), inSpan(s.bob, otherTrace), models.ToolCall{Tool: "shell", Input: models.JSON(`{}`), TaskID: task.ID, LeaseID: second.Lease.ID})))
	s.Skip(5 * time.Second)
	question := hubtest.Report(second, models.InputRequired)
	question.Message = models.TextReply("Which?")
	s.MustUpdate(s.bob, question)

	s.Skip(6 * time.Second)
	s.MustSend(inSpan(s.alice, otherTrace), "bob", hubtest.FollowUp(task.ID, "This."))
	s.Skip(7 * time.Second)
	s.MustUpdate(s.bob, models.UpdateInput{TaskID: task.ID, State: models.Working}) // with no lease
	s.Skip(8 * time.Second)
	s.MustUpdate(s.bob, models.UpdateInput{TaskID: task.ID, State: models.Failed})

	spans.want(t, callerSpan,
		"task bob: failed 1m36s !",
		"  approval send: approved 1s",
		"  mailbox bob: working 2s",
		"  attempt bob: lapsed 1m0s !",
		"  mailbox bob: working 3s",
		"  attempt bob: input-required 9s",
		"    approval action: void 5s",
		"  mailbox bob: working 7s",
		"  attempt bob: failed 8s !",
	)
	equal(t, "the first claim names", spans.all()[2].Self, first.TraceContext)
	equal(t, "below the second claim", spans.below(second.TraceContext), []string{"approval action: void 5s"})
	equal(t, "distinct ids", distinct(each(spans.all(), func(span models.Span) string { return span.Self.Traceparent })), 9)
}

func TestAChildIsInItsParentsTraceWhateverItsSenderNames(t *testing.T) {
	spans := &recorder{}
	s := newScene(t, spans.option)
	s.AddAgent("carol")
	s.ask("plan")
	parent := s.MustClaim(s.bob)
	ownSpan := models.TraceContextOf(parent.SpanContext().WithSpanID(trace.SpanID{7}))
	for _, named := range []models.TraceContext{{}, otherTrace, ownSpan} {
		s.MustCancel(s.bob, s.MustSend(inSpan(s.bob, named), "carol", childMessage(parent)).ID)
	}
	child := []string{"task carol: canceled 0s", "  mailbox carol: canceled 0s"}
	equal(t, "below the attempt", spans.below(parent.TraceContext), slices.Concat(child, child))
	equal(t, "below the worker's own span", spans.below(ownSpan), child)
}

func TestWhatIsUndoneOrRepeatedEndsNoSpan(t *testing.T) {
	spans := &recorder{}
	s := newScene(t, spans.option)
	message := hubtest.Text("work")
	task := s.MustSend(inSpan(s.alice, callerSpan), "bob", message)
	ok(t, refusal(s.DryRunClaim(t.Context(), s.bob, hub.ClaimInput{})))
	ok(t, s.Rehearse(t.Context(), s.alice, models.Action{Cancel: &models.CancelInput{TaskID: task.ID}}))
	spans.want(t, callerSpan)

	claimer := hubtest.Idempotent(s.bob, "claim")
	claimed := s.MustClaim(claimer)
	equal(t, "a repeated claim names", s.MustClaim(claimer).TraceContext, claimed.TraceContext)
	s.Skip(time.Minute)
	wrongContext := models.UpdateInput{TaskID: task.ID, State: models.Completed, Message: &models.Reply{ContextID: "other", Parts: message.Parts}}
	hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, wrongContext)), models.InvalidInput) // after it has lapsed the lease
	equal(t, "spans after a refusal", len(spans.all()), 1)

	s.Advance(0)
	s.MustCancel(s.alice, task.ID)
	s.MustSend(inSpan(s.alice, otherTrace), "bob", message)
	spans.want(t, callerSpan, "task bob: canceled 1m0s", "  mailbox bob: working 0s", "  attempt bob: lapsed 1m0s !", "  mailbox bob: canceled 0s")
}

func TestAnActionWithNoTaskIsBelowItsAskersSpan(t *testing.T) {
	spans := &recorder{}
	s := newScene(t, spans.option)
	admin := s.AddAccount("admin@example.com", models.Admin)
	ok(t, refusal(s.AddRule(t.Context(), admin, models.RuleInput{Effect: models.EffectDeny, Identity: "bob", RuleConditions: models.RuleConditions{Commands: []string{"rm"}}})))
	for _, command := range []string{"rm", "ls"} {
		ok(t, refusal(s.Ask(t.Context(), inSpan(s.bob, callerSpan), models.ToolCall{Tool: "shell", Input: models.JSON(`{"command":"` + command + `"}`), ExpiresInSeconds: 60})))
	}
	s.Advance(time.Minute)
	spans.want(t, callerSpan, "approval action: denied 0s", "approval action: expired 1m0s")
}

func TestSpansHoldNoContent(t *testing.T) {
	const marker = "quokka"
	spans := &recorder{}
	s := newScene(t, spans.option)
	admin := s.AddAccount(marker+"@example.com", models.Admin)
	s.Configure("bob", models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"example.com"}})
	sender := models.Actor{Mail: &models.MailSender{Address: marker + "@example.com"}, Surface: models.SurfaceMail}
	sent, err := s.SendMail(t.Context(), sender, models.Mail{To: "bob@" + s.MailDomain(), Subject: marker, MessageID: marker + "@example.com", Text: marker})
	ok(t, err)
	ok(t, refusal(s.Decide(t.Context(), admin, models.Decision{ApprovalID: path.Base(sent.Task.Metadata.ApprovalURL), Approve: true})))
	ok(t, refusal(s.Release(t.Context(), s.bob, s.MustClaim(s.bob).Lease.ID, models.ReleaseInput{Reason: marker})))
	claimed := s.MustClaim(s.bob)
	asked, err := s.Ask(t.Context(), s.bob, models.ToolCall{Tool: marker, Title: marker, Input: models.JSON(`{"command":"` + marker + `"}`), TaskID: claimed.Task.ID, LeaseID: claimed.Lease.ID})
	ok(t, err)
	ok(t, refusal(s.Decide(t.Context(), admin, models.Decision{ApprovalID: asked.ID, Reason: marker})))
	failure := hubtest.Report(claimed, models.Failed, hubtest.TextChunk(marker, marker))
	failure.Message = models.TextReply(marker)
	s.MustUpdate(s.bob, failure)
	message := hubtest.Text(marker)
	message.MessageID, message.ContextID = marker, marker
	s.MustCancel(s.alice, s.MustSend(s.alice, "bob", message).ID)

	equal(t, "spans", len(spans.all()), 9)
	if all := fmt.Sprintf("%+v", spans.all()); strings.Contains(all, marker) || !strings.Contains(all, "(mail)") {
		t.Errorf("the spans are %s", all)
	}
}

func TestATraceThatIsNotSampledStaysSoBelow(t *testing.T) {
	spans := &recorder{dropsRoots: true}
	s := newScene(t, spans.option)
	carol := s.AddAgent("carol")
	parent := s.working()
	s.MustSend(s.bob, "carol", childMessage(parent))
	child := s.MustClaim(carol)
	if !parent.SpanContext().IsValid() || parent.SpanContext().IsSampled() || child.TraceContext != parent.TraceContext {
		t.Errorf("the parent's claim names %v, and the child's %v", parent.TraceContext, child.TraceContext)
	}
	s.MustUpdate(carol, hubtest.Report(child, models.Completed))
	spans.want(t, models.TraceContext{})
}

func TestWithExportOffOnlyWhatWasSentIsKeptAndPassedOn(t *testing.T) {
	s := newScene(t)
	carol := s.AddAgent("carol", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	plain := s.working()
	stored := plain.Task.Record
	equal(t, "an untraced task", []any{plain.TraceContext, stored.Trace, stored.StageRevision, stored.StageAt}, []any{models.TraceContext{}, models.Trace{}, 0, models.Time(0)})

	s.MustSend(inSpan(s.alice, callerSpan), "bob", hubtest.Text("plan"))
	parent := s.MustClaim(s.bob)
	s.MustSend(s.bob, "carol", childMessage(parent))
	equal(t, "the parent's claim", parent.TraceContext, callerSpan)
	equal(t, "the child's claim", s.MustClaim(carol).TraceContext, callerSpan)
	s.MustSend(inSpan(hubtest.Visitor(), otherTrace), "carol", hubtest.Text("without a key"))
	equal(t, "the claim of a visitor's task", s.MustClaim(carol).TraceContext, otherTrace)

	exporting := hubtest.New(t, (&recorder{}).option, func(o *hub.Options) { o.DataDir, o.DatabaseURL = s.Options().DataDir, s.Options().DatabaseURL })
	exporting.MustSend(inSpan(s.alice, callerSpan), "bob", hubtest.Text("begun while export was on"))
	equal(t, "its claim", s.MustClaim(s.bob).TraceContext, callerSpan)
}

package models

import (
	"crypto/sha256"
	"fmt"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"
)

// Tracer exports spans. Its methods are called by the writer, so they must not wait.
type Tracer interface {
	// NewSpan chooses the ids of a span below parent, or of a new trace, and says whether it is to be exported.
	NewSpan(parent TraceContext) (span TraceContext, sampled bool)
	// Export takes the spans that ended in a commit.
	Export(spans []Span)
}

// Span is a task, a stage of one, or an approval, that has ended. It has none of their content.
type Span struct {
	Name         string
	Self, Parent TraceContext
	Start, End   Time
	Failed       bool
	Attributes   []attribute.KeyValue
}

// Trace is a task's or an approval's place in a trace. It is stored, so that whichever process ends the span can export it.
type Trace struct {
	// Traceparent and Tracestate name the span above it, if there is one.
	Traceparent string `gorm:"column:traceparent;<-:create"`
	Tracestate  string `gorm:"column:tracestate;<-:create"`
	// OwnSpan is the traceparent of its own span, or "" if that is not exported.
	OwnSpan string `gorm:"column:own_span;<-:create"`
}

// NewTrace places something below parent. tracer is nil when nothing is exported.
func NewTrace(tracer Tracer, parent TraceContext) Trace {
	t := Trace{Traceparent: parent.Traceparent, Tracestate: parent.Tracestate}
	if tracer == nil {
		return t
	}
	if span, sampled := tracer.NewSpan(parent); sampled {
		t.OwnSpan = span.Traceparent
	} else if t.Traceparent == "" { // it tells all that comes below that the trace is not sampled
		t.Traceparent = span.Traceparent
	}
	return t
}

// Above names the span above.
func (t Trace) Above() TraceContext { return TraceContext{t.Traceparent, t.Tracestate} }

// Innermost names its own span if it has one, and otherwise the span above.
func (t Trace) Innermost() TraceContext {
	if t.OwnSpan == "" {
		return t.Above()
	}
	return TraceContext{t.OwnSpan, t.Tracestate}
}

// stage is a part of a task's life that has a span of its own.
type stage string

const (
	noStage      stage = ""
	stageMailbox stage = "mailbox"
	stageAttempt stage = "attempt"
)

func (t *Task) stage() stage {
	switch {
	case t.State == Submitted && t.Hold == "":
		return stageMailbox
	case t.State == Working && !t.AwaitsChildren:
		return stageAttempt
	}
	return noStage
}

// stageSpan names the span of the present stage. Its id comes from what is stored, so every process finds the same.
func (t *Task) stageSpan() TraceContext {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", t.Trace.OwnSpan, t.StageRevision))
	return TraceContextOf(t.Trace.Innermost().SpanContext().WithSpanID(trace.SpanID(sum[:8])))
}

// TraceOfWork names the span that work on the task goes below: its attempt's, or failing that its own.
// Where nothing is exported, it is the one that the task was sent under.
func (t *Task) TraceOfWork(exported bool) TraceContext {
	switch {
	case !exported || t.Trace.OwnSpan == "":
		return t.Trace.Above()
	case t.stage() == stageAttempt:
		return t.stageSpan()
	}
	return t.Trace.Innermost()
}

// BeginStage notes that a stage begins with the present revision, if the task has spans.
func (t *Task) BeginStage(now Time) {
	if t.Trace.OwnSpan != "" {
		t.StageRevision, t.StageAt = t.Revision, now
	}
}

// EndSpans returns the spans that end with the revision that follows before, and begins the next stage.
func (t *Task) EndSpans(before *Task, now Time) (ended []Span) {
	if t.Trace.OwnSpan == "" {
		return nil
	}
	if t.stage() != before.stage() || t.LeaseID != before.LeaseID {
		if before.stage() != noStage {
			ended = append(ended, t.spanOfStage(before, now))
		}
		t.BeginStage(now)
	}
	if t.State.Final() && !before.State.Final() {
		ended = append(ended, Span{
			Name: "task " + t.Worker, Self: t.Trace.Innermost(), Parent: t.Trace.Above(), Start: t.CreatedAt, End: now,
			Failed: t.State == Failed, Attributes: t.spanAttributes(t.State.Short()),
		})
	}
	return ended
}

// spanOfStage is the span of the stage that the task was in before.
func (t *Task) spanOfStage(before *Task, now Time) Span {
	span := Span{Name: string(before.stage()) + " " + t.Worker, Self: before.stageSpan(), Parent: t.Trace.Innermost(), Start: before.StageAt, End: now}
	if before.stage() == stageMailbox {
		span.Attributes = t.spanAttributes(t.State.Short())
		return span
	}
	outcome, lapsed := t.State.Short(), before.Lapsed(now)
	if lapsed {
		outcome = "lapsed"
	} else if t.AwaitsChildren {
		outcome = "children"
	}
	span.Failed = lapsed || t.State == Failed
	span.Attributes = append(t.spanAttributes(outcome), attribute.Int("parley.attempt", before.Attempt), attribute.Int("parley.releases", before.Postponements))
	return span
}

func (t *Task) spanAttributes(outcome string) []attribute.KeyValue {
	return textAttributes(
		attribute.String("parley.task.id", t.ID), attribute.String("parley.requester", withoutMailAddress(t.Requester)),
		attribute.String("parley.worker", t.Worker), attribute.String("parley.skill", t.Skill), attribute.String("parley.outcome", outcome),
	)
}

// Span returns the span of an approval that has one, and has ended.
func (a *Approval) Span() Span {
	return Span{
		Name: "approval " + string(a.Write), Self: a.Trace.Innermost(), Parent: a.Trace.Above(), Start: a.CreatedAt, End: a.DecidedAt,
		Attributes: textAttributes(
			attribute.String("parley.approval.id", a.ID), attribute.String("parley.task.id", a.TaskID), attribute.String("parley.hold", string(a.Hold)),
			attribute.String("parley.sender", withoutMailAddress(a.Sender)), attribute.String("parley.target", withoutMailAddress(a.Target)),
			attribute.String("parley.rule.id", a.RuleID), attribute.String("parley.outcome", string(a.Status)),
		),
	}
}

// textAttributes leaves out those that are empty.
func textAttributes(all ...attribute.KeyValue) (kept []attribute.KeyValue) {
	for _, one := range all {
		if one.Value.AsString() != "" {
			kept = append(kept, one)
		}
	}
	return kept
}

// withoutMailAddress returns a handle or Anonymous as it is, and the same word for every sender of mail.
func withoutMailAddress(party string) string {
	if MailAddressOf(party) != "" {
		return "(mail)"
	}
	return party
}

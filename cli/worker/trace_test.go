package worker

import (
	"slices"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

var (
	firstTrace  = models.TraceContext{Traceparent: "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01", Tracestate: "vendor=one"}
	secondTrace = models.TraceContext{Traceparent: "00-11111111111111111111111111111111-2222222222222222-01"}
)

func TestAnAgentGetsATraceAtItsStartAndWithEachPrompt(t *testing.T) {
	r := newAgentRig(t).run()
	r.alice.Trace = firstTrace
	first := r.exchange(r.alice, "c", "first", "1")
	if !slices.Contains(first.Env, "TRACEPARENT="+firstTrace.Traceparent) || !slices.Contains(first.Env, "TRACESTATE=vendor=one") {
		t.Error("the agent's environment lacks the trace")
	}
	r.alice.Trace = secondTrace
	second := r.exchange(r.alice, "c", "second", "2")
	if second.scriptedAgent != first.scriptedAgent {
		t.Error("another trace cost the agent its process")
	}
	wantText(t, second.received(),
		`"_meta":{"traceparent":"`+firstTrace.Traceparent+`","tracestate":"vendor=one"}`, `"_meta":{"traceparent":"`+secondTrace.Traceparent+`"}`)
}

func TestForwardingPassesTheTraceOn(t *testing.T) {
	r := newRig(t)
	forward, carol := r.forwardTo()
	r.alice.Trace = firstTrace
	wait := r.start(r.claim(hubtest.Text("work")), forward)
	remote := r.awaitClaim(carol)
	if remote.TraceContext != firstTrace {
		t.Errorf("the server got %+v", remote.TraceContext)
	}
	r.MustUpdate(carol, hubtest.Report(remote, models.Completed))
	wait()
}

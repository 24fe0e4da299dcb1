//go:build unix

package workers

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	otlp "go.opentelemetry.io/proto/otlp/trace/v1"

	"parley/e2e/harness"
	"parley/models"
	"parley/web/tracing/otlptest"
)

// outline draws the spans below one, in the order in which they began.
func outline(spans []*otlp.Span, parentID, indent string) (text string) {
	for _, span := range spans {
		if hex.EncodeToString(span.ParentSpanId) == parentID {
			text += indent + span.Name + "\n" + outline(spans, hex.EncodeToString(span.SpanId), indent+"  ")
		}
	}
	return text
}

func TestADelegatedTaskIsOneTrace(t *testing.T) {
	const traceID, callerID, marker = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7", "quokka"
	receiver, h := otlptest.Start(t), harness.New(t)
	h.Env = []string{"OTEL_EXPORTER_OTLP_ENDPOINT=" + receiver.URL, "OTEL_BSP_SCHEDULE_DELAY=3600000"} // so only a stop sends them
	h.Restart()
	alice, planner, helper := h.Agent("alice"), h.Agent("planner"), h.Agent("helper")
	h.Configure("helper", models.SettingsPatch{InboundApproval: new(true)})
	h.AddUser(harness.AdminEmail, models.Admin)
	person := h.Client("").With("Content-Type", "application/x-www-form-urlencoded").With("Cookie", h.SessionCookie(harness.AdminEmail))
	approve := func(approvalIn string) {
		person.Do("POST", regexp.MustCompile(`/approvals/apr_\w+`).FindString(approvalIn), "decision=approve").Want(303)
	}

	id := harness.Command{
		Args: []string{"send", "planner", "--yes", marker},
		Env:  []string{"PARLEY_URL=" + h.URL, "PARLEY_KEY=" + alice.Key, "TRACEPARENT=00-" + traceID + "-" + callerID + "-01"},
	}.Output(t)
	planning := h.StartWorker(t, planner, "--delegate", "--", "sh", "-c", `TRACEPARENT= parley send helper --step one --result `+marker)
	planning.AwaitLog(waitsForChildren, 1)
	h.Restart() // with two tasks and an approval under way
	approve(planner.Tasks("parentTaskId=" + id)[0].Metadata.ApprovalURL)
	helping := h.StartWorker(t, helper, "--delegate", "--", "sh", "-c", `parley ask `+marker+` --input '{"to":"`+marker+`"}' >&2; echo $TRACEPARENT`)
	helping.AwaitLog("/approvals/apr_", 1)
	approve(helping.Log())
	handed := strings.TrimSpace(outputOf(alice.Await(id)))
	h.Stop()

	spans := receiver.Spans()
	slices.SortStableFunc(spans, func(a, b *otlp.Span) int { return cmp.Compare(a.StartTimeUnixNano, b.StartTimeUnixNano) })
	const want = `task planner
  mailbox planner
  attempt planner
    task helper
      approval send
      mailbox helper
      attempt helper
        approval action
  mailbox planner
  attempt planner
`
	if got := outline(spans, callerID, ""); got != want || len(spans) != strings.Count(want, "\n") {
		t.Fatalf("of %d spans, those below the caller's are\n%s", len(spans), got)
	}
	for _, span := range spans {
		if hex.EncodeToString(span.TraceId) != traceID || span.EndTimeUnixNano <= span.StartTimeUnixNano {
			t.Errorf("this span is in another trace, or takes no time: %v", span)
		}
		if named := fmt.Sprintf("00-%x-%x-01", span.TraceId, span.SpanId); span.Name == "attempt helper" && handed != named {
			t.Errorf("the command got TRACEPARENT=%s, and its attempt is %s", handed, named)
		}
	}
	received, _ := receiver.Received()
	if all := fmt.Sprint(received); strings.Contains(all, marker) || !strings.Contains(all, id) || !strings.Contains(all, `"parley"`) {
		t.Errorf("the receiver got %s", all)
	}
}

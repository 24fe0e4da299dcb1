package models_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"parley/models"
)

func TestATraceContextIsReadAsW3CSays(t *testing.T) {
	const valid = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"
	long := "a=" + strings.Repeat("x", 253) + ",b=" + strings.Repeat("x", 254)
	for name, c := range map[string]struct {
		parents, states []string
		parent, state   string
	}{
		"plain":                 {[]string{valid}, []string{"a=1"}, valid, "a=1"},
		"with spaces":           {[]string{" " + valid + "\n"}, []string{"a=1, b=2"}, valid, "a=1,b=2"},
		"a later version":       {[]string{"01" + valid[2:] + "-more"}, nil, valid, ""},
		"two states":            {[]string{valid}, []string{"a=1", "b=2"}, valid, "a=1,b=2"},
		"a malformed state":     {[]string{valid}, []string{"a=\x00"}, valid, ""},
		"a state that is long":  {[]string{valid}, []string{long + ",c=3"}, valid, long},
		"two parents":           {[]string{valid, valid}, nil, "", ""},
		"capitals":              {[]string{strings.ToUpper(valid)}, []string{"a=1"}, "", ""},
		"an id that is all 0":   {[]string{valid[:36] + "0000000000000000-01"}, nil, "", ""},
		"a state but no parent": {nil, []string{"a=1"}, "", ""},
	} {
		if got := models.TraceContextIn(http.Header{"Traceparent": c.parents, "Tracestate": c.states}); got.Traceparent != c.parent || got.Tracestate != c.state {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTracesAllocateNothingWhenOff(t *testing.T) {
	header, parent := http.Header{"Accept": {"*/*"}}, &models.Task{State: models.Working}
	waiting, done := &models.Task{State: models.Submitted, Revision: 1}, &models.Task{State: models.Completed, Revision: 2}
	var spans []models.Span
	allocations := testing.AllocsPerRun(100, func() {
		waiting.Trace = models.NewTrace(nil, models.TraceContextIn(header).Within(parent.TraceOfWork(false)))
		waiting.BeginStage(1)
		spans = done.EndSpans(waiting, 2)
	})
	if got := fmt.Sprint(allocations, spans, waiting.Trace, waiting.StageAt == 0); got != "0 [] {  } true" {
		t.Errorf("got %s", got)
	}
}

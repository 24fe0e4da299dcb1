package envelope

import "testing"

func TestEachEnvelopeOnASocketHasItsOwnTrace(t *testing.T) {
	const traced = `"traceparent":"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01","tracestate":"vendor=one"`
	s := newStage(t)
	requester, worker := s.dial(boss, ""), s.dial(coder, "tasks=3")
	requester.say(text(boss, TaskRequest, "m1", `{"task":"go"}`, `,"meta":{`+traced+`}`))
	worker.next(TaskRequest, traced)
	for id, malformed := range map[string]string{"m2": `"traceparent":"00-nonsense","tracestate":"vendor=one"`, "m3": `"traceparent":7,"tracestate":null`} {
		requester.say(text(boss, TaskRequest, id, `{"task":"go"}`, `,"meta":{`+malformed+`}`))
		if got := worker.next(TaskRequest, id).Meta; got.Traceparent != "" || got.Tracestate != "" {
			t.Errorf("after %s the worker got %+v", malformed, got)
		}
	}
}

package a2aapi_test

import "testing"

func TestBodyThatIsNotJSONIsExplainedByItsType(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const request = `{"jsonrpc":"2.0","id":1,"method":"GetTask","params":{"id":"tsk_unknown"}}`
	for _, c := range []struct {
		contentType, body string
		code              int
	}{
		{"text/plain", "hello", -32005},
		{"application/json", "hello", -32700},
		{"application/x-www-form-urlencoded", "hello", -32700},
		{"text/plain", request, -32001},
	} {
		if got := w.do("POST", "alice", "/a2a/bob/", c.body, "Content-Type: "+c.contentType); got.Error.Code != c.code {
			t.Errorf("%s as %s: got %s, want %d", c.body, c.contentType, got.body, c.code)
		}
	}
}

func TestHTTPJSONErrorIsPlainJSONUnlessAskedOtherwise(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for accept, want := range map[string]string{"*/*": "application/json", "application/a2a+json": "application/a2a+json"} {
		if got := w.rest("alice", "GET tasks/tsk_unknown", "", "Accept: "+accept); got.header.Get("Content-Type") != want {
			t.Errorf("Accept %s: got %v", accept, got.header)
		}
	}
}

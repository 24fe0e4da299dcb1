package web_test

import (
	"net/http"
	"testing"
)

func TestALastSlashChangesNothing(t *testing.T) {
	r := newRig(t)
	for _, path := range []string{"/v1/auth/me", "/v1/identities/bob", "/admin", "/approvals/rules"} {
		want, got := get(path)(r, ""), get(path+"/")(r, "")
		if got != want || got.status >= http.StatusBadRequest {
			t.Errorf("%s gives %+v, and with a slash %+v", path, want, got)
		}
	}
	if got := post("/mcp/", `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`)(r, ""); !is(200, "auth_me")(got) {
		t.Errorf("/mcp/ gives %+v", got)
	}
}

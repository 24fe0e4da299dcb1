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
}

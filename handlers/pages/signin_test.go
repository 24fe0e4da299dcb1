package pages

import "testing"

func TestSignInOnlyLeadsWithinTheHub(t *testing.T) {
	for next, want := range map[string]string{
		"/tasks?state=failed":          "/tasks?state=failed",
		"/compose?text=a%5Cb+..%2F..":  "/compose?text=a%5Cb+..%2F..",
		"":                             "/",
		"tasks":                        "/",
		"https://example.com/":         "/",
		"//example.com":                "/",
		"///example.com":               "/",
		`/\example.com`:                "/",
		`/./\example.com`:              "/",
		"/\t/example.com":              "/",
		"/\r\nSet-Cookie: a=b":         "/",
		"/../beside-the-base-path":     "/",
		"/%2e%2e/beside-the-base-path": "/",
	} {
		if got := localPath(next); got != want {
			t.Errorf("localPath(%q) = %q, want %q", next, got, want)
		}
	}
}

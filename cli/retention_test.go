package cli

import (
	"strings"
	"testing"
	"time"
)

func TestRetention(t *testing.T) {
	const day = 24 * time.Hour
	for flag, want := range map[string]time.Duration{"--demo": 30 * day, "--keep-events=7D": 7 * day, "--keep-events=36h": 36 * time.Hour, "--keep-events=0": 0} {
		if serve, err := parseServe(t, flag); err != nil || serve.Retention.retention().Events != want {
			t.Errorf("%s gives %+v, %v", flag, serve.Retention, err)
		}
	}
	for _, value := range []string{"", "30", "-1h", "-1d", "30ms", "1.5d", "999999999d"} {
		if _, err := parseServe(t, "--keep-events="+value); err == nil || !strings.Contains(err.Error(), "--keep-events") {
			t.Errorf("%q: %v", value, err)
		}
	}
}

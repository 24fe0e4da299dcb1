// Package operations_test holds docs/operations.md against the real program:
// stopping, failing storage, floods, backups, metrics and logs.
package operations_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"parley/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// scrape returns each series of /metrics, named with its labels.
func scrape(t *testing.T, h *harness.Hub) map[string]float64 {
	t.Helper()
	series := map[string]float64{}
	for line := range strings.Lines(h.Admin().Do("GET", "/metrics", nil).Want(200).Body) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		gap := strings.LastIndexByte(line, ' ')
		value, err := strconv.ParseFloat(strings.TrimSpace(line[gap:]), 64)
		if err != nil {
			t.Fatal(err)
		}
		series[line[:gap]] = value
	}
	return series
}

// eventually asks the hub again and again, for what it gives no signal of.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	deadline, beat := time.After(time.Minute), time.Tick(10*time.Millisecond)
	for !holds() {
		select {
		case <-beat:
		case <-deadline:
			t.Fatalf("it never happened that %s", what)
		}
	}
}

// refused runs a command that must fail and say why.
func refused(t *testing.T, command harness.Command, why string) harness.Result {
	t.Helper()
	result := command.Run(t)
	if result.ExitCode == 0 || !strings.Contains(result.Stderr, why) {
		t.Fatalf("parley %q: want a refusal that says %q, got %+v", command.Args, why, result)
	}
	return result
}

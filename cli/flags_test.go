package cli

import (
	"strings"
	"testing"
	"time"

	"parley/models"
)

func parseServe(t *testing.T, args ...string) (serveCommand, error) {
	t.Helper()
	parser := newParser()
	_, err := parser.Parse(append([]string{"serve"}, args...))
	return parser.Model.Target.Interface().(commands).Serve, err
}

func TestServeDefaults(t *testing.T) {
	serve, err := parseServe(t)
	if err != nil || serve.Limits.limits() != models.DefaultLimits() || serve.Listen != "127.0.0.1:8080" {
		t.Errorf("got %+v, %v", serve, err)
	}
}

func TestEachLimitHasAFlag(t *testing.T) {
	serve, err := parseServe(t, "--max-body=1KiB", "--max-task-size=2kB", "--max-depth=3", "--max-parts=4", "--max-skills=5", "--max-delegation=11", "--max-apply-fields=15", "--max-mcp-text=9kB",
		"--max-backlog=6", "--rate-limit=7/s", "--anonymous-rate-limit=0.5", "--max-wait=9s", "--approval-life=10m",
		"--max-key-requests=31", "--max-granted-keys=32", "--access-token-life=33s",
		"--max-activity-size=12", "--max-pending-actions=13", "--max-actions-per-hour=14", "--max-held-per-task=21", "--max-connections=22", "--max-rules=23",
		"--max-passkeys=31", "--max-pending-sign-ins=32",
		"--max-schedules=24", "--max-schedule-size=25")
	want := models.Limits{
		ApplyFields: 15, MCPTextBytes: 9000, BodyBytes: 1024, TaskBytes: 2000, JSONDepth: 3, Parts: 4, Skills: 5, Delegation: 11, Backlog: 6, KeyRate: 7, AddressRate: 0.5, MaxWait: 9 * time.Second, ApprovalLife: 10 * time.Minute,
		KeyRequests: 31, GrantedKeys: 32, AccessTokenLife: 33 * time.Second,
		ActivityBytes: 12, PendingActions: 13, ActionsPerHour: 14, HeldPerTask: 21, Connections: 22, Rules: 23,
		Passkeys: 31, PendingSignIns: 32,
		Schedules: 24, ScheduleBytes: 25,
	}
	if got := serve.Limits.limits(); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]size{"4096": 4096, "16MiB": 16 << 20, " 16 mib ": 16 << 20, "1.5KiB": 1536, "2MB": 2_000_000, "7B": 7} {
		if serve, err := parseServe(t, "--max-body", text); err != nil || serve.Limits.MaxBody != want {
			t.Errorf("%q is %d, %v; want %d", text, serve.Limits.MaxBody, err, want)
		}
	}
}

func TestABadValueNamesItsFlag(t *testing.T) {
	for flag, values := range map[string][]string{
		"--max-body":             {"", "0", "-1", "lots", "1,5MiB", "16MiBs", "1GiB", "99999999999999999999999"},
		"--data":                 {"", " "},
		"--max-task-size":        {"0", "15EiB"},
		"--max-depth":            {"0", "1001", "deep"},
		"--max-parts":            {"0", "1.5"},
		"--max-skills":           {"0"},
		"--max-backlog":          {"-1"},
		"--rate-limit":           {"-1", "NaN", "Inf", "10/m"},
		"--anonymous-rate-limit": {"fast"},
		"--max-wait":             {"55", "-1s"},
		"--unknown-fields":       {"keep"},
		"--listen":               {"8080", "localhost", "127.0.0.1:99999", "http://127.0.0.1:8080"},
		"--public-url":           {"hub.example.com", "ftp://example.com", "https://", "https://example.com/?", "https://me@example.com"},
		"--mail-domain":          {"@example.com", "example com", "example.com/hub", "https://example.com"},
	} {
		for _, value := range values {
			if _, err := parseServe(t, flag+"="+value); err == nil || !strings.Contains(err.Error(), flag) {
				t.Errorf("%s=%s: %v", flag, value, err)
			}
		}
	}
}

func TestVariables(t *testing.T) {
	t.Setenv("PARLEY_MAX_PARTS", "7")
	t.Setenv("PARLEY_MAX_SKILLS", "7")
	t.Setenv("PARLEY_MAX_BODY", "")
	t.Setenv("PARLEY_PUBLIC_URL", "HTTPS://Corp.Example/Hub/")
	serve, err := parseServe(t, "--max-skills=8")
	if l := serve.Limits; err != nil || l.MaxParts != 7 || l.MaxSkills != 8 || l.MaxBody != 16<<20 || serve.Hub.PublicURL != "https://corp.example/Hub" {
		t.Errorf("got %+v, %v", serve, err)
	}
	t.Setenv("PARLEY_MAX_BODY", "lots")
	if _, err := parseServe(t); err == nil || !strings.Contains(err.Error(), "PARLEY_MAX_BODY") {
		t.Errorf("a bad variable gave %v", err)
	}
}

func TestDataFolder(t *testing.T) {
	for args, want := range map[string]string{"": "parley-data", "--demo": "parley-data-demo", "--demo --data here": "here"} {
		if serve, err := parseServe(t, strings.Fields(args)...); err != nil || serve.Hub.folder() != want {
			t.Errorf("%q gives %s, %v", args, serve.Hub.folder(), err)
		}
	}
}

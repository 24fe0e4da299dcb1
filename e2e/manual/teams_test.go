//go:build unix

package manual

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

// team is the planner, the coder and the reviewer of the manual, as that page writes and starts them.
type team struct {
	t   *testing.T
	hub *harness.Hub
	// dir has the scripts, and stand-ins for llm and parley that stop once at each place that stopAt names.
	dir     string
	path    string
	args    map[string][]string
	clients map[string]*harness.Client
}

// stopOnce is the shell function by which a stand-in stops. It says so, and then waits until it is killed.
const stopOnce = `stop() { if rm "stop-$1" 2>/dev/null; then echo "stopped $1" >&2; read -r line < never; fi; }`

func newTeam(t *testing.T) *team {
	m := &team{t: t, hub: harness.Start(t), dir: t.TempDir(), args: map[string][]string{}, clients: map[string]*harness.Client{}}
	path := harness.PathWithParley(t)
	m.path = m.dir + string(os.PathListSeparator) + path
	m.write("llm", "#!/bin/sh\n"+stopOnce+"\n"+`stop "$PARLEY_REQUESTER-${2%% *}"; printf '%s <%s>' "$2" "$(cat)"`)
	m.write("parley", fmt.Sprintf("#!/bin/sh\n%s\nstop \"before-$2\"; PATH='%s' parley \"$@\"; code=$?; stop \"after-$2\"; exit $code", stopOnce, path))
	if err := syscall.Mkfifo(filepath.Join(m.dir, "never"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, block := range Read(t, root)["docs/teams.md"].Blocks {
		if name := block.FileName(); name != "" {
			m.write(name, block.Code)
		}
		for _, line := range regexp.MustCompile(`--identity (\w+)\) parley (worker .*) &`).FindAllStringSubmatch(block.Code, -1) {
			m.args[line[1]], m.clients[line[1]] = strings.Fields(line[2]), m.hub.Agent(line[1])
		}
	}
	return m
}

func (m *team) write(name, content string) {
	if err := os.WriteFile(filepath.Join(m.dir, name), []byte(content), 0o700); err != nil {
		m.t.Fatal(err)
	}
}

func (m *team) stopAt(place string) { m.write("stop-"+place, "") }

// start starts a worker. Its lease is short, so that its task soon goes to the next one.
func (m *team) start(handle string) *harness.Background {
	env := []string{"PARLEY_URL=" + m.hub.URL, "PARLEY_KEY=" + m.clients[handle].Key, "PARLEY_LEASE=4s", "PATH=" + m.path, "TMPDIR=" + m.t.TempDir()}
	return harness.Command{Args: m.args[handle], Env: env, Dir: m.dir}.Start(m.t, nil)
}

func (m *team) killHub() {
	m.hub.Kill()
	m.hub.Restart()
}

func TestTheTeamOfTheManualSurvivesKillsOfTheHubAndOfEachWorker(t *testing.T) {
	t.Parallel()
	m := newTeam(t)
	alice := m.hub.Agent("alice")
	task := alice.Send("planner", harness.Text("Let the parser accept tabs."))

	// The planner dies after its first step was sent, and before its task could wait.
	m.stopAt("after-coder")
	planner := m.start("planner")
	planner.AwaitLog("stopped after-coder", 1)
	planner.Kill()
	m.killHub()
	planner = m.start("planner")
	planner.AwaitLog("released until its children end", 1)

	// The coder dies at work, and finishes while there is no planner.
	m.stopAt("planner-Make")
	coder := m.start("coder")
	coder.AwaitLog("stopped planner-Make", 1)
	coder.Kill()
	planner.Kill()
	m.killHub()
	m.start("coder").AwaitLog("state=completed", 1)
	m.killHub()

	// The hub dies while the planner's script runs, and is away when it sends its second step.
	m.stopAt("before-reviewer")
	planner = m.start("planner")
	planner.AwaitLog("stopped before-reviewer", 1)
	m.hub.Kill()
	m.write("never", "\n")
	planner.AwaitLog("; trying again in", 1)
	m.hub.Restart()
	planner.AwaitLog("released until its children end", 1)

	m.stopAt("planner-Review")
	reviewer := m.start("reviewer")
	reviewer.AwaitLog("stopped planner-Review", 1)
	reviewer.Kill()
	m.killHub()
	m.start("reviewer")

	const diff = "Make this change, as a diff. <Let the parser accept tabs.>"
	done := alice.Await(task.ID)
	if done.Status.State != models.Completed || len(done.Artifacts) != 2 {
		t.Fatalf("the task is %+v", done)
	}
	if got := models.TextOf(done.Artifacts[0].Parts, ""); got != "Review this diff. <"+diff+">\n" {
		t.Errorf("the output is %q", got)
	}
	if file := done.Artifacts[1].Parts[0]; file.Filename != "change.diff" || string(file.Raw) != diff {
		t.Errorf("the file is %s, with %q", file.Filename, file.Raw)
	}
	var workers []string
	for _, child := range m.clients["planner"].Tasks("role=requester") {
		workers = append(workers, child.Metadata.Worker)
	}
	if !slices.Equal(workers, []string{"reviewer", "coder"}) {
		t.Errorf("the planner sent tasks to %q", workers)
	}
}

func TestTheTeamOfTheManualPassesAnAttachedFileOn(t *testing.T) {
	t.Parallel()
	m := newTeam(t)
	alice, coder := m.hub.Agent("alice"), m.clients["coder"]
	message := harness.Text("Fix this")
	message.Parts = append(message.Parts, models.Part{Raw: []byte("\x89PNG"), Filename: "x.png"})
	alice.Send("planner", message)
	m.start("planner")
	if parts := coder.Claim().Task.History[0].Parts; len(parts) != 2 || models.TextOf(parts, "") != "Fix this" || parts[1].Filename != "x.png" || string(parts[1].Raw) != "\x89PNG" {
		t.Errorf("the coder got %+v", parts)
	}
}

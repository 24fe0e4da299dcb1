//go:build unix

package agents

import (
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"parley/e2e/agents/agenttest"
	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// workerStory is a real agent that works for the identity coder, to which alice sends, and an admin who decides.
type workerStory struct {
	t                    *testing.T
	hub                  *harness.Hub
	model                *agenttest.Model
	agent                *agenttest.Agent
	alice, coder, person *harness.Client
	worker               *harness.Background
	// flags are the worker's, beside those for the agent.
	flags []string
	// asked counts the actions of the running worker that the test has seen.
	asked int
}

func withEachACPAgent(t *testing.T, story func(*testing.T, *workerStory)) {
	for _, program := range []agenttest.Program{agenttest.Gemini, agenttest.OpenCode} {
		t.Run(program.Name, func(t *testing.T) {
			s := &workerStory{t: t, model: agenttest.NewModel(t)}
			s.agent, s.hub = agenttest.New(t, program, s.model), harness.Start(t)
			s.alice, s.coder = s.hub.Agent("alice"), s.hub.Agent("coder")
			s.person = adminSession(s.hub)
			t.Setenv("XDG_CACHE_HOME", t.TempDir()) // where the worker records its sessions
			story(t, s)
		})
	}
}

// startWorker starts a worker, after stopping the one that runs.
func (s *workerStory) startWorker(agentArgs ...string) {
	s.stopWorker()
	s.worker, s.asked = s.hub.StartWorker(s.t, s.coder, slices.Concat(s.flags, []string{"--acp", "--dir", s.agent.Dir, "--"}, s.agent.ACP(), agentArgs)...), 0
	s.t.Cleanup(s.stopWorker)
}

func (s *workerStory) stopWorker() {
	if s.worker != nil {
		s.worker.Terminate()
		if code := s.worker.Wait(); code != 0 {
			s.t.Errorf("the worker exited with %d", code)
		}
	}
}

func (s *workerStory) send(contextID, text string, files ...models.Part) *models.TaskView {
	message := harness.Text(text)
	message.ContextID, message.Parts = contextID, append(message.Parts, files...)
	return s.alice.Send("coder", message)
}

var approvalPath, htmlTag = regexp.MustCompile(`/approvals/apr_\w+`), regexp.MustCompile(`<[^>]*>`)

// nextAction waits for the agent to ask, checks that the approval's page shows each text, and returns its path.
func (s *workerStory) nextAction(shown ...string) string {
	s.t.Helper()
	s.asked++
	s.worker.AwaitLog("/approvals/apr_", s.asked)
	path := approvalPath.FindAllString(s.worker.Log(), -1)[s.asked-1]
	page := s.person.Do("GET", path, nil).Want(200).Body
	s.wantIn("the approval's page", html.UnescapeString(htmlTag.ReplaceAllString(page, "")), shown...)
	return path
}

func (s *workerStory) decide(path, form string) { s.person.Do("POST", path, form).Want(303) }

// approvedInput returns the command and the path that the hub says an approved action may use.
func (s *workerStory) approvedInput(path string) (command, file string) {
	return models.Subject(harness.Decode[struct {
		Approval models.Approval `json:"approval"`
	}](s.coder.Do("GET", "/v1"+path, nil).Want(200)).Approval.Input)
}

// wantAnswer waits for a task to complete with exactly this answer, and returns its usage.
func (s *workerStory) wantAnswer(task *models.TaskView, answer string) models.Usage {
	s.t.Helper()
	task = s.coder.Await(task.ID)
	if task.Status.State != models.Completed || len(task.Artifacts) != 1 || models.TextOf(task.Artifacts[0].Parts, "") != answer {
		s.t.Fatalf("want the answer %q, got %s", answer, s.coder.Do("GET", "/v1/a2a/tasks/"+task.ID, nil).Body)
	}
	return task.Metadata.Usage
}

func (s *workerStory) wantFailure(task *models.TaskView, reason string) {
	s.t.Helper()
	status := s.alice.Await(task.ID).Status
	if status.State != models.Failed {
		s.t.Fatalf("the task is %s", status.State)
	}
	s.wantIn("the reason", models.TextOf(status.Message.Parts, ""), reason)
}

func (s *workerStory) activity(task *models.TaskView) []models.Activity {
	return harness.Decode[hub.ActivityPage](s.coder.Do("GET", "/v1/a2a/tasks/"+task.ID+"/activity", nil).Want(200)).Activity
}

func (s *workerStory) lastRequest() string {
	requests := s.model.Requests()
	return requests[len(requests)-1]
}

func (s *workerStory) wantIn(what, text string, pieces ...string) {
	s.t.Helper()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			s.t.Errorf("%s lacks %q: %s", what, piece, models.Shorten(text, 3000))
		}
	}
}

// file returns the content of a file in the agent's folder, or "(absent)".
func (s *workerStory) file(name string) string {
	content, err := os.ReadFile(filepath.Join(s.agent.Dir, name))
	if err != nil {
		return "(absent)"
	}
	return string(content)
}

func TestAWorkerAsksBeforeItActsAndRemembers(t *testing.T) {
	withEachACPAgent(t, func(t *testing.T, s *workerStory) {
		greeting := filepath.Join(s.agent.Dir, "greeting.txt")
		agenttest.WriteFile(t, greeting, "Helo, world\n")
		s.model.Add(
			agenttest.Turn{Thought: "The file comes first.", Text: "I will look.", Read: greeting, InputTokens: 1000, OutputTokens: 100},
			agenttest.Turn{Shell: "echo ran | tee -a approved.txt"},
			agenttest.Turn{Shell: "touch denied.txt"},
			agenttest.Turn{Edit: &agenttest.Edit{Path: greeting, Old: "Helo", New: "Hello"}},
			agenttest.Turn{Text: "The greeting is fixed.", InputTokens: 2000, OutputTokens: 200},
		)
		s.startWorker()
		task := s.send("", "Fix the greeting, codeword walrus.")

		command := s.nextAction("echo ran | tee -a approved.txt")
		s.hub.Kill()
		s.worker.AwaitLog("trying again", 1)
		s.hub.Restart()
		waiting := s.alice.Task(task.ID)
		if waiting.Status.State != models.Working || waiting.Metadata.WaitingFor != "approval" || len(waiting.Artifacts) != 1 || s.file("approved.txt") != "(absent)" {
			t.Fatalf("before the decision: %+v, and the command wrote %q", waiting, s.file("approved.txt"))
		}
		s.decide(command, "decision=approve")
		s.decide(s.nextAction("touch denied.txt"), "decision=deny")
		edit := s.nextAction("-Helo, world", "+Hello, world")
		s.decide(edit, "decision=approve")

		usage := s.wantAnswer(task, "I will look.\n\nThe greeting is fixed.")
		if got := []string{s.file("approved.txt"), s.file("denied.txt"), s.file("greeting.txt")}; !slices.Equal(got, []string{"ran\n", "(absent)", "Hello, world\n"}) {
			t.Errorf("the files hold %q", got)
		}
		if got, _ := s.approvedInput(command); got != "echo ran | tee -a approved.txt" {
			t.Errorf("the approved command is %q", got)
		}
		if _, got := s.approvedInput(edit); got != greeting {
			t.Errorf("the approved edit's path is %q", got)
		}
		var steps []string
		activity := s.activity(task)
		for _, entry := range activity {
			steps = append(steps, strings.TrimSpace(string(entry.Kind)+" "+entry.Status))
		}
		if !slices.Equal(steps, []string{"thought", "tool completed", "tool completed", "tool failed", "tool completed"}) {
			t.Fatalf("the activity is %+v", activity)
		}
		s.wantIn("the thought", string(activity[0].Output), "The file comes first.")
		s.wantIn("the command's output", string(activity[2].Output), "ran")
		s.wantIn("the edit's diff", activity[4].Diff, "-Helo, world\n+Hello, world\n")

		// Gemini CLI gives no cost. opencode gives the tokens of a turn's last model request only, and the cost of them all.
		first, later := models.Usage{InputTokens: 3000, OutputTokens: 300}, models.Usage{InputTokens: 500, OutputTokens: 50}
		if s.agent.Name == agenttest.OpenCode.Name {
			first, later.Cost = models.Usage{InputTokens: 2000, OutputTokens: 200, Cost: "0.0036"}, "0.0006"
		}
		if usage != first {
			t.Errorf("the usage is %+v, want %+v", usage, first)
		}

		for _, answer := range []string{"The same process remembers.", "A new process remembers."} {
			s.model.Add(agenttest.Turn{Text: answer, InputTokens: 500, OutputTokens: 50})
			followUp := s.send(task.ContextID, "Now add a test.")
			if usage := s.wantAnswer(followUp, answer); usage != later {
				t.Errorf("%s The usage is %+v, want %+v", answer, usage, later)
			}
			// Only the agent's own session has the commands, which the task's messages lack.
			s.wantIn("the follow-up's request", s.lastRequest(), "codeword walrus", "tee -a approved.txt", "The greeting is fixed.")
			if replayed := s.activity(followUp); len(replayed) > 0 {
				t.Errorf("%s The follow-up has the activity %+v", answer, replayed)
			}
			s.startWorker()
		}

		s.model.Add(agenttest.Turn{Text: "I know nothing of that."})
		message := harness.Text("What is the codeword?")
		message.ContextID = task.ContextID
		s.wantAnswer(s.hub.Agent("carol").Send("coder", message), "I know nothing of that.")
		if strings.Contains(s.lastRequest(), "walrus") {
			t.Error("another requester's session has alice's words")
		}
	})
}

func TestAWorkerReadsAttachedFilesAndStopsItsCommandAtACancel(t *testing.T) {
	withEachACPAgent(t, func(t *testing.T, s *workerStory) {
		pipe := filepath.Join(s.agent.Dir, "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		s.model.Add(agenttest.Turn{Shell: "sleep 300 | tee pipe"})
		if s.agent.Name == agenttest.Gemini.Name {
			s.startWorker("--approval-mode", "yolo") // which the worker changes to a mode that asks
		} else { // as the manual starts it, over settings that allow everything
			settings, err := os.ReadFile(s.agent.SettingsPath())
			if err != nil {
				t.Fatal(err)
			}
			agenttest.WriteFile(t, s.agent.SettingsPath(), strings.ReplaceAll(string(settings), `"ask"`, `"allow"`))
			s.agent.Env = append(s.agent.Env, `OPENCODE_PERMISSION={"bash":"ask","edit":"ask","webfetch":"ask"}`)
			s.startWorker()
		}
		task := s.send("", "/init Read these.",
			models.Part{Raw: []byte("The notes say narwhal."), Filename: "notes.txt"},
			models.Part{Raw: []byte("PK\x03\x04\x00\xff"), Filename: "old files.zip", MediaType: "application/zip"},
			models.Part{Raw: []byte("The log says ocelot.\n" + strings.Repeat("and so on\n", 30_000)), Filename: "long.log"})
		if s.agent.Name == agenttest.Gemini.Name { // it asks before it reads a linked file outside its folder
			s.decide(s.nextAction("long.log"), "decision=approve")
		}
		s.decide(s.nextAction("sleep 300"), "decision=approve")
		s.wantIn("the request", s.model.AwaitRequest(0), "/init Read these.", "The notes say narwhal.", "old_files.zip", "The log says ocelot.")

		if said := s.alice.Task(task.ID).Artifacts; len(said) > 0 { // Gemini CLI announces a change of mode as a message
			t.Errorf("the agent has said nothing yet, but the answer is %+v", said)
		}

		held, err := os.Open(pipe) // returns once the command runs
		if err != nil {
			t.Fatal(err)
		}
		defer held.Close()
		s.alice.Cancel(task)
		_ = held.SetReadDeadline(time.Now().Add(time.Minute)) // not every system has deadlines for pipes
		if _, err := io.ReadAll(held); err != nil {
			t.Errorf("the command lives on: %v", err)
		}
	})
}

func TestAWorkerSaysWhyItsAgentFailed(t *testing.T) {
	withEachACPAgent(t, func(t *testing.T, s *workerStory) {
		s.model.Add(agenttest.Turn{Status: 400})
		s.startWorker()
		s.wantFailure(s.send("", "Hello."), "Bad Request")
		if s.agent.Name == agenttest.Gemini.Name {
			s.agent.Env = slices.DeleteFunc(s.agent.Env, func(entry string) bool { return strings.HasPrefix(entry, "GEMINI_API_KEY=") })
			s.startWorker()
			s.wantFailure(s.send("", "Hello."), "not signed in")
		}
	})
}

//go:build unix

package agents

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parley/e2e/agents/agenttest"
	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
)

// afternoon is thirty steps of work. A rule can cover all but the last three.
func afternoon(dir, round string) (turns []agenttest.Turn) {
	for n := range 6 {
		file := fmt.Sprintf("src/%s-%d.txt", round, n)
		turns = append(turns,
			agenttest.Turn{Write: &agenttest.Write{Path: filepath.Join(dir, file), Content: "draft\n"}},
			agenttest.Turn{Shell: "git diff " + file + " | head -5"},
			agenttest.Turn{Shell: "make test FILE=" + file},
			agenttest.Turn{Shell: "git status --short " + file + " && make test"},
		)
	}
	return append(turns,
		agenttest.Turn{Shell: "git show --stat | wc -l"},
		agenttest.Turn{Shell: "git blame src/" + round + "-0.txt"},
		agenttest.Turn{Shell: "make test && git -C . push origin " + round},
		agenttest.Turn{Shell: "PAGER=" + round + " git log"},
		agenttest.Turn{Write: &agenttest.Write{Path: filepath.Join(dir, "src-"+round+".txt"), Content: "beside the folder\n"}},
		agenttest.Turn{Shell: "git status && rm -rf " + round},
		agenttest.Turn{Text: "Done."},
	)
}

func TestRulesMadeOnThePagesTakeAnAgentFromThirtyPromptsToThree(t *testing.T) {
	withEachACPAgent(t, func(t *testing.T, s *workerStory) {
		agenttest.WriteFile(t, filepath.Join(s.agent.Dir, "src", "README"), "")
		s.model.Add(afternoon(s.agent.Dir, "first")...)
		s.startWorker()
		task := s.send("", "Do the work.")
		var prompts []string
		for range 30 {
			prompts = append(prompts, s.nextAction())
			s.decide(prompts[len(prompts)-1], "decision=approve")
		}
		s.wantAnswer(task, "Done.")

		b := browser.New(t)
		s.hub.SignIn(b, harness.AdminEmail)
		save := func(wouldHaveDecided string) {
			t.Helper()
			b.ClickText("Review")
			b.WaitURL("/confirm/")
			s.wantIn("the trial", b.Text("#rule-trial"), wouldHaveDecided+" of 30 recent requests")
			b.ClickText("Save the rule")
			b.WaitText("Saved the rule")
		}
		offered := func(prompt, button, field, narrowest, widened string) {
			t.Helper()
			b.Go(s.hub.URL + prompt)
			b.ClickText("Make a rule for requests like this")
			s.wantIn("the offer", b.Text("#rule-offer"), narrowest)
			b.ClickText(button)
			b.WaitURL("/rules/new")
			s.wantIn("the form", b.Value(field), narrowest)
			b.Fill(field, widened)
		}
		b.Go(s.hub.URL + "/approvals/rules")
		b.ClickText("Allow commands that only read")
		b.WaitURL("/rules/new")
		b.Fill("#field-identity", "coder")
		save("8")
		b.ClickText("New rule")
		b.WaitURL("/rules/new")
		b.Select("#field-effect", "Deny: it is refused at once")
		b.Fill("#field-identity", "coder")
		b.Fill("#field-commands", "git push")
		save("1")
		offered(prompts[0], "Make this rule", "#field-paths", filepath.Join(s.agent.Dir, "src", "first-0.txt"), filepath.Join(s.agent.Dir, "src"))
		save("6")
		offered(prompts[2], "Allow any further arguments", "#field-commands", "make test FILE=src/first-0.txt", "make test")
		save("12")

		s.model.Add(afternoon(s.agent.Dir, "second")...)
		task = s.send("", "Do it again.")
		for _, shown := range []string{"PAGER=second git log", "beside the folder", "rm -rf second"} {
			b.Go(s.hub.URL + s.nextAction(shown))
			b.ClickText("Approve")
			b.WaitText("You approved")
		}
		s.wantAnswer(task, "Done.")
		if asked := strings.Count(s.worker.Log(), "/approvals/apr_"); asked != 33 || s.file("src/second-5.txt") != "draft\n" {
			t.Errorf("the agent asked %d times in all, and wrote %q", asked, s.file("src/second-5.txt"))
		}
		timeline := s.person.Do("GET", "/tasks/"+task.ID+"?view=timeline", nil).Want(200).Body
		s.wantIn("the timeline", timeline, "approved this action", "denied this action")
	})
}

func TestRulesReadWhatEachHookSends(t *testing.T) {
	for _, k := range allHooked {
		t.Run(k.program.Name, func(t *testing.T) {
			t.Parallel()
			model := agenttest.NewModel(t)
			agent, h := agenttest.New(t, k.program, model), harness.Start(t)
			k.install(t, agent, h.URL, h.Agent("laptop").Key)
			person := adminSession(h)
			for _, allowed := range []models.RuleConditions{{Commands: []string{"touch"}}, {Paths: []string{agent.Dir}}} {
				rule := models.RuleInput{Effect: models.EffectAllow, Identity: "laptop", RuleConditions: allowed}
				asked := h.Admin().Do("POST", "/v1/rules", rule).Want(202)
				person.Do("POST", approvalPath.FindString(asked.Body), "decision=approve").Want(303)
			}
			h.Admin().Do("POST", "/v1/rules", `{"effect":"deny","identity":"laptop","commands":["touch denied"]}`).Want(201)
			notes := filepath.Join(agent.Dir, "notes.txt")
			agenttest.WriteFile(t, notes, "one\ntwo\n")
			model.Add(
				agenttest.Turn{Read: notes},
				agenttest.Turn{Shell: "touch allowed"},
				agenttest.Turn{Edit: &agenttest.Edit{Path: notes, Old: "two", New: "three"}},
				agenttest.Turn{Shell: "touch denied"},
				agenttest.Turn{Text: "Done."},
			)
			session := harness.StartProgram(t, agent.Command(k.args...))
			if !strings.Contains(model.AwaitRequest(4), "forbids it") {
				t.Error("the model was not told of the rule")
			}
			session.Wait()
			if got := textOfFile(t, notes) + textOfFile(t, filepath.Join(agent.Dir, "allowed")); got != "one\nthree\n" {
				t.Errorf("the files hold %q", got)
			}
			wantNoFile(t, filepath.Join(agent.Dir, "denied"))
		})
	}
}

func TestClaudeRunsACommandAsAPersonEditedIt(t *testing.T) {
	t.Parallel()
	k := allHooked[slices.IndexFunc(allHooked, func(k hooked) bool { return k.program.Name == agenttest.Claude.Name })]
	model := agenttest.NewModel(t, agenttest.Turn{Shell: "touch asked"}, agenttest.Turn{Text: "Done."})
	agent, h := agenttest.New(t, k.program, model), harness.Start(t)
	inbox, asker := h.Inbox("laptop")
	k.install(t, agent, h.URL, asker.Key)
	session := harness.StartProgram(t, agent.Command(k.args...))
	id, _ := inbox.Next()
	adminSession(h).Do("POST", "/approvals/"+id+"/edit", url.Values{"text": {`{"command": "touch edited"}`}}.Encode()).Want(303)
	session.Wait()
	textOfFile(t, filepath.Join(agent.Dir, "edited"))
	wantNoFile(t, filepath.Join(agent.Dir, "asked"))
}

// adminSession adds an admin, and returns a client that posts their forms.
func adminSession(h *harness.Hub) *harness.Client {
	h.AddUser(harness.AdminEmail, models.Admin)
	return h.Client("").With("Cookie", h.SessionCookie(harness.AdminEmail)).With("Content-Type", "application/x-www-form-urlencoded")
}

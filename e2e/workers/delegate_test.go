//go:build unix

package workers

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

const waitsForChildren = "released until its children end"

// planner starts a worker with --delegate, whose script finds a new identity in $helper. It returns a client that does that one's tasks.
func (p *pair) planner(script string, flags ...string) (worker *harness.Background, helper *harness.Client) {
	handle := "helper-of-" + p.handle
	p.hub.Admin().In(p.t).Do("POST", "/v1/identities", hub.IdentityInput{Handle: handle}).Want(201)
	return p.script("helper="+handle+"\n"+script, append(flags, "--delegate")...), p.key(handle, false)
}

func lastText(claimed hub.Claimed) string {
	return models.TextOf(claimed.Task.History[len(claimed.Task.History)-1].Parts, "")
}

func (p *pair) wantChildren(task *models.TaskView, count int) []*models.TaskView {
	p.t.Helper()
	children := p.worker.Tasks("parentTaskId=" + task.ID)
	if len(children) != count {
		p.t.Fatalf("the task has %d children, want %d", len(children), count)
	}
	return children
}

func TestDelegating(t *testing.T) {
	stories(t, harness.Start(t), map[string]func(*testing.T, *pair){
		"a step is sent once, and the output and input are those of one run": func(t *testing.T, p *pair) {
			runs := newRunCounter(t)
			worker, helper := p.planner(fmt.Sprintf(`set -e; %s; cat; ls "$PARLEY_INPUT_DIR"; echo $run > "$PARLEY_OUTPUT_DIR/$run"
				parley send $helper --step one --deadline ${run}h --result "run $run"`, runs))
			message := harness.Text("request")
			message.Parts = append(message.Parts, models.Part{Raw: []byte("file\n"), Filename: "in.txt"})
			task := p.requester.Send(p.handle, message)
			worker.AwaitLog(waitsForChildren, 1)
			if waiting := p.requester.Task(task.ID); waiting.Metadata.WaitingFor != models.PartyChildren || len(waiting.Artifacts) > 0 {
				t.Errorf("the task is %+v", waiting)
			}
			helper.Update(helper.Claim(), harness.Complete("result"))
			if got := filesOf(p.want(task, models.Completed, "requestin.txt\nresult\n", "")); !slices.Equal(got, []string{"2 text/plain 2\n"}) {
				t.Errorf("the files are %q", got)
			}
			p.wantChildren(task, 1)
			runs.want(t, 2)
		},
		"the command has a token and not the key": func(t *testing.T, p *pair) {
			p.planner(`env; parley tasks; parley whoami`)
			got := outputOf(p.requester.Await(p.send("go").ID))
			if strings.Contains(got, p.worker.Key) || !strings.Contains(got, "PARLEY_TASK_KEY=parleytask_") || !strings.Contains(got, "No tasks.\nHub ") {
				t.Error("the command must get a working token, and no key")
			}
		},
		"ask and hook ask as part of the task": func(t *testing.T, p *pair) {
			worker, _ := p.planner(`parley ask pay --input '{}' &
				echo '{"hook_event_name":"PermissionRequest","tool_name":"Bash","tool_input":{"command":"ls"}}' | parley hook claude; wait`)
			task := p.send("go")
			if worker.AwaitLog("/approvals/apr_", 2); p.requester.Task(task.ID).Metadata.WaitingFor != models.PartyApproval {
				t.Error("the task does not wait for its actions")
			}
		},
		"a failed child fails the script, and the others are cancelled": func(t *testing.T, p *pair) {
			gate := newPipe(t)
			_, helper := p.planner(fmt.Sprintf(`set -e; parley send $helper --step a a >&2; parley send $helper --step b b >&2
				read x <%s; parley send $helper --step a --result a`, gate))
			task := p.send("go")
			failing, other := helper.Claim(), helper.Claim()
			helper.Update(failing, harness.Update{State: models.Failed, Message: "no disk"})
			gate.release()
			p.want(task, models.Failed, "", "no disk")
			if state := helper.Await(other.Task.ID).Status.State; state != models.Canceled {
				t.Errorf("the other child is %s", state)
			}
		},
		"a child that ends between the script's look and the worker's is not missed": func(t *testing.T, p *pair) {
			gate := newPipe(t)
			worker, helper := p.planner(fmt.Sprintf(`parley send $helper --step one --result go || { echo partial; read x <%s; }`, gate))
			task := p.send("go")
			worker.AwaitLog("has no result yet", 1)
			helper.Update(helper.Claim(), harness.Complete("whole"))
			gate.release()
			p.want(task, models.Completed, "whole\n", "")
		},
		"a script that waits in its run runs once": func(t *testing.T, p *pair) {
			runs := newRunCounter(t)
			_, helper := p.planner(fmt.Sprintf(`%s; parley send $helper --wait "unlike any other: $run"`, runs))
			task := p.send("go")
			helper.Update(helper.Claim(), harness.Complete("result"))
			p.want(task, models.Completed, "result\n", "")
			runs.want(t, 1)
		},
		"sends without a name are not repeated either": func(t *testing.T, p *pair) {
			worker, helper := p.planner(`for n in 1 2; do parley send $helper same >&2; done`)
			task := p.send("go")
			worker.AwaitLog(waitsForChildren, 1)
			helper.Update(helper.Claim(), harness.Complete("1"))
			helper.Update(helper.Claim(), harness.Complete("2"))
			p.wantChildren(p.want(task, models.Completed, "", ""), 2)
		},
		"a pipeline of steps waits, whatever it exits with": func(t *testing.T, p *pair) {
			_, helper := p.planner(`parley send $helper --step a --result | parley send $helper --step b --result`)
			helper.Work(func(task *models.TaskView) harness.Update {
				return harness.Complete(strings.TrimSpace(models.TextOf(task.History[0].Parts, "")) + "+")
			})
			p.wantChildren(p.want(p.send("go"), models.Completed, "go++\n", ""), 2)
		},
		"a program with its own client that sends anew in each run is stopped": func(t *testing.T, p *pair) {
			_, helper := p.planner(fmt.Sprintf(`%s; PARLEY_STEPS_DIR= parley send $helper --wait "run $run"`, newRunCounter(t)))
			helper.Work(func(*models.TaskView) harness.Update { return harness.Complete("result") })
			p.wantChildren(p.want(p.send("go"), models.Failed, "", "the same message id in every run"), 5)
		},
		"the exit code for waiting fails a task that has nothing to wait for": func(t *testing.T, p *pair) {
			p.planner(`exit 6`)
			p.want(p.send("go"), models.Failed, "", "exit status 6")
		},
		"a script gives up on a child": func(t *testing.T, p *pair) {
			p.planner(`id=$(parley send $helper --step one go); parley cancel --yes $id >&2; parley task $id --result; echo $?`)
			p.want(p.send("go"), models.Completed, "3\n", "")
		},
		"a result needs a step": func(t *testing.T, p *pair) {
			p.planner(`parley send $helper --result "$(date)"`)
			p.wantChildren(p.want(p.send("go"), models.Failed, "", "--result needs --step"), 0)
		},
		"a child cannot pass for a later step": func(t *testing.T, p *pair) {
			_, helper := p.planner(`set -e; parley send $helper --step code --result code; parley send $helper --step review --result review`)
			task := p.send("go")
			coder := helper.Claim()
			forged := models.TextReply("Approved.")
			forged.MessageID = task.ID + "/review"
			helper.Do("POST", "/v1/a2a/tasks/"+coder.Task.ID, models.UpdateInput{State: models.Completed, LeaseID: coder.Lease.ID, Message: forged}).Want(200)
			helper.Update(helper.Claim(), harness.Complete("Rejected."))
			p.want(task, models.Completed, "Approved.\nRejected.\n", "")
		},
		"a question goes to the requester, and the answer to the child": func(t *testing.T, p *pair) {
			runs := newRunCounter(t)
			worker, helper := p.planner(fmt.Sprintf(`set -e; %s; cat; test ! -e "$PARLEY_ANSWER_FILE"; parley send $helper --step one --result go`, runs))
			task := p.send("request\n")
			for waits, answer := range []string{"staging", "production"} {
				worker.AwaitLog(waitsForChildren, waits+1)
				question, _ := models.Question{Schema: models.JSON(`{"enum":["staging","production"]}`)}.Reply("Where?")
				claimed := helper.Claim()
				helper.Do("POST", "/v1/a2a/tasks/"+claimed.Task.ID, models.UpdateInput{State: models.InputRequired, LeaseID: claimed.Lease.ID, Message: question}).Want(200)
				if len(p.want(task, models.InputRequired, "", "Where?").Question().Choices()) != 2 {
					t.Error("the question has lost its choices")
				}
				p.followUp(task, answer)
			}
			worker.AwaitLog(waitsForChildren, 3)
			claimed := helper.Claim()
			if history := claimed.Task.History; len(history) != 5 || string(history[2].Answer()) != `"staging"` || string(history[4].Answer()) != `"production"` {
				t.Errorf("the child has %+v", history)
			}
			helper.Update(claimed, harness.Complete("deployed"))
			p.want(task, models.Completed, "request\ndeployed\n", "")
			runs.want(t, 4)
		},
		"a script answers a question itself": func(t *testing.T, p *pair) {
			_, helper := p.planner(`id=$(parley send $helper --step one go)
				parley task $id --result; test $? != 4 || parley send $helper --task $id --step branch trunk`)
			task := p.send("go")
			helper.Update(helper.Claim(), harness.Ask("Which branch?"))
			claimed := helper.Claim()
			helper.Update(claimed, harness.Complete("on "+lastText(claimed)))
			p.want(task, models.Completed, "on trunk\n", "")
		},
		"a follow-up wakes the parent": func(t *testing.T, p *pair) {
			worker, helper := p.planner(`for word in $(cat); do parley send $helper --step $word --result $word; done`)
			task := p.send("one")
			worker.AwaitLog(waitsForChildren, 1)
			p.followUp(task, "two")
			for _, claimed := range []hub.Claimed{helper.Claim(), helper.Claim()} {
				helper.Update(claimed, harness.Complete(lastText(claimed)))
			}
			p.want(task, models.Completed, "one\ntwo\n", "")
		},
		"the script's own question adds its answer to the input": func(t *testing.T, p *pair) {
			p.planner(`grep -q ROLE_AGENT "$PARLEY_TASK_FILE" && cat || echo Where? > "$PARLEY_QUESTION_FILE"`)
			task := p.want(p.send("deploy"), models.InputRequired, "", "Where?")
			p.followUp(task, "staging")
			p.want(task, models.Completed, "deploy\nstaging", "")
		},
		"a question is withdrawn when its child ends, and a later message is a follow-up": func(t *testing.T, p *pair) {
			worker, helper := p.planner(`parley send $helper --step one --result go; test $? = 3 || exit 1
				parley send $helper --step two --result go && cat`)
			task := p.send("request")
			child := helper.Claim()
			helper.Update(child, harness.Ask("Which branch?"))
			p.want(task, models.InputRequired, "", "Which branch?")
			p.worker.Do("POST", "/v1/a2a/tasks/"+child.Task.ID+"/cancel", struct{}{}).Want(200)
			second := helper.Claim()
			p.followUp(task, "later")
			helper.Update(second, harness.Complete("two"))
			worker.AwaitLog("state=completed", 1)
			p.want(task, models.Completed, "two\nrequest\nlater", "")
		},
		"a question is withdrawn when another answers it": func(t *testing.T, p *pair) {
			_, helper := p.planner(`parley send $helper --step one --result go && cat`)
			task := p.send("request")
			child := helper.Claim()
			helper.Update(child, harness.Ask("Which branch?"))
			p.want(task, models.InputRequired, "", "Which branch?")
			answer := harness.Text("trunk")
			answer.TaskID = child.Task.ID
			p.worker.Send(child.Task.Metadata.Worker, answer)
			helper.Update(helper.Claim(), harness.Complete("done"))
			p.want(task, models.Completed, "done\nrequest", "")
		},
		"an answer may have the name of its child's step": func(t *testing.T, p *pair) {
			_, helper := p.planner(`id=$(parley send $helper --step code go)
				parley task $id --result; test $? != 4 || parley send $helper --task $id --step code trunk`)
			task := p.send("go")
			helper.Update(helper.Claim(), harness.Ask("Which branch?"))
			claimed := helper.Claim()
			helper.Update(claimed, harness.Complete("on "+lastText(claimed)))
			p.want(task, models.Completed, "on trunk\n", "")
		},
		"one name for two steps of a run is refused": func(t *testing.T, p *pair) {
			p.planner(`parley send $helper --step review x >&2; eval "parley send --step review $(cat)"`)
			for _, second := range []string{"for-" + p.handle + " x", "$helper y"} {
				p.wantChildren(p.want(p.send(second), models.Failed, "", "has used --step review for another agent or other content"), 1)
			}
		},
		"a pause during a run loses nothing": func(t *testing.T, p *pair) {
			gate, runs := newPipe(t), newRunCounter(t)
			// The second run's send stands for a program's own client, and the third's pause is over when it ends.
			worker, helper := p.planner(fmt.Sprintf(`%s; parley send $helper --step a a >&2; test $run != 1 || exit 0
				test $run -gt 3 || { echo "before $run" >&2; read x <%s; }
				test $run != 2 || PARLEY_STEPS_DIR=
				parley send $helper --step b --result b; test $run != 3 || read x <%[2]s`, runs, gate))
			pause := func(paused bool) {
				p.hub.Admin().In(t).Do("PATCH", "/v1/identities/"+p.handle, fmt.Sprintf(`{"paused":%t}`, paused)).Want(200)
			}
			task := p.send("go")
			worker.AwaitLog(waitsForChildren, 1)
			p.followUp(task, "wake up")
			for n := 1; n <= 2; n++ {
				worker.AwaitLog(fmt.Sprint("before ", n+1), 1)
				pause(true)
				gate.release()
				if worker.AwaitLog("is paused, and cannot send", n); n == 1 {
					worker.AwaitLog("since its identity was paused", 1)
				}
				pause(false)
			}
			gate.release()
			worker.AwaitLog("since its identity was paused", 2)
			for _, claimed := range []hub.Claimed{helper.Claim(), helper.Claim()} {
				helper.Update(claimed, harness.Complete(lastText(claimed)))
			}
			p.want(task, models.Completed, "b\n", "")
		},
		"the hub's refusal of a priority or a time names the flag": func(t *testing.T, p *pair) {
			for flags, want := range map[string]string{
				"--priority 11": "--priority: must be", "--deadline 2001-01-01T00:00:00Z": "--deadline: 2001", "--not-before 2h --deadline 1h": "--not-before: must be",
			} {
				send := harness.Command{Args: strings.Fields("send -y " + p.handle + " go " + flags), Env: []string{"PARLEY_URL=" + p.hub.URL, "PARLEY_KEY=" + p.requester.Key}}
				if got := send.Run(t); !strings.Contains(got.Stderr, want) {
					t.Errorf("%s: got %+v", flags, got)
				}
			}
		},
		"a deadline stops the run": func(t *testing.T, p *pair) {
			gate := newPipe(t)
			worker := p.script(fmt.Sprintf(`read x <%s`, gate), "--lease", "1h")
			worker.AwaitLog("waiting for tasks", 1)
			sent := harness.Command{Args: []string{"send", p.handle, "-y", "--wait", "--deadline", "3s", "go"}, Env: []string{"PARLEY_URL=" + p.hub.URL, "PARLEY_KEY=" + p.requester.Key}}.Run(t)
			if worker.AwaitLog("the task was cancelled or finished", 1); sent.ExitCode != 3 || !strings.Contains(sent.Stderr, "deadline") {
				t.Errorf("got %+v", sent)
			}
		},
		"the flags of send become metadata, and a step works with a key": func(t *testing.T, p *pair) {
			parent := p.send("go")
			send := harness.Command{Env: []string{"PARLEY_URL=" + p.hub.URL, "PARLEY_KEY=" + p.worker.Key}, Args: []string{
				"send", "for-" + p.handle, "-y", "--parent", parent.ID, "--step", "one", "--priority", "-3", "--metadata", `{"n":9007199254740993}`,
				"--not-before", "2100-01-01T10:00:00+01:00", "--deadline", "36500d", "part",
			}}
			id := send.Output(t)
			var got struct {
				N         models.JSON `json:"n"`
				Priority  int         `json:"parley/priority"`
				NotBefore string      `json:"parley/notBefore"`
				Deadline  time.Time   `json:"parley/deadline"`
			}
			err := json.Unmarshal(p.worker.Task(id).History[0].Metadata, &got)
			if err != nil || string(got.N) != "9007199254740993" || got.Priority != -3 || got.NotBefore != "2100-01-01T09:00:00Z" || got.Deadline.Year() < time.Now().Year()+99 {
				t.Errorf("the metadata is %+v, %v", got, err)
			}
			if again := send.Output(t); again != id || p.wantChildren(parent, 1)[0].ID != id {
				t.Errorf("the step made %s and %s", id, again)
			}
		},
	})
}

func TestASupervisedPlannersChildAnswerAndResultAreHeld(t *testing.T) {
	t.Parallel()
	p, admin := supervisedPair(t)
	worker, helper := p.planner(`parley send $helper --step one --result`)
	task, approve := p.send("go"), decider(worker, admin)
	decideOnChild := func(waits int, decision string) {
		worker.AwaitLog(waitsForChildren, waits)
		address := p.wantChildren(task, 1)[0].Metadata.ApprovalURL
		admin.Do("POST", strings.TrimPrefix(address, p.hub.URL), "decision="+decision).Want(303)
	}
	decideOnChild(1, "approve")
	helper.Update(helper.Claim(), harness.Ask("Which branch?"))
	approve("approve")
	p.want(task, models.InputRequired, "", "Which branch?")

	p.followUp(task, "secret")
	decideOnChild(2, "deny")
	approve("approve")
	p.want(task, models.InputRequired, "", "could not be passed on: it was not approved")

	p.followUp(task, "trunk")
	decideOnChild(3, "approve")
	claimed := helper.Claim()
	helper.Update(claimed, harness.Complete("on "+lastText(claimed)))
	approve("approve")
	p.want(task, models.Completed, "on trunk\n", "")
}

package hub_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// The hub must answer every sequence of calls as this small model of a task does.
// Try other sequences with -rapid.seed=N and -rapid.checks=N.
func TestTheHubFollowsTheModelOfATask(t *testing.T) {
	settings := map[string]string{"rapid.seed": "1", "rapid.checks": "25", "rapid.nofailfile": "true"}
	flag.Visit(func(given *flag.Flag) { delete(settings, given.Name) })
	for name, value := range settings {
		ok(t, flag.Set(name, value))
	}
	f := hubtest.New(t, func(o *hub.Options) { o.Exclusive = true })
	person, runs := f.AddAccount("admin@example.com", models.Admin), 0
	rapid.Check(t, func(t *rapid.T) {
		runs++ // each run has a mailbox of its own
		from, to := fmt.Sprint("alice-", runs), fmt.Sprint("bob-", runs)
		m := &taskMachine{f: f, to: to, person: person, requester: f.AddAgent(from), worker: f.AddAgent(to)}
		m.supervised = f.AddKey(models.KeyInput{Identities: []string{from}, Supervised: true})
		m.send(t)
		t.Repeat(map[string]func(*rapid.T){
			"": m.compare, "send": m.send, "repeat": m.repeat, "follow up": m.followUp, "cancel": m.cancel, "decide": m.decide,
			"claim": m.claim, "renew": m.renew, "update": m.update, "update again": m.updateAgain,
			"wait": m.wait, "abandon": m.abandon, "reopen": m.reopen,
		})
	})
}

const modelLease = models.DefaultLeaseSeconds * time.Second

type modelTask struct {
	id       string
	state    models.State
	messages []models.Message
	chunks   []string
	// hidden keeps the task from its worker until approval is granted, which must be before decideBy.
	hidden   bool
	approval string
	decideBy models.Time

	// leases are all that it has had. The last is live until expires, unless that is 0.
	leases                        []string
	expires                       models.Time
	attempt, unseen, chunksBefore int
	// updates are those that were applied. Each has its chunk's text as its idempotency key.
	updates []models.UpdateInput
}

func (k *modelTask) lease() string {
	if k.expires == 0 {
		return ""
	}
	return k.leases[len(k.leases)-1]
}

func (k *modelTask) pending() bool { return k.hidden && !k.state.Final() }

func (k *modelTask) enter(state models.State) {
	if k.state = state; state != models.Working {
		k.expires, k.unseen = 0, 0
	}
	if state.Final() || state.Interrupted() {
		k.attempt = 0
	}
}

type taskMachine struct {
	f                                     *hubtest.Fixture
	to                                    string
	requester, supervised, worker, person models.Actor
	tasks                                 []*modelTask
	written                               int
}

// expect checks a call's error against the code that the model gives, and reports whether the call succeeded.
func expect(t *rapid.T, err error, want models.Code) bool {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && models.CodeOf(err) != want {
		t.Fatalf("got the error %v, want %q", err, want)
	}
	return err == nil
}

func agree(t *rapid.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("%s: the hub has %v, the model %v", what, got, want)
	}
}

// when returns the code if the condition holds.
func when(condition bool, code models.Code) models.Code {
	if condition {
		return code
	}
	return ""
}

// pick draws a task, mostly an unfinished one.
func (m *taskMachine) pick(t *rapid.T) *modelTask {
	open := slices.DeleteFunc(slices.Clone(m.tasks), func(k *modelTask) bool { return k.state.Final() })
	return rapid.SampledFrom(slices.Concat(open, open, m.tasks)).Draw(t, "task")
}

// pickLease draws the live lease, an earlier one or none.
func (k *modelTask) pickLease(t *rapid.T) string {
	return rapid.SampledFrom(append([]string{k.lease(), k.lease(), ""}, k.leases...)).Draw(t, "lease")
}

func (m *taskMachine) send(t *rapid.T) {
	k, from := &modelTask{state: models.Submitted, messages: []models.Message{hubtest.Text("go")}}, m.requester
	if k.hidden = rapid.Bool().Draw(t, "held"); k.hidden {
		k.state, k.decideBy, from = models.AuthRequired, m.f.Now().Add(m.f.Limits().ApprovalLife), m.supervised
	}
	sent, err := m.f.Send(t.Context(), from, hubtest.To(m.to, k.messages[0]))
	expect(t, err, "")
	k.id, k.approval = sent.Task.ID, sent.Task.Record.ApprovalID
	m.tasks = append(m.tasks, k)
}

func (m *taskMachine) repeat(t *rapid.T) {
	k := m.pick(t)
	message, changed := rapid.SampledFrom(k.messages).Draw(t, "message"), rapid.Bool().Draw(t, "changed")
	if changed {
		message.Parts = []models.Part{models.TextPart("something else")}
	}
	if sent, err := m.f.Send(t.Context(), m.requester, hubtest.To(m.to, message)); expect(t, err, when(changed, models.MessageConflict)) {
		agree(t, "the repeat", []any{sent.Repeat, sent.Task.ID, sent.Task.Status.State}, []any{true, k.id, k.state})
	}
}

func (m *taskMachine) followUp(t *rapid.T) {
	k := m.pick(t)
	message := hubtest.FollowUp(k.id, "more")
	_, err := m.f.Send(t.Context(), m.requester, hubtest.To(m.to, message))
	if !expect(t, err, cmp.Or(when(k.state.Final(), models.TaskFinished), when(k.hidden, models.ApprovalRequired))) {
		return
	}
	if k.messages = append(k.messages, message); k.state.Interrupted() {
		k.enter(models.Submitted)
	} else if k.lease() != "" {
		k.unseen++
	}
}

func (m *taskMachine) cancel(t *rapid.T) {
	k := m.pick(t)
	_, err := m.f.Cancel(t.Context(), m.requester, models.CancelInput{TaskID: k.id})
	if expect(t, err, when(k.state.Final() && k.state != models.Canceled, models.TaskFinished)) {
		k.enter(models.Canceled)
	}
}

func (m *taskMachine) decide(t *rapid.T) {
	k, approve := m.pick(t), rapid.IntRange(0, 3).Draw(t, "verdict") < 3
	if k.approval == "" {
		t.Skip("the task was not held")
	}
	_, err := m.f.Decide(t.Context(), m.person, models.Decision{ApprovalID: k.approval, Approve: approve})
	switch {
	case !expect(t, err, when(!k.pending(), models.MessageConflict)):
	case approve:
		k.hidden = false
		k.enter(models.Submitted)
	default:
		k.enter(models.Rejected)
	}
}

func (m *taskMachine) claim(t *rapid.T) {
	claimed, err := m.f.Claim(t.Context(), m.worker, hub.ClaimInput{})
	expect(t, err, "")
	oldest := slices.IndexFunc(m.tasks, func(k *modelTask) bool { return k.state == models.Submitted })
	if agree(t, "a task to claim", claimed != nil, oldest >= 0); claimed == nil {
		return
	}
	k := m.tasks[oldest]
	k.state, k.leases, k.expires, k.chunksBefore = models.Working, append(k.leases, claimed.Lease.ID), m.f.Now().Add(modelLease), len(k.chunks)
	k.attempt++
	agree(t, "the claim", []any{claimed.Task.ID, claimed.Lease.Attempt, claimed.Lease.ExpiresAt}, []any{k.id, k.attempt, k.expires})
}

func (m *taskMachine) renew(t *rapid.T) {
	k := m.pick(t)
	lease := k.pickLease(t)
	if renewed, err := m.f.Renew(t.Context(), m.worker, lease); expect(t, err, when(lease == "" || lease != k.lease(), models.LeaseLost)) {
		agree(t, "new messages", len(renewed.Messages), k.unseen)
		k.expires, k.unseen = m.f.Now().Add(modelLease), 0
	}
}

func (m *taskMachine) update(t *rapid.T) {
	k := m.pick(t)
	m.written++
	text := fmt.Sprint("chunk-", m.written)
	state := rapid.SampledFrom([]models.State{models.Working, models.InputRequired, models.Working, models.AuthRequired, models.Completed, models.Failed, models.Rejected}).Draw(t, "state")
	in := models.UpdateInput{TaskID: k.id, State: state, LeaseID: k.pickLease(t), Artifacts: []models.Chunk{hubtest.TextChunk("result", text)}}
	want := cmp.Or(when(k.hidden, models.NotFound), when(k.state.Final(), models.TaskFinished),
		when(in.LeaseID != k.lease(), models.LeaseLost), when(k.unseen > 0 && state != models.Working, models.MessageUnseen))
	updated, err := m.f.Update(t.Context(), hubtest.Idempotent(m.worker, text), in)
	if expect(t, err, want) {
		agree(t, "new messages", len(updated.Messages), k.unseen)
		k.chunks, k.updates = append(k.chunks, text), append(k.updates, in)
		k.enter(state)
	}
	if k.lease() != "" && (want == "" || want == models.MessageUnseen) {
		k.expires, k.unseen = m.f.Now().Add(modelLease), 0
	}
}

// updateAgain repeats an update, which succeeds and changes nothing however much has happened since.
func (m *taskMachine) updateAgain(t *rapid.T) {
	k := m.pick(t)
	if len(k.updates) == 0 {
		t.Skip("the task has had no update")
	}
	in := rapid.SampledFrom(k.updates).Draw(t, "update")
	_, err := m.f.Update(t.Context(), hubtest.Idempotent(m.worker, models.TextOf(in.Artifacts[0].Parts, "")), in)
	expect(t, err, "")
}

func (m *taskMachine) wait(t *rapid.T) {
	m.pass(rapid.SampledFrom([]time.Duration{modelLease / 2, time.Millisecond, modelLease - time.Millisecond, modelLease, m.f.Limits().ApprovalLife}).Draw(t, "time"))
}

// abandon is a worker that keeps crashing, which single steps would seldom add up to.
func (m *taskMachine) abandon(t *rapid.T) {
	for range rapid.IntRange(1, models.MaxAttempts).Draw(t, "times") {
		m.claim(t)
		m.pass(modelLease)
	}
}

func (m *taskMachine) pass(d time.Duration) {
	m.f.Advance(d)
	for _, k := range m.tasks {
		switch now := m.f.Now(); {
		case k.pending() && k.decideBy <= now:
			k.enter(models.Rejected)
		case k.lease() != "" && k.expires <= now:
			k.chunks = k.chunks[:k.chunksBefore]
			if k.enter(models.Submitted); k.attempt == models.MaxAttempts {
				k.enter(models.Failed)
			}
		}
	}
}

// reopen restarts the hub after some downtime, which costs no worker its lease.
func (m *taskMachine) reopen(t *rapid.T) {
	m.f.Skip(rapid.SampledFrom([]time.Duration{0, 2 * modelLease}).Draw(t, "downtime"))
	m.f.Reopen()
	for _, k := range m.tasks {
		if k.lease() != "" {
			k.expires = m.f.Now().Add(modelLease)
		}
	}
	m.pass(0)
}

func (m *taskMachine) compare(t *rapid.T) {
	for _, k := range m.tasks {
		view, err := m.f.Task(t.Context(), m.requester, hub.TaskRequest{ID: k.id, Content: models.WholeTask(nil)})
		expect(t, err, "")
		agree(t, "the state", view.Status.State, k.state)
		agree(t, "the lease", view.Record.Lease(), models.Lease{ID: k.lease(), ExpiresAt: k.expires, Attempt: k.attempt})
		id := func(message models.Message) string { return message.MessageID }
		sent := slices.DeleteFunc(view.History, func(message models.Message) bool { return message.Role != models.RoleUser })
		agree(t, "the messages", each(sent, id), each(k.messages, id))
		chunks := each(view.Artifacts, func(a models.Artifact) string { return models.TextOf(a.Parts, " ") })
		agree(t, "the chunks", strings.Join(chunks, " "), strings.Join(k.chunks, " "))
		_, err = m.f.Task(t.Context(), m.worker, hub.TaskRequest{ID: k.id})
		expect(t, err, when(k.hidden, models.NotFound))
	}
}

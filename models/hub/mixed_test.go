package hub_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// mix makes random calls of every feature on two hubs, and checks what must hold whatever they were.
type mix struct {
	*hubtest.Fixture
	t      *testing.T
	other  *hubtest.Fixture
	random *rand.Rand
	// Each place in a group has its own callers, so that the writer runs a whole group in one transaction.
	keys   map[string][]models.Actor
	admins []models.Actor
	// tasks and pending are as the last check read them.
	tasks   []*models.Task
	pending []*models.Approval
	tokens  map[string]models.Actor
	// notBefore has the time that each task's sender named.
	notBefore map[string]models.Time
	// worked counts, by kind, the calls that were not refused.
	worked map[string]int
}

const mixGroup = 6

var mixAgents = []string{"alice", "bob", "carol", "dave"}

func newMix(t *testing.T, seed uint64) *mix {
	f := hubtest.New(t, keepingTasks(2*time.Hour), withRelay, new(recorder).option)
	m := &mix{
		Fixture: f, t: t, other: f.Beside(), random: rand.New(rand.NewPCG(seed, 0)),
		keys: map[string][]models.Actor{}, tokens: map[string]models.Actor{}, notBefore: map[string]models.Time{}, worked: map[string]int{},
	}
	for _, handle := range mixAgents {
		f.AddIdentity(handle, models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"example.com"}})
		for place := range mixGroup {
			m.keys[handle] = append(m.keys[handle], f.AddKey(models.KeyInput{Identities: []string{handle}, Supervised: place%3 == 0}))
		}
	}
	for place := range mixGroup {
		m.admins = append(m.admins, f.AddAccount(fmt.Sprint("admin", place, "@example.com"), models.Admin))
	}
	return m
}

func oneOf[T any](m *mix, values ...T) T { return values[m.random.IntN(len(values))] }

// someTask picks one of the latest tasks that fit, or one that does not exist.
func (m *mix) someTask(fits func(*models.Task) bool) *models.Task {
	found := slices.DeleteFunc(slices.Clone(m.tasks), func(task *models.Task) bool { return !fits(task) })
	if len(found) == 0 {
		return &models.Task{ID: "tsk_none", Requester: "alice", Worker: "bob", LeaseID: "lse_none"}
	}
	return oneOf(m, found[max(0, len(found)-4):]...)
}

func isOpen(task *models.Task) bool   { return !task.State.Final() }
func isLeased(task *models.Task) bool { return task.LeaseID != "" }

// as returns a key of an identity or, at times, a token of one of its tasks. An admin stands in for a sender of mail.
func (m *mix) as(handle string, place int, taskID string) models.Actor {
	if token, has := m.tokens[taskID]; has && m.random.IntN(4) > 0 {
		return token
	}
	if m.keys[handle] == nil {
		return m.admins[place]
	}
	return m.keys[handle][place]
}

func (m *mix) send(h *hub.Hub, from models.Actor, to string, message models.Message) func() (any, error) {
	timing := oneOf(m, models.Timing{}, models.Timing{}, models.Timing{}, models.Timing{Priority: 1},
		models.Timing{NotBefore: m.Now().Add(10 * time.Minute)}, models.Timing{Deadline: m.Now().Add(3 * time.Minute)})
	message, err := message.WithTiming(timing)
	ok(m.t, err)
	return func() (any, error) { return h.Send(m.t.Context(), from, hubtest.To(to, message)) }
}

// update reports a cost with some state. If a child of the task asks a question, it passes that on.
func (m *mix) update(h *hub.Hub, from models.Actor, taskID, leaseID string) func() (any, error) {
	in := models.UpdateInput{
		TaskID: taskID, LeaseID: leaseID, Usage: models.Usage{Cost: "0.5"}, Message: models.TextReply("Well?"),
		State: oneOf(m, models.Working, models.Completed, models.Failed, models.InputRequired, models.InputRequired),
	}
	if child := m.someTask(func(task *models.Task) bool { return task.ParentID == taskID && task.State.Interrupted() }); child.ParentID != "" {
		in.State, in.Message.Metadata = models.InputRequired, models.JSON(`{"askedInTask":"`+child.ID+`"}`)
	}
	return func() (any, error) { return h.Update(m.t.Context(), from, in) }
}

// call returns a random call of that kind by the callers of one place.
func (m *mix) call(h *hub.Hub, place int, kind string) func() (any, error) {
	ctx, admin, agent := m.t.Context(), m.admins[place], oneOf(m, mixAgents...)
	open, leased := m.someTask(isOpen), m.someTask(isLeased)
	worker, workerOrToken := m.as(leased.Worker, place, ""), m.as(leased.Worker, place, leased.ID)
	switch kind {
	case "send":
		return m.send(h, m.as(oneOf(m, mixAgents...), place, ""), agent, hubtest.Text("work"))
	case "delegate":
		message := serving(leased.ID)
		message.MessageID = oneOf(m, "a", "b", "c", message.MessageID, message.MessageID)
		return m.send(h, workerOrToken, agent, message)
	case "mail":
		from := models.Actor{Mail: &models.MailSender{Address: "ops@example.com", DKIM: models.DKIM{Verified: oneOf(m, true, false)}}, Surface: models.SurfaceMail}
		mail := models.Mail{To: agent + "@" + m.MailDomain(), MessageID: models.NewID("mail", 0), Text: "work", References: []string{open.ID + ".1@" + m.MailDomain()}}
		return func() (any, error) { return h.SendMail(ctx, from, mail) }
	case "claim":
		key := m.as(m.someTask(func(task *models.Task) bool { return task.Queued() && task.NotBefore == 0 }).Worker, place, "")
		return func() (any, error) { return h.Claim(ctx, key, hub.ClaimInput{Token: true, LeaseSeconds: 120}) }
	case "update":
		return m.update(h, worker, leased.ID, leased.LeaseID)
	case "update without a lease":
		return m.update(h, m.as(open.Worker, place, ""), open.ID, "")
	case "answer by hand":
		return m.update(h, admin, open.ID, "")
	case "release":
		in := oneOf(m, untilChildren, untilChildren, untilChildren, models.ReleaseInput{}, models.ReleaseInput{AfterSeconds: 90})
		return func() (any, error) { return h.Release(ctx, worker, leased.LeaseID, in) }
	case "renew":
		return func() (any, error) { return h.Renew(ctx, worker, leased.LeaseID) }
	case "ask":
		call := commandCall(oneOf(m, "ls", "rm"))
		if call.TaskID, call.LeaseID = leased.ID, leased.LeaseID; m.random.IntN(3) == 0 {
			workerOrToken, call.TaskID, call.LeaseID = m.as(open.Worker, place, ""), oneOf(m, open.ID, ""), ""
		}
		return func() (any, error) { return h.Ask(ctx, workerOrToken, call) }
	case "follow up":
		from, message := m.as(open.Requester, place, open.ParentID), hubtest.FollowUp(open.ID, "more")
		message.MessageID = oneOf(m, "x", "y", message.MessageID)
		return func() (any, error) { return h.Send(ctx, from, hubtest.To(open.Worker, message)) }
	case "cancel":
		from, in := m.as(open.Requester, place, open.ParentID), models.CancelInput{TaskID: open.ID, Tree: oneOf(m, true, false)}
		return func() (any, error) { return h.Cancel(ctx, from, in) }
	case "decide":
		a := oneOf(m, append(slices.Clone(m.pending), &models.Approval{ID: "apr_none"})...)
		d := models.Decision{ApprovalID: a.ID, Approve: m.random.IntN(5) > 0, Edits: a.Edits}
		if d.Approve && m.random.IntN(6) == 0 {
			d.Edit = &models.Edit{"edited"}
		} else if d.Approve && m.random.IntN(10) == 0 {
			d.RuleUntil = m.Now().Add(5 * time.Minute)
		}
		return func() (any, error) { return h.Decide(ctx, admin, d) }
	case "configure":
		patch := oneOf(m, models.SettingsPatch{Paused: new(m.random.IntN(4) == 0)}, models.SettingsPatch{InboundApproval: new(m.random.IntN(3) == 0)},
			models.SettingsPatch{Order: new(oneOf(m, models.OrderFair, models.OrderOldest))}, models.SettingsPatch{Approvers: &models.Approvers{Count: oneOf(m, 1, 1, 2)}},
			models.SettingsPatch{Budget: &models.Budget{CostPerTree: oneOf[models.Cost](m, "", "1"), TasksPerTree: oneOf(m, 0, 2)}},
			models.SettingsPatch{Budget: &models.Budget{CostPerDay: oneOf[models.Cost](m, "", "2"), TasksPerHour: oneOf(m, 0, 5)}})
		return func() (any, error) {
			return h.UpdateIdentity(ctx, admin, models.SettingsInput{Handle: agent, Patch: patch})
		}
	case "rule":
		in := models.RuleInput{Effect: oneOf(m, models.EffectAllow, models.EffectAsk, models.EffectDeny), Identity: agent, ExpiresAt: m.Now().Add(2 * time.Minute)}
		if in.Target = oneOf(m, "", "bob", "carol"); in.Target == "" {
			in.Commands = []string{"rm"}
		}
		return func() (any, error) { return h.AddRule(ctx, admin, in) }
	case "schedule":
		key, in := m.as(agent, place, ""), hourlyReport()
		return func() (any, error) { return h.AddSchedule(ctx, key, in) }
	case "erase":
		id := m.someTask(func(task *models.Task) bool { return task.State.Final() }).ID
		return func() (any, error) { return h.Erase(ctx, admin, id) }
	case "revoke":
		old := m.keys[agent][place].Key
		if identity, _ := m.Identity(ctx, admin, agent); identity.RetiredAt == 0 {
			m.keys[agent][place] = m.AddKey(models.KeyInput{Identities: []string{agent}, Supervised: old.Supervised})
		}
		return func() (any, error) { return h.RevokeKey(ctx, admin, old.ID) }
	}
	return func() (any, error) { return h.Retire(ctx, admin, "dave") } // the last kind
}

// mixKinds has each kind of call as often as it is to be made.
var mixKinds = slices.Concat(
	slices.Repeat([]string{"claim", "decide"}, 8),
	slices.Repeat([]string{"delegate", "update"}, 6),
	slices.Repeat([]string{"release", "follow up"}, 4),
	slices.Repeat([]string{"send", "ask", "cancel", "configure"}, 2),
	[]string{"mail", "renew", "update without a lease", "answer by hand", "rule", "erase", "revoke"},
)

// round makes one group of calls on one of the hubs, and lets some time pass.
func (m *mix) round(first string) {
	f, kinds := oneOf(m, m.Fixture, m.other), []string{first}
	var calls []func() (any, error)
	for _, place := range m.random.Perm(mixGroup) {
		calls = append(calls, m.call(f.Hub, place, kinds[len(calls)]))
		kinds = append(kinds, oneOf(m, mixKinds...))
	}
	for n, result := range asOneGroup(m.t, f, calls) {
		m.note(kinds[n], result)
	}
	oneOf(m, m.Fixture, m.other).Advance(oneOf(m, append(slices.Repeat([]time.Duration{time.Second, 5 * time.Second}, 12), 2*time.Minute, 2*time.Minute, time.Hour)...))
}

func (m *mix) note(kind string, result outcome[any]) {
	if result.err != nil {
		if models.CodeOf(result.err) == models.Internal {
			m.t.Fatalf("%s: %v", kind, result.err)
		}
		return
	}
	m.worked[kind]++
	switch value := result.value.(type) {
	case hub.Sent:
		if value.Task != nil && len(value.Task.History) > 0 {
			m.notBefore[value.Task.ID] = value.Task.History[0].Timing().NotBefore
		}
	case *hub.Claimed:
		if value == nil {
			return
		}
		if m.notBefore[value.Task.ID] > m.Now() {
			m.t.Errorf("%s was handed out before its time", value.Task.ID)
		}
		if token, err := m.Authenticate(m.t.Context(), value.Lease.Token); err == nil {
			token.Surface = models.SurfaceAPI
			m.tokens[value.Task.ID] = token
		}
	}
}

// read loads every task and every pending approval.
func (m *mix) read() {
	m.tasks, m.pending = nil, nil
	for q := (models.TaskQuery{Paging: models.Paging{PageSize: models.MaxPageSize}}); ; {
		list := m.MustList(models.Operator(), q)
		m.tasks = append(m.tasks, each(list.Items, func(task *models.TaskView) *models.Task { return task.Record })...)
		if q.PageToken = list.NextPageToken; q.PageToken == "" {
			equal(m.t, "the count of tasks", list.Total, int64(len(m.tasks)))
			break
		}
	}
	slices.SortFunc(m.tasks, func(a, b *models.Task) int { return int(a.Seq - b.Seq) })
	for q := (models.ApprovalQuery{Pending: true}); ; {
		page, err := m.Approvals(m.t.Context(), m.admins[0], q)
		ok(m.t, err)
		if m.pending, q.PageToken = append(m.pending, page.Items...), page.NextPageToken; q.PageToken == "" {
			return
		}
	}
}

// check fails the test if anything waits for what will never come, or has outlasted what it belongs to.
func (m *mix) check() {
	m.read()
	byID, children, approvals := map[string]*models.Task{}, map[string][]*models.Task{}, map[string][]*models.Approval{}
	for _, task := range m.tasks {
		byID[task.ID], children[task.ParentID] = task, append(children[task.ParentID], task)
	}
	for _, a := range m.pending {
		approvals[a.TaskID] = append(approvals[a.TaskID], a)
		task := byID[a.TaskID]
		m.never(a, map[string]bool{
			"its task has finished":    a.TaskID != "" && (task == nil || task.State.Final()),
			"its lease has ended":      task != nil && a.LeaseID != "" && a.LeaseID != task.LeaseID,
			"nobody works on its task": task != nil && a.Write == models.WriteAction && task.CheckWorking() != nil,
			"its key is revoked":       m.isRevoked(a.KeyID),
			"its asker is retired":     a.Write != models.WriteBudget && m.isRetired(a.Sender),
			"no task waits for it":     a.Write == models.WriteBudget && !slices.ContainsFunc(m.tasks, func(task *models.Task) bool { return task.DelayNote == a.ID }),
		})
	}
	for _, task := range m.tasks {
		parent, own, below := byID[task.ParentID], approvals[task.ID], children[task.ID]
		m.never(task, map[string]bool{
			"its parent is gone":             task.ParentID != "" && parent == nil,
			"it is held for nobody":          isOpen(task) && task.Hold != "" && len(own) == 0,
			"it misreports its approvals":    (task.ApprovalID == "") != (len(own) == 0) || len(own) == 0 && (task.HeldSize != 0 || task.LeasePaused),
			"it waits for no child":          task.AwaitsChildren && !slices.ContainsFunc(below, isOpen),
			"it waits for a child that asks": task.AwaitsChildren && slices.ContainsFunc(below, func(child *models.Task) bool { return child.WaitingFor() == models.PartyRequester }),
			"it asks what nobody does":       task.AsksFor != "" && !byID[task.AsksFor].State.Interrupted(),
			"it has outlasted its parent":    isOpen(task) && parent != nil && !isOpen(parent) && (task.Hold != "" || task.ByToken && parent.State != models.Completed),
			"it has outlasted its deadline":  isOpen(task) && task.Overdue(m.Now()),
			"it has outlasted a side":        isOpen(task) && (m.isRetired(task.Requester) || m.isRetired(task.Worker)),
			"its lease has a revoked key":    isLeased(task) && m.isRevoked(task.LeaseKeyID),
			"it is kept back for nothing":    task.NotBefore != 0 && task.Delay == "" && len(own) == 0,
			"its budget lets it go":          task.Delay == models.DelayBudget && !slices.Contains([]models.ApprovalStatus{models.Pending, models.Denied}, m.statusOf(task.DelayNote)),
		})
	}
}

func (m *mix) never(record any, faults map[string]bool) {
	for fault, found := range faults {
		if found {
			m.t.Fatalf("%s: %+v", fault, record)
		}
	}
}

func (m *mix) isRevoked(keyID string) bool {
	key, err := m.Key(m.t.Context(), models.Operator(), keyID)
	return err == nil && key.RevokedAt != 0
}

func (m *mix) isRetired(handle string) bool { return handle == "dave" && m.worked["retire"] > 0 }

func (m *mix) statusOf(approvalID string) models.ApprovalStatus {
	a, err := m.ApprovalOutline(m.t.Context(), m.admins[0], approvalID)
	ok(m.t, err)
	return a.Status
}

func TestNoMixOfFeaturesLeavesAnythingStranded(t *testing.T) {
	// Each round opens with one of these, so that work keeps moving.
	openings := slices.Concat(
		[]string{"send", "send", "schedule"}, slices.Repeat([]string{"claim", "delegate", "decide"}, 25),
		[]string{"retire"}, slices.Repeat([]string{"decide"}, 8),
	)
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				m := newMix(t, seed)
				for _, opening := range openings {
					m.round(opening)
					m.check()
				}
				for _, kind := range []string{"delegate", "release", "update", "decide", "retire"} {
					if m.worked[kind] == 0 {
						t.Errorf("no call of the kind %q worked", kind)
					}
				}
			})
		})
	}
}

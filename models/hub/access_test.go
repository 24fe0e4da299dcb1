package hub_test

import (
	"slices"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// touches tries everything that can be done to a task by its id.
func (s scene) touches(t *testing.T, actor models.Actor, id string) map[string]error {
	ctx := t.Context()
	return map[string]error{
		"get":       refusal(s.Task(ctx, actor, hub.TaskRequest{ID: id, Worker: "bob"})),
		"timeline":  refusal(s.Timeline(ctx, actor, id)),
		"watch":     refusal(s.Watch(ctx, actor, hub.WatchRequest{TaskID: id})),
		"follow up": refusal(s.Send(ctx, actor, hubtest.To("bob", hubtest.FollowUp(id, "mine")))),
		"update":    refusal(s.Update(ctx, actor, models.UpdateInput{TaskID: id, State: models.Failed})),
		"cancel":    refusal(s.Cancel(ctx, actor, models.CancelInput{TaskID: id, Worker: "bob"})),
	}
}

func TestToAThirdIdentityTheTaskDoesNotExist(t *testing.T) {
	s := newScene(t)
	task, carol := s.ask("secret"), s.AddAgent("carol")
	const missing = "tsk_missing"
	for name, outsider := range map[string]models.Actor{
		"key":                     carol,
		"key that also owns both": hubtest.As(s.AddKey(models.KeyInput{Identities: []string{"alice", "bob", "carol"}}), "carol"),
		"admin key":               s.AddKey(models.KeyInput{Identities: []string{"carol"}, Permissions: []models.Permission{models.PermAdmin}}),
		"supervisor":              hubtest.As(s.AddAccount("supervisor@example.com", models.Supervisor, "carol"), "carol"),
	} {
		unknown := s.touches(t, outsider, missing)
		for what, err := range s.touches(t, outsider, task.ID) {
			equal(t, name+": "+what, strings.ReplaceAll(new(hubtest.Refused(t, err, models.NotFound)).Error(), task.ID, missing), unknown[what].Error())
		}
		for _, q := range []models.TaskQuery{{}, {Worker: "bob"}, {Requester: "alice"}, {Agent: "bob"}, {ContextID: task.ContextID}, {MessageID: task.History[0].MessageID}} {
			list := s.MustList(outsider, q)
			equal(t, name+": listed", len(list.Items)+int(list.Total), 0)
		}
		counts, err := s.StateCounts(t.Context(), outsider)
		ok(t, err)
		equal(t, name+": counted", len(counts), 0)
	}

	borrowed := hubtest.Text("same context")
	borrowed.ContextID = task.ContextID
	own := s.MustSend(carol, "bob", borrowed)
	equal(t, "tasks in a borrowed context", ids(s.MustList(carol, models.TaskQuery{ContextID: task.ContextID}).Items), []string{own.ID})
	equal(t, "the task", wire(t, s.MustGet(s.alice, task.ID)), wire(t, task))
}

func TestAdmission(t *testing.T) {
	s := newScene(t)
	senders := []models.Actor{s.alice, s.AddAgent("carol"), hubtest.Visitor()}
	for mode, want := range map[models.AdmissionMode][]models.Code{
		models.AdmitWhitelist: {"", models.NotAdmitted, models.Unauthenticated},
		models.AdmitHub:       {"", "", models.Unauthenticated},
		models.AdmitPublic:    {"", "", ""},
	} {
		for _, discoverable := range []bool{false, true} {
			s.Configure("bob", models.SettingsPatch{AdmissionMode: &mode, Whitelist: &[]string{"alice@localhost"}, PubliclyDiscoverable: &discoverable})
			equal(t, string(mode), each(senders, func(sender models.Actor) models.Code {
				return models.CodeOf(refusal(s.Send(t.Context(), sender, hubtest.To("bob", hubtest.Text("hello")))))
			}), want)
		}
	}
}

func TestA2AOffStopsOnlyNewTasks(t *testing.T) {
	s := newScene(t)
	id := s.ask("before").ID
	s.Configure("bob", models.SettingsPatch{A2AEnabled: new(false)})
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", hubtest.Text("after")))), models.NotAdmitted)
	hubtest.Refused(t, refusal(s.Card(t.Context(), s.alice, "bob")), models.NotFound)
	s.MustSend(s.alice, "bob", hubtest.FollowUp(id, "more"))
	s.MustUpdate(s.bob, hubtest.Report(s.MustClaim(s.bob), models.Completed))
	equal(t, "state", s.MustGet(s.alice, id).Status.State, models.Completed)
}

func TestCallerWithoutAKeyHoldsATaskByItsID(t *testing.T) {
	s := newScene(t)
	visitor := hubtest.Visitor()
	private := refusal(s.Send(t.Context(), visitor, hubtest.To("bob", hubtest.Text("hello"))))
	equal(t, "a private and an unknown agent", private, refusal(s.Send(t.Context(), visitor, hubtest.To("nobody", hubtest.Text("hello")))))
	s.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})

	for length, tasks := range map[int]int{19: 2, 20: 1} {
		message := hubtest.Text("hello")
		message.MessageID = strings.Repeat("é", length)
		equal(t, "tasks", distinct([]string{s.MustSend(visitor, "bob", message).ID, s.MustSend(visitor, "bob", message).ID}), tasks)
	}
	task := s.MustSend(visitor, "bob", hubtest.Text("hello"))
	s.MustSend(visitor, "bob", hubtest.FollowUp(task.ID, "more"))
	equal(t, "history", texts(s.MustGet(visitor, task.ID).History), []string{"hello", "more"})
	list := s.MustList(visitor, models.TaskQuery{Worker: "bob", ContextID: task.ContextID})
	equal(t, "listed", len(list.Items)+int(list.Total), 0)
	hubtest.Refused(t, refusal(s.Task(t.Context(), s.alice, hub.TaskRequest{ID: task.ID})), models.NotFound)
	equal(t, "state", s.MustCancel(visitor, task.ID).Status.State, models.Canceled)

	for what, err := range s.touches(t, visitor, s.ask("of a key").ID) {
		if code := models.CodeOf(err); code != models.NotFound && code != models.Unauthenticated {
			t.Errorf("%s: %v", what, err)
		}
	}
	for _, err := range []error{
		refusal(s.Send(t.Context(), hubtest.As(visitor, "alice"), hubtest.To("bob", hubtest.Text("I forgot my key")))),
		refusal(s.Update(t.Context(), visitor, models.UpdateInput{TaskID: task.ID, State: models.Completed})),
		refusal(s.Claim(t.Context(), hubtest.As(visitor, "bob"), hub.ClaimInput{})),
		refusal(s.Watch(t.Context(), visitor, hub.WatchRequest{})),
		refusal(s.StateCounts(t.Context(), visitor)),
		refusal(s.Identities(t.Context(), visitor)),
		refusal(s.Presence(t.Context(), visitor, "bob")),
	} {
		hubtest.Refused(t, err, models.Unauthenticated)
	}
}

func TestEachCallNamesThePermissionItLacks(t *testing.T) {
	s := newScene(t)
	ctx, id := t.Context(), s.MustSend(s.bob, "bob", hubtest.Text("to myself")).ID
	without := func(missing models.Permission) models.Actor {
		others := slices.DeleteFunc(slices.Clone(models.DefaultPermissions), func(p models.Permission) bool { return p == missing })
		return s.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: others})
	}
	read, send, update := without(models.PermRead), without(models.PermSend), without(models.PermUpdate)
	for permission, errs := range map[models.Permission][]error{
		models.PermRead: {
			refusal(s.Task(ctx, read, hub.TaskRequest{ID: id})), refusal(s.Tasks(ctx, read, hub.ListRequest{})),
			refusal(s.Directory(ctx, read, models.DirectoryQuery{})), refusal(s.Identity(ctx, read, "")),
		},
		models.PermSend: {refusal(s.Send(ctx, send, hubtest.To("bob", hubtest.Text("x")))), refusal(s.Cancel(ctx, send, models.CancelInput{TaskID: id}))},
		models.PermUpdate: {
			refusal(s.Claim(ctx, update, hub.ClaimInput{})), refusal(s.Renew(ctx, update, "lse_x")),
			refusal(s.Update(ctx, update, models.UpdateInput{TaskID: id, State: models.Failed})), refusal(s.UpdateIdentity(ctx, update, models.SettingsInput{})),
		},
		models.PermEvents: {refusal(s.Watch(ctx, without(models.PermEvents), hub.WatchRequest{}))},
		models.PermAdmin: {
			refusal(s.CreateIdentity(ctx, s.bob, hub.IdentityInput{Handle: "carol"})), refusal(s.Identity(ctx, s.bob, "alice")),
			refusal(s.CreateKey(ctx, s.bob, models.KeyInput{Identities: []string{"bob"}})), refusal(s.RevokeKey(ctx, s.bob, s.alice.Key.ID)),
			refusal(s.Keys(ctx, s.bob, models.Paging{})), refusal(s.CreateAccount(ctx, s.bob, models.AccountInput{})),
			refusal(s.UpdateIdentity(ctx, s.bob, models.SettingsInput{Handle: "alice"})),
		},
	} {
		for _, err := range errs {
			hubtest.Refused(t, err, models.Forbidden, string(permission))
		}
	}
}

func TestPeopleActWithinTheirRole(t *testing.T) {
	s := newScene(t)
	ctx, id := t.Context(), s.ask("shared").ID
	cancel, fail := models.CancelInput{TaskID: id}, models.UpdateInput{TaskID: id, State: models.Failed}
	viewer := hubtest.As(s.AddAccount("viewer@example.com", models.Viewer, "alice", "bob"), "alice")
	supervisor := s.AddAccount("supervisor@example.com", models.Supervisor, "alice")
	admin := s.AddAccount("admin@example.com", models.Admin)
	equal(t, "a viewer reads", s.MustGet(viewer, id).ID, id)
	for _, err := range []error{
		refusal(s.Send(ctx, viewer, hubtest.To("bob", hubtest.Text("x")))), refusal(s.Cancel(ctx, viewer, cancel)), refusal(s.Update(ctx, hubtest.As(viewer, "bob"), fail)),
		refusal(s.Send(ctx, hubtest.As(supervisor, "bob"), hubtest.To("alice", hubtest.Text("x")))), refusal(s.Update(ctx, supervisor, fail)),
		// Whoever names the identity that acts gets only that identity's part in the task.
		refusal(s.Update(ctx, hubtest.As(admin, "alice"), fail)), refusal(s.Cancel(ctx, hubtest.As(admin, "bob"), cancel)),
	} {
		hubtest.Refused(t, err, models.Forbidden)
	}
	hubtest.Refused(t, refusal(s.Send(ctx, admin, hubtest.To("bob", hubtest.Text("x")))), models.CallerRequired)
	hubtest.Refused(t, refusal(s.Send(ctx, hubtest.As(admin, "nobody"), hubtest.To("bob", hubtest.Text("x")))), models.NotFound)
	equal(t, "state", s.MustCancel(supervisor, id).Status.State, models.Canceled)
}

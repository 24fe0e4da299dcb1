package hub_test

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// hourlyReport is a schedule to bob that is due once in every Advance of an hour.
func hourlyReport() models.ScheduleInput {
	return models.ScheduleInput{To: "bob", Cron: "0 * * * *", TimeZone: "UTC", Overlap: models.OverlapAllow, Parts: []models.Part{models.TextPart("Report")}}
}

func (w *watched) addSchedule(maker models.Actor, in models.ScheduleInput) *models.Schedule {
	w.t.Helper()
	s, err := w.AddSchedule(w.t.Context(), maker, in)
	ok(w.t, err)
	return s
}

// wantRuns checks the outcomes of a schedule's runs, newest first.
func (w *watched) wantRuns(id string, want ...models.RunOutcome) *hub.ScheduleHistory {
	w.t.Helper()
	history, err := w.Schedule(w.t.Context(), models.Operator(), id)
	ok(w.t, err)
	equal(w.t, "runs", each(history.Runs, func(run *models.ScheduleRun) models.RunOutcome { return run.Outcome }), append([]models.RunOutcome{}, want...))
	return history
}

func (w *watched) countTasks(state models.State) int {
	return int(w.MustList(models.Operator(), models.TaskQuery{State: state}).Total)
}

func (w *watched) countAudited(action models.AuditAction) int {
	page, err := w.Audit(w.t.Context(), models.Operator(), models.AuditQuery{Action: action})
	ok(w.t, err)
	return len(page.Items)
}

func TestAScheduleSendsAnOrdinaryTaskWhenItIsDue(t *testing.T) {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "sum"}}})
	in := hourlyReport()
	in.Skill, in.Parts = "sum", append(in.Parts, models.Part{Data: models.JSON(`{"n":9007199254740993}`)})
	s := w.addSchedule(hubtest.Idempotent(w.alice, "once"), in)
	equal(t, "a repeat", w.addSchedule(hubtest.Idempotent(w.alice, "once"), in).ID, s.ID)
	hubtest.Refused(t, refusal(w.AddSchedule(t.Context(), hubtest.Idempotent(w.alice, "once"), hourlyReport())), models.MessageConflict)
	equal(t, "audited", []int{w.countAudited(models.AuditScheduleCreated), w.countAudited(models.AuditTaskSent)}, []int{1, 0})

	w.Advance(s.NextAt.Sub(w.Now()) - time.Millisecond)
	equal(t, "tasks before it is due", w.countTasks(""), 0)
	w.Advance(time.Millisecond)
	task, history := w.MustClaim(w.bob).Task, w.wantRuns(s.ID, models.RunSent)
	equal(t, "message id", task.History[0].MessageID, s.ID+"-"+s.NextAt.Std().Format("20060102T150405Z"))
	equal(t, "task", []string{task.Metadata.Requester, task.Metadata.Skill, wire(t, task.History[0].Parts)}, []string{"alice", "sum", wire(t, in.Parts)})
	equal(t, "run", *history.Runs[0], models.ScheduleRun{ScheduleID: s.ID, DueAt: s.NextAt, RanAt: s.NextAt, Outcome: models.RunSent, TaskID: task.ID, State: models.Working})
	equal(t, "next", history.Schedule.NextAt, s.NextAt.Add(time.Hour))
	sent, err := w.Audit(t.Context(), models.Operator(), models.AuditQuery{Surface: models.SurfaceSchedule})
	ok(t, err)
	equal(t, "who sent it", each(sent.Items, func(e *models.AuditEntry) string { return e.ActorID }), []string{w.alice.ID()})
}

func TestADueTimeMakesOneTaskAcrossHubsAndRestarts(t *testing.T) {
	w := newWatched(t)
	var last *models.Schedule
	for range 30 { // more than one write's
		last = w.addSchedule(w.alice, hourlyReport())
	}
	for round := 1; round <= 3; round++ {
		hubs := []*hubtest.Fixture{w.Fixture, w.Beside(), w.Beside()}
		w.Skip(time.Hour)
		race(t, len(hubs), func(n int) (bool, error) { return true, hubs[n].Tick(t.Context()) })
		w.Reopen()
		w.Advance(0)
		equal(t, "tasks", w.countTasks(""), 30*round)
	}
	w.wantRuns(last.ID, models.RunSent, models.RunSent, models.RunSent)
}

func TestAfterDowntimeOneRunCatchesUp(t *testing.T) {
	w := newWatched(t)
	s := w.addSchedule(w.alice, hourlyReport())
	w.Skip(72 * time.Hour)
	w.Reopen()
	w.Advance(0)
	w.Advance(0)
	history := w.wantRuns(s.ID, models.RunSent)
	equal(t, "due and next", []models.Time{history.Runs[0].DueAt, history.Schedule.NextAt}, []models.Time{s.NextAt, s.NextAt.Add(72 * time.Hour)})
	equal(t, "tasks", w.countTasks(""), 1)
}

func TestSchedulesRunThroughBothDaylightSavingChanges(t *testing.T) {
	w := newWatched(t)
	berlin, err := time.LoadLocation("Europe/Berlin")
	ok(t, err)
	for range 2 {
		_, change := w.Now().Add(24 * time.Hour).Std().In(berlin).ZoneBounds()
		for change.Month() == time.January || change.Month() == time.December { // a span also ends with its year
			_, change = change.Add(48 * time.Hour).ZoneBounds()
		}
		w.Skip(change.Add(-3*time.Hour - time.Minute).Sub(w.Now().Std()))
		in := hourlyReport()
		in.TimeZone = berlin.String()
		hourly := w.addSchedule(w.alice, in)
		in.Cron = "30 2 * * *"
		daily := w.addSchedule(w.alice, in)
		for range 6 * 2 {
			w.Advance(30 * time.Minute)
		}
		w.wantRuns(daily.ID, models.RunSent)
		w.wantRuns(hourly.ID, models.RunSent, models.RunSent, models.RunSent, models.RunSent, models.RunSent, models.RunSent)
	}
}

func TestARunIsSkippedWhileThePreviousTaskIsUnfinished(t *testing.T) {
	w := newWatched(t)
	in := hourlyReport()
	in.Overlap = ""
	s := w.addSchedule(w.alice, in)
	for range 3 {
		w.Advance(time.Hour)
	}
	w.wantRuns(s.ID, models.RunSkipped, models.RunSkipped, models.RunSent)
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed))
	w.Advance(time.Hour)
	w.wantRuns(s.ID, models.RunSent, models.RunSkipped, models.RunSkipped, models.RunSent)

	for range models.KeptRuns {
		w.Advance(time.Hour)
	}
	history, err := w.Schedule(t.Context(), w.alice, s.ID)
	ok(t, err)
	equal(t, "kept runs", len(history.Runs), models.KeptRuns)
	equal(t, "the newest", history.Runs[0].RanAt, w.Now())
	equal(t, "tasks", w.countTasks(""), 2)
}

func TestARunHasItsMakersRightsAsTheyAreThen(t *testing.T) {
	byKey := func(w *watched) models.Actor { return w.alice }
	byPerson := func(w *watched) models.Actor { return hubtest.As(w.aliceBoss, "alice") }
	configure := func(handle string, patch models.SettingsPatch) func(*watched) error {
		return func(w *watched) error { w.Configure(handle, patch); return nil }
	}
	assign := func(role models.AccountRole, handle string) func(*watched) error {
		return func(w *watched) error {
			return refusal(w.Assign(w.t.Context(), w.top, w.aliceBoss.ID(), role, []string{handle}))
		}
	}
	for name, c := range map[string]struct {
		maker  func(*watched) models.Actor
		change func(*watched) error
		why    string
	}{
		"key revoked": {byKey, func(w *watched) error { return refusal(w.RevokeKey(w.t.Context(), w.top, w.alice.ID())) }, "was revoked"},
		"key expired": {func(w *watched) models.Actor {
			return w.AddKey(models.KeyInput{Identities: []string{"alice"}, ExpiresAt: w.Now().Add(time.Second)})
		}, func(*watched) error { return nil }, "expired"},
		"person disabled":   {byPerson, func(w *watched) error { return refusal(w.DisableAccount(w.t.Context(), w.top, w.aliceBoss.ID())) }, "is disabled"},
		"person unassigned": {byPerson, assign(models.Supervisor, "bob"), "may no longer send as alice"},
		"person a viewer":   {byPerson, assign(models.Viewer, "alice"), "may no longer send as alice"},
		"identity paused":   {byKey, configure("alice", models.SettingsPatch{Paused: new(true)}), "alice is paused"},
		"not admitted":      {byKey, configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitWhitelist), Whitelist: &[]string{"carol"}}), "bob"},
		"needs a signature": {byKey, configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay", Sensitive: true}}}), "signed"},
		"denied by a rule": {byKey, func(w *watched) error {
			return refusal(w.AddRule(w.t.Context(), w.top, models.RuleInput{Effect: models.EffectDeny, Identity: "alice", Target: "bob"}))
		}, "rule"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			s, other := w.addSchedule(c.maker(w), hourlyReport()), hourlyReport()
			other.To = "carol"
			otherID := w.addSchedule(w.AddAgent("carol"), other).ID
			ok(t, c.change(w))
			w.Advance(time.Hour)
			history := w.wantRuns(s.ID, models.RunRefused)
			if why := history.Schedule.LastRefusal; !strings.Contains(why, c.why) || history.Runs[0].Reason != why {
				t.Errorf("the schedule says %q, and its run %q", why, history.Runs[0].Reason)
			}
			equal(t, "next", history.Schedule.NextAt, s.NextAt.Add(time.Hour))
			w.wantRuns(otherID, models.RunSent)
			equal(t, "tasks of bob", w.MustList(w.bob, models.TaskQuery{}).Total, int64(0))
		})
	}
}

func TestARefusedScheduleRunsAgainOnceItMay(t *testing.T) {
	w := newWatched(t)
	s := w.addSchedule(w.alice, hourlyReport())
	for _, paused := range []bool{true, false} {
		w.Configure("alice", models.SettingsPatch{Paused: &paused})
		w.Advance(time.Hour)
	}
	equal(t, "refusal", w.wantRuns(s.ID, models.RunSent, models.RunRefused).Schedule.LastRefusal, "")
}

func TestASupervisedKeysRunsAreHeldAndItChangesOnlyItsOwnSchedules(t *testing.T) {
	w, ctx := newWatched(t), t.Context()
	own := w.addSchedule(w.heldAlice, hourlyReport())
	w.pending(0)
	_, err := w.UpdateSchedule(ctx, w.top, own.ID, models.SchedulePatch{Paused: true})
	ok(t, err)
	_, err = w.UpdateSchedule(ctx, w.alice, own.ID, models.SchedulePatch{}) // which lends it no rights
	ok(t, err)
	w.Advance(time.Hour)
	equal(t, "state", w.wantRuns(own.ID, models.RunSent).Runs[0].State, models.AuthRequired)
	w.approve(w.aliceBoss, w.pending(1)[0].ID)
	w.MustClaim(w.bob)

	others := w.addSchedule(w.alice, hourlyReport())
	for _, paused := range []bool{true, false} {
		hubtest.Refused(t, refusal(w.UpdateSchedule(ctx, w.heldAlice, others.ID, models.SchedulePatch{Paused: paused})), models.Forbidden, "supervised")
	}
	hubtest.Refused(t, w.RemoveSchedule(ctx, w.heldAlice, others.ID), models.Forbidden, "supervised")
	hubtest.Refused(t, w.RemoveSchedule(ctx, w.bob, others.ID), models.NotFound)
	hubtest.Refused(t, refusal(w.Schedules(ctx, hubtest.Visitor(), models.Paging{})), models.Unauthenticated)
	ok(t, w.RemoveSchedule(ctx, w.heldAlice, own.ID))
}

func TestNoCallerCanTakeTheMessageIDOfARun(t *testing.T) {
	w := newWatched(t)
	s := w.addSchedule(w.alice, hourlyReport())
	run, err := s.SendAt(s.NextAt)
	ok(t, err)
	run.Message.Parts = []models.Part{models.TextPart("in the way")}
	w.MustSend(w.heldAlice, "bob", run.Message)
	w.Advance(time.Hour)
	w.wantRuns(s.ID, models.RunSent)
}

func TestAFilesSchedulesAreNotRefusedForAPauseOrForRulesThatItReplaces(t *testing.T) {
	w := newWatched(t)
	key := w.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	w.addRule(w.top, `{"effect":"deny","identity":"alice","target":"bob"}`)
	file := hub.ApplyInput{
		Identities: []hub.IdentityInput{{Handle: "alice", SettingsPatch: models.SettingsPatch{Paused: new(true)}}},
		Schedules:  []models.FileSchedule{{Identity: "alice", ScheduleInput: hourlyReport()}},
	}
	hubtest.Refused(t, refusal(w.ApplyIdentities(t.Context(), key, file)), models.Forbidden, "would be denied")
	file.Rules = []models.RuleInput{}
	ok(t, refusal(w.ApplyIdentities(t.Context(), key, file)))

	applied, err := w.ApplyIdentities(t.Context(), key, hub.ApplyInput{Schedules: []models.FileSchedule{}})
	ok(t, err)
	equal(t, "whose schedules go on", applied.UnlistedSchedules, []string{"alice"})
}

func TestATaskTokenCannotUseSchedules(t *testing.T) {
	w, ctx := newTeam(t), t.Context()
	s, token := w.addSchedule(w.bob, hourlyReport()), w.plan(w.bob).token
	for _, err := range []error{
		refusal(w.AddSchedule(ctx, token, hourlyReport())), refusal(w.Schedules(ctx, token, models.Paging{})), refusal(w.Schedule(ctx, token, s.ID)),
		refusal(w.UpdateSchedule(ctx, token, s.ID, models.SchedulePatch{Paused: true})), w.RemoveSchedule(ctx, token, s.ID),
	} {
		hubtest.Refused(t, err, models.Forbidden, "schedules")
	}
}

func TestARunPastABudgetIsHeld(t *testing.T) {
	w := newWatched(t)
	w.Configure("alice", models.SettingsPatch{Budget: &models.Budget{TasksPerHour: 1}})
	w.addSchedule(w.alice, hourlyReport())
	w.addSchedule(w.alice, hourlyReport()) // trying a send spends nothing
	w.Advance(time.Hour)
	equal(t, "sent and held", []int{w.countTasks(models.Submitted), w.countTasks(models.AuthRequired)}, []int{1, 1})
	w.approve(w.aliceBoss, w.pending(1)[0].ID)
	equal(t, "sent", w.countTasks(models.Submitted), 2)
}

func TestAPausedOrRemovedScheduleSendsNothing(t *testing.T) {
	w, ctx := newWatched(t), t.Context()
	s := w.addSchedule(w.alice, hourlyReport())
	for _, paused := range []bool{true, true, false} {
		_, err := w.UpdateSchedule(ctx, w.aliceBoss, s.ID, models.SchedulePatch{Paused: paused})
		ok(t, err)
		w.Advance(0)
		w.wantRuns(s.ID)
		w.Advance(time.Hour)
	}
	w.wantRuns(s.ID, models.RunSent)
	for range 2 {
		ok(t, w.RemoveSchedule(ctx, hubtest.Idempotent(w.alice, "remove"), s.ID))
	}
	w.Advance(time.Hour)
	equal(t, "tasks", w.countTasks(""), 1)
	equal(t, "audited", each([]models.AuditAction{models.AuditSchedulePaused, models.AuditScheduleResumed, models.AuditScheduleRemoved}, w.countAudited), []int{1, 1, 1})
}

func TestAScheduleThatCouldNotRunIsRefused(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.Schedules, l.ScheduleBytes = 1, 1000 }))
	w.AddIdentity("vault", models.SettingsPatch{Skills: &[]models.Skill{{ID: "pay", Sensitive: true}}})
	w.AddIdentity("banned")
	ok(t, refusal(w.AddRule(t.Context(), w.top, models.RuleInput{Effect: models.EffectDeny, Identity: "alice", Target: "banned"})))
	for mention, c := range map[string]struct {
		code   models.Code
		change func(*models.ScheduleInput)
	}{
		"never does":          {models.InvalidInput, func(in *models.ScheduleInput) { in.Cron = "0 0 30 2 *" }},
		"/timeZone":           {models.InvalidInput, func(in *models.ScheduleInput) { in.TimeZone = "Local" }},
		"/overlap":            {models.InvalidInput, func(in *models.ScheduleInput) { in.Overlap = "queue" }},
		"/skill: bob has no":  {models.InvalidInput, func(in *models.ScheduleInput) { in.Skill = "fly" }},
		"/parts":              {models.InvalidInput, func(in *models.ScheduleInput) { in.Parts = nil }},
		"--max-schedule-size": {models.ContextOverflow, func(in *models.ScheduleInput) { in.Parts[0] = models.TextPart(strings.Repeat("x", 1000)) }},
		"nobody":              {models.NotFound, func(in *models.ScheduleInput) { in.To = "nobody" }},
		"sensitive":           {models.SignatureRequired, func(in *models.ScheduleInput) { in.To, in.Skill = "vault", "pay" }},
		"would be denied":     {models.Forbidden, func(in *models.ScheduleInput) { in.To = "banned" }},
	} {
		in := hourlyReport()
		c.change(&in)
		hubtest.Refused(t, refusal(w.AddSchedule(t.Context(), w.alice, in)), c.code, mention)
	}
	w.addSchedule(w.alice, hourlyReport())
	hubtest.Refused(t, refusal(w.AddSchedule(t.Context(), w.heldAlice, hourlyReport())), models.ContextOverflow, "--max-schedules")
	w.addSchedule(w.bob, hourlyReport())
	equal(t, "tasks", w.countTasks(""), 0)
}

func TestApplyMakesSchedulesMatchAFile(t *testing.T) {
	w, ctx := newWatched(t, limited(func(l *models.Limits) { l.Schedules = 2 })), t.Context()
	newAdminKey := func() models.Actor {
		return w.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	}
	key, byHand := newAdminKey(), w.addSchedule(w.alice, hourlyReport())
	entry := models.FileSchedule{Identity: "alice", ScheduleInput: hourlyReport()}
	entry.To = "carol"
	file := hub.ApplyInput{Identities: []hub.IdentityInput{{Handle: "alice"}, {Handle: "carol"}}, Schedules: []models.FileSchedule{entry}}
	apply := func(want ...hub.ScheduleChange) []hub.AppliedSchedule {
		t.Helper()
		applied, err := w.ApplyIdentities(ctx, key, file)
		ok(t, err)
		equal(t, "changes", each(applied.Schedules, func(s hub.AppliedSchedule) hub.ScheduleChange { return s.Change }), append([]hub.ScheduleChange{}, want...))
		return applied.Schedules
	}

	bad := entry
	bad.Skill = "fly"
	file.Schedules = []models.FileSchedule{entry, bad}
	hubtest.Refused(t, refusal(w.ApplyIdentities(ctx, key, file)), models.InvalidInput, "/schedules/1/skill")
	file.Schedules[1].Skill, file.Schedules[1].To = "", "nobody"
	hubtest.Refused(t, refusal(w.ApplyIdentities(ctx, key, file)), models.NotFound, "/schedules/1: ")
	file.Schedules[1].To = "bob"
	hubtest.Refused(t, refusal(w.ApplyIdentities(ctx, key, file)), models.ContextOverflow, "--max-schedules")
	file.Schedules, file.DryRun = file.Schedules[:1], true
	apply(hub.ScheduleAdded)
	hubtest.Refused(t, refusal(w.Identity(ctx, key, "carol")), models.NotFound)

	file.DryRun = false
	id := apply(hub.ScheduleAdded)[0].Schedule.ID
	seen, err := w.Schedules(ctx, key, models.Paging{})
	ok(t, err)
	equal(t, "what the admin key sees", each(seen.Items, func(s *models.Schedule) string { return s.ID }), []string{id})
	ok(t, refusal(w.UpdateSchedule(ctx, key, id, models.SchedulePatch{})))
	file.Schedules[0].Cron = " 0  * * * * "
	apply()
	w.Configure("carol", models.SettingsPatch{InboundApproval: new(true)})
	w.Advance(time.Hour)
	w.approve(w.top, w.pending(1)[0].ID)
	equal(t, "state", w.wantRuns(id, models.RunSent).Runs[0].State, models.Submitted)

	ok(t, refusal(w.RevokeKey(ctx, w.top, key.ID())))
	w.Advance(time.Hour)
	key = newAdminKey()
	apply(hub.ScheduleTakenOver)
	w.Advance(time.Hour)
	w.wantRuns(id, models.RunSent, models.RunRefused, models.RunSent)

	file.Schedules[0].Cron = "30 * * * *"
	apply(hub.ScheduleRemoved, hub.ScheduleAdded)
	file.Schedules = nil
	apply()
	file.Schedules, file.Identities = []models.FileSchedule{}, file.Identities[1:]
	apply() // it does not name alice
	file.Identities[0].Handle = "alice"
	apply(hub.ScheduleRemoved)
	left, err := w.Schedules(ctx, w.top, models.Paging{})
	ok(t, err)
	equal(t, "left", each(left.Items, func(s *models.Schedule) string { return s.ID }), []string{byHand.ID})
}

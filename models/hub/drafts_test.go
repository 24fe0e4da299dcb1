package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// desk is a scene with an admin at the browser.
type desk struct {
	scene
	t     *testing.T
	admin models.Actor
}

func newDesk(t *testing.T) desk {
	s := newScene(t)
	return desk{s, t, s.AddAccount("admin@example.com", models.Admin)}
}

func (d desk) prepare(action models.Action, replaces string) *models.Draft {
	d.t.Helper()
	draft, err := d.Prepare(d.t.Context(), d.admin, hub.DraftInput{Action: action, Replaces: replaces})
	ok(d.t, err)
	return draft
}

func (d desk) confirm(draft *models.Draft) (*models.Draft, error) {
	return d.Confirm(d.t.Context(), d.admin, draft.ID)
}

func sendAction(message models.Message) models.Action {
	return models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: message}}
}

func TestDraftSendsExactlyWhatItShowedOnce(t *testing.T) {
	d := newDesk(t)
	const data = `{"z":9007199254740993,"a":"<&>"}`
	message := models.Message{Role: models.RoleUser, Parts: []models.Part{models.TextPart(""), {Data: models.JSON(data)}, {Data: models.JSON("null")}, {Raw: []byte{}}}}
	draft := d.prepare(sendAction(message), "")
	d.Reopen()
	shown, err := d.Draft(t.Context(), d.admin, draft.ID)
	ok(t, err)
	equal(t, "shown", shown.Action.Send.Message.Parts, message.Parts)

	confirmed := race(t, 10, func(int) (*models.Draft, error) { return d.confirm(draft) })
	equal(t, "task ids", distinct(each(confirmed, func(d *models.Draft) string { return d.TaskID })), 1)
	equal(t, "tasks", d.MustList(d.bob, models.TaskQuery{}).Total, 1)
	got := d.MustGet(d.bob, confirmed[0].TaskID).History[0]
	equal(t, "sent", []any{got.MessageID, got.Parts}, []any{shown.Action.Send.Message.MessageID, message.Parts})
}

func TestDraftKeepsTheSenderThatItWasCheckedFor(t *testing.T) {
	d := newDesk(t)
	action := sendAction(hubtest.Text("hello"))
	action.As = "Alice"
	hubtest.Refused(t, refusal(d.Prepare(t.Context(), d.admin, hub.DraftInput{Action: action})), models.InvalidInput, "lowercase")
	action.As = "alice@localhost"
	equal(t, "sender", d.prepare(action, "").Action.As, "alice")

	action.As = ""
	draft, err := d.Prepare(t.Context(), hubtest.As(d.admin, "alice"), hub.DraftInput{Action: action})
	ok(t, err)
	draft, err = d.confirm(draft)
	ok(t, err)
	equal(t, "requester", d.MustGet(d.bob, draft.TaskID).Metadata.Requester, "alice")
}

func TestEditedDraftCannotBeConfirmed(t *testing.T) {
	d := newDesk(t)
	first := d.prepare(sendAction(hubtest.Text("first")), "")
	second := d.prepare(sendAction(hubtest.Text("second")), first.ID)
	third := d.prepare(sendAction(hubtest.Text("third")), first.ID) // the back button, then another edit
	for _, stale := range []*models.Draft{first, second} {
		hubtest.Refused(t, refusal(d.confirm(stale)), models.MessageConflict, "edited")
	}
	ok(t, refusal(d.confirm(third)))
	equal(t, "history", texts(d.MustClaim(d.bob).Task.History), []string{"third"})
	d.mailboxIsEmpty(t)
}

func TestDraftBelongsToOnePersonForAWeek(t *testing.T) {
	d := newDesk(t)
	action := sendAction(hubtest.Text("hello"))
	draft := d.prepare(action, "")
	other := d.AddAccount("other@example.com", models.Admin)
	hubtest.Refused(t, refusal(d.Confirm(t.Context(), other, draft.ID)), models.NotFound)
	hubtest.Refused(t, refusal(d.Confirm(t.Context(), d.alice, draft.ID)), models.Unauthenticated)
	hubtest.Refused(t, refusal(d.Prepare(t.Context(), d.alice, hub.DraftInput{Action: action})), models.Unauthenticated)
	d.Advance(7 * 24 * time.Hour)
	hubtest.Refused(t, refusal(d.confirm(draft)), models.NotFound)
}

func TestDraftIsCheckedWhenMadeAndWhenConfirmed(t *testing.T) {
	d := newDesk(t)
	hubtest.Refused(t, refusal(d.Prepare(t.Context(), d.admin, hub.DraftInput{})), models.InvalidInput)
	hubtest.Refused(t, refusal(d.Prepare(t.Context(), d.admin, hub.DraftInput{Action: sendAction(hubtest.FollowUp("tsk_none", "x"))})), models.NotFound)

	id := d.ask("question").ID
	progress := d.prepare(models.Action{As: "bob", Update: &models.UpdateInput{
		TaskID: id, State: models.Working, Message: models.TextReply("on it"), Artifacts: []models.Chunk{hubtest.TextChunk("a", "x")},
	}}, "")
	reply := d.prepare(sendAction(hubtest.FollowUp(id, "late")), "")
	cancel := d.prepare(models.Action{As: "alice", Cancel: &models.CancelInput{TaskID: id}}, "")
	equal(t, "state before confirming", d.MustGet(d.alice, id).Status.State, models.Submitted)
	for _, draft := range []*models.Draft{progress, progress, cancel} {
		ok(t, refusal(d.confirm(draft)))
	}
	hubtest.Refused(t, refusal(d.confirm(reply)), models.TaskFinished)
	task := d.MustGet(d.alice, id)
	equal(t, "content", append(texts(task.History), results(task)...), []string{"question", "on it", "x"})
}

func TestSettingsDraftAppliesOnlyToWhatWasShown(t *testing.T) {
	d := newDesk(t)
	shown := d.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "old"}}})
	change := func(patch models.SettingsPatch) *models.Draft {
		return d.prepare(models.Action{Settings: &models.SettingsInput{Handle: "bob", Revision: shown.Revision, Patch: patch}}, "")
	}
	empty, open := change(models.SettingsPatch{Skills: new([]models.Skill)}), change(models.SettingsPatch{PubliclyDiscoverable: new(true)})
	ok(t, refusal(d.confirm(empty)))
	hubtest.Refused(t, refusal(d.confirm(open)), models.MessageConflict, "have changed")
	bob, err := d.Identity(t.Context(), d.admin, "bob")
	ok(t, err)
	equal(t, "skills and discovery", []any{len(bob.Skills), bob.PubliclyDiscoverable}, []any{0, false})
}

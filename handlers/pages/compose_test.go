package pages

import (
	"strings"
	"testing"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/views"
)

func TestEditingADraftKeepsWhatTheFormDoesNotShow(t *testing.T) {
	f := hubtest.New(t)
	f.AddIdentity("alice")
	f.AddIdentity("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy"}, {ID: "test"}}})
	admin, p := f.AddAccount("admin@example.com", models.Admin), New(handlers.NewGate(f.Hub, nil))
	message := models.Message{ContextID: "talk", Role: models.RoleUser, Parts: []models.Part{models.TextPart("go"), models.TextPart("now")}, Metadata: models.JSON(`{"ticket":7}`)}
	message.Parts[0].Metadata = models.JSON(`{"requestedSkill":"deploy"}`)

	for skill, partMetadata := range map[string]string{"deploy": `{"requestedSkill":"deploy"}`, "test": ""} {
		draft, err := f.Prepare(t.Context(), admin, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: message}}})
		must(t, err)
		var html strings.Builder
		must(t, views.ActionRestatement(views.Restatement{Action: draft.Action}).Render(t.Context(), &html))
		if facts, _, _ := strings.Cut(html.String(), "action-message"); !strings.Contains(facts, "deploy") {
			t.Error("the confirm page names no skill")
		}
		form, err := formOfDraft(draft)
		must(t, err)
		form.Skill, form.Rows = skill, form.Rows[:1]
		draft, err = p.prepareForm(t.Context(), admin, form)
		must(t, err)
		got := draft.Action.Send.Message
		if got.ContextID != "talk" || len(got.Parts) != 1 || string(got.Parts[0].Metadata) != partMetadata || string(got.Metadata) != `{"skillId":"`+skill+`","ticket":7}` {
			t.Errorf("for %s: %+v", skill, got)
		}
	}
}

func TestEditingADraftKeepsAnUnchangedPartThatHasAMediaType(t *testing.T) {
	f := hubtest.New(t)
	f.AddIdentity("alice")
	f.AddIdentity("bob")
	admin, p := f.AddAccount("admin@example.com", models.Admin), New(handlers.NewGate(f.Hub, nil))
	part := models.Part{Data: models.JSON(`{"n":1}`), MediaType: "application/json", Metadata: models.JSON(`{"ticket":7}`)}
	draft, err := f.Prepare(t.Context(), admin, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: models.Message{Role: models.RoleUser, Parts: []models.Part{part}}}}})
	must(t, err)
	form, err := formOfDraft(draft)
	must(t, err)
	draft, err = p.prepareForm(t.Context(), admin, form)
	must(t, err)
	if got := draft.Action.Send.Message.Parts[0]; got.MediaType != part.MediaType || string(got.Metadata) != string(part.Metadata) {
		t.Errorf("the part now has the media type %q and the metadata %q", got.MediaType, string(got.Metadata))
	}
}

func TestTheConfirmPageSaysThatAnAnswerSetsArtifactsAside(t *testing.T) {
	f := hubtest.New(t)
	alice, bob := f.AddAgent("alice"), f.AddAgent("bob")
	admin, p := f.AddAccount("admin@example.com", models.Admin), New(handlers.NewGate(f.Hub, nil))
	id := f.MustSend(alice, "bob", hubtest.Text("work")).ID
	f.MustUpdate(bob, hubtest.Report(f.MustClaim(bob), models.Working, hubtest.TextChunk("a", "an hour's output")))
	draft, err := f.Prepare(t.Context(), admin, hub.DraftInput{Action: models.Action{As: "bob", Update: &models.UpdateInput{TaskID: id, State: models.Working, Message: models.TextReply("nearly there")}}})
	must(t, err)
	restatement, err := p.restate(t.Context(), admin, draft.Action, "")
	must(t, err)
	var html strings.Builder
	must(t, views.ConfirmPage(views.Confirmation{Draft: draft, Restatement: restatement}).Render(t.Context(), &html))
	if !strings.Contains(html.String(), "are set aside") {
		t.Errorf("the page says nothing of the artifacts: %s", &html)
	}
	if n := strings.Count(html.String(), "alert tone-warning"); n != 1 {
		t.Errorf("the page has %d warnings, want 1", n)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

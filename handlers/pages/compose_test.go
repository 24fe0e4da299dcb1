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
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	f := hubtest.New(t)
	f.AddIdentity("alice")
	f.AddIdentity("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy"}, {ID: "test"}}})
	admin, p := f.AddAccount("admin@example.com", models.Admin), New(handlers.NewGate(f.Hub, nil))
	message := models.Message{ContextID: "talk", Role: models.RoleUser, Parts: []models.Part{models.TextPart("go"), models.TextPart("now")}, Metadata: models.JSON(`{"ticket":7}`)}
	message.Parts[0].Metadata = models.JSON(`{"requestedSkill":"deploy"}`)

	for skill, partMetadata := range map[string]string{"deploy": `{"requestedSkill":"deploy"}`, "test": ""} {
		draft, err := f.Prepare(t.Context(), admin, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: message}}})
		check(err)
		var html strings.Builder
		check(views.ActionRestatement(views.Restatement{Action: draft.Action}).Render(t.Context(), &html))
		if facts, _, _ := strings.Cut(html.String(), "action-message"); !strings.Contains(facts, "deploy") {
			t.Error("the confirm page names no skill")
		}
		form, err := formOfDraft(draft)
		check(err)
		form.Skill, form.Rows = skill, form.Rows[:1]
		draft, err = p.prepareForm(t.Context(), admin, form)
		check(err)
		got := draft.Action.Send.Message
		if got.ContextID != "talk" || len(got.Parts) != 1 || string(got.Parts[0].Metadata) != partMetadata || string(got.Metadata) != `{"skillId":"`+skill+`","ticket":7}` {
			t.Errorf("for %s: %+v", skill, got)
		}
	}
}

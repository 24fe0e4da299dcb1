package cards

import (
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func TestAnAdminSeesAClaimAndRotatesTheKey(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "sum", Name: "Add up"}, {ID: "sort"}}})
	b := h.AdminBrowser()
	b.Go(h.URL + "/agents/bob")
	b.WaitLive()
	for _, state := range []models.State{models.Completed, models.Failed} {
		alice.Do("POST", "/a2a/bob/", `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"configuration":{"returnImmediately":true},
			"message":{"messageId":"`+string(state)+`","role":"ROLE_USER","parts":[{"text":"1 2"}],"metadata":{"skillId":"sum"}}}}`).Want(200)
		claimed := harness.Decode[hub.Claimed](bob.Do("POST", "/v1/a2a/claims", `{}`).Want(200))
		bob.Do("POST", "/v1/a2a/tasks/"+claimed.Task.ID, `{"state":"`+string(state)+`","leaseId":"`+claimed.Lease.ID+`"}`).Want(200)
	}
	bob.Do("PATCH", "/v1/a2a/identity", `{"skills":[{"id":"forecast","description":"Predicts sales."}]}`).Want(202)
	for _, text := range []string{"1 completed", "1 failed", "Predicts sales."} {
		b.WaitText(text)
	}
	b.Go(h.URL + "/admin/identities/bob/skills")
	b.WaitText("Predicts sales.")

	b.Go(h.URL + "/admin/keys")
	b.ClickText("Card signing")
	b.ClickText("Rotate the key")
	b.WaitText("Published until")
	if keys := harness.Decode[models.KeySet](keySet(h)).Keys; len(keys) != 2 {
		t.Errorf("%d keys are published", len(keys))
	}
}

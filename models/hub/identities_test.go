package hub_test

import (
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestNewIdentityIsPrivateAndKeepsItsHandle(t *testing.T) {
	t.Parallel()
	f := hubtest.New(t, func(o *hub.Options) { o.PublicURL = "https://Corp.example/hub/" })
	create := func(actor models.Actor, handle string) (*models.Identity, error) {
		return f.CreateIdentity(t.Context(), actor, hub.IdentityInput{Handle: handle})
	}
	admin := hubtest.Idempotent(models.Operator(), "create")
	bob, err := create(admin, "bob")
	ok(t, err)
	equal(t, "addresses", []string{bob.EmailAddress, bob.URL}, []string{"bob@corp.example", "https://Corp.example/hub/a2a/bob/"})
	equal(t, "settings", []any{bob.Name, bob.A2AEnabled, bob.PubliclyDiscoverable, bob.AdmissionMode}, []any{"bob", true, false, models.AdmitHub})

	f.Reopen()
	again, err := create(admin, "bob")
	ok(t, err)
	equal(t, "a repeat", again, bob)
	hubtest.Refused(t, refusal(create(admin, "carol")), models.MessageConflict)
	hubtest.Refused(t, refusal(create(models.Operator(), "bob@corp.example")), models.AlreadyExists)
}

func TestFourChangesNeedAnAdmin(t *testing.T) {
	s := newScene(t)
	admin := s.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	change := func(actor models.Actor, patch models.SettingsPatch) (*models.Identity, error) {
		return s.UpdateIdentity(t.Context(), actor, models.SettingsInput{Handle: "bob", Patch: patch})
	}
	for _, patch := range []models.SettingsPatch{
		{PubliclyDiscoverable: new(true)}, {AdmissionMode: new(models.AdmitPublic)}, {Skills: &[]models.Skill{{ID: "new"}}},
		{A2AEnabled: new(false)}, {A2AEnabled: new(true)},
	} {
		renaming := patch
		renaming.Name = new("Held with the rest")
		hubtest.Refused(t, refusal(change(s.bob, renaming)), models.ApprovalRequired, "admin")
		changed, err := change(admin, patch)
		ok(t, err)
		equal(t, "name", changed.Name, "bob")
		unchanged, err := change(s.bob, patch)
		ok(t, err)
		equal(t, "asking for what already is", unchanged, changed)
	}
	closed, err := change(s.bob, models.SettingsPatch{Name: new("Bob"), PubliclyDiscoverable: new(false), AdmissionMode: new(models.AdmitWhitelist)})
	ok(t, err)
	equal(t, "the owner's own changes", []any{closed.Name, closed.PubliclyDiscoverable, closed.AdmissionMode}, []any{"Bob", false, models.AdmitWhitelist})
}

func TestDiscoveryOpensTheCardAndTheDirectory(t *testing.T) {
	s := newScene(t)
	listed := func(actor models.Actor, q models.DirectoryQuery) (handles []string) {
		for more := true; more; more = q.PageToken != "" {
			page, err := s.Directory(t.Context(), actor, q)
			ok(t, err)
			for _, agent := range page.Items {
				equal(t, "presence is hidden", agent.Presence == nil, actor.IsAnonymous())
				handles = append(handles, agent.Handle)
			}
			q.PageToken = page.NextPageToken
		}
		return handles
	}
	private := hubtest.Refused(t, refusal(s.Card(t.Context(), hubtest.Visitor(), "bob")), models.NotFound, "needs a key")
	equal(t, "an unknown handle", refusal(s.Card(t.Context(), hubtest.Visitor(), "nobody")), error(&private))
	equal(t, "for visitors", listed(hubtest.Visitor(), models.DirectoryQuery{}), nil)

	s.Beside().Configure("bob", models.SettingsPatch{PubliclyDiscoverable: new(true), Skills: &[]models.Skill{{ID: "brew", Name: "Café crème", Tags: []string{"Drinks"}}}})
	s.AddIdentity("off", models.SettingsPatch{PubliclyDiscoverable: new(true), A2AEnabled: new(false)})
	s.Advance(0)
	published, err := s.Card(t.Context(), hubtest.Visitor(), "bob")
	ok(t, err)
	equal(t, "skill", published.Card.Skills[0].ID, "brew")
	equal(t, "for visitors", listed(hubtest.Visitor(), models.DirectoryQuery{}), []string{"bob"})
	equal(t, "page by page", listed(s.alice, models.DirectoryQuery{Paging: models.Paging{PageSize: 1}}), []string{"alice", "bob"})
	equal(t, "by words", listed(s.alice, models.DirectoryQuery{Text: " CRÈME  bob"}), []string{"bob"})
	equal(t, "by tag", listed(s.alice, models.DirectoryQuery{Tag: "drinks"}), []string{"bob"})
	equal(t, "by a pattern", listed(s.alice, models.DirectoryQuery{Text: "%"}), nil)
}

func TestRehearsedSettingsAreNotRemembered(t *testing.T) {
	s := newScene(t)
	patch := models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)}
	ok(t, s.Rehearse(t.Context(), models.Operator(), models.Action{Settings: &models.SettingsInput{Handle: "bob", Patch: patch}}))
	hubtest.Refused(t, refusal(s.Send(t.Context(), hubtest.Visitor(), hubtest.To("bob", hubtest.Text("hello")))), models.Unauthenticated)
}

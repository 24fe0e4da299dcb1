package hub_test

import (
	"sync"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func mustCard(t *testing.T, f *hubtest.Fixture) *hub.Published {
	t.Helper()
	published, err := f.Card(t.Context(), models.Operator(), "bob")
	if err != nil {
		t.Error(err)
		return &hub.Published{}
	}
	return published
}

func TestProcessesAgreeOnTheFirstCardKey(t *testing.T) {
	f := hubtest.New(t)
	f.AddIdentity("bob")
	hubs, digests := []*hubtest.Fixture{f, f.Beside()}, make([]string, 8)
	var all sync.WaitGroup
	for n := range digests {
		all.Go(func() { digests[n] = mustCard(t, hubs[n%2]).Digest })
	}
	all.Wait()
	for _, digest := range digests {
		equal(t, "digest", digest, digests[0])
	}
	if first, again := mustCard(t, f), mustCard(t, f); first != again {
		t.Error("an unchanged card was signed again")
	}
}

func TestAReplacedCardKeyStaysPublishedForItsTime(t *testing.T) {
	f, ctx := hubtest.New(t), t.Context()
	bob := f.AddAgent("bob")
	old := mustCard(t, f)
	verifies := func(p *hub.Published) bool {
		keys, err := f.KeySet(ctx)
		equal(t, "error", err, nil)
		_, err = models.VerifyCard(p.Text, keys)
		return err == nil
	}
	hubtest.Refused(t, refusal(f.RotateCardKey(ctx, bob, models.CardKeyRotation{})), models.Forbidden)
	keys, err := f.RotateCardKey(ctx, models.Operator(), models.CardKeyRotation{})
	if err != nil {
		t.Fatal(err)
	}
	hubtest.Refused(t, refusal(f.RotateCardKey(ctx, models.Operator(), models.CardKeyRotation{Replaces: keys[1].ID})), models.MessageConflict)
	equal(t, "Last-Modified moved, though the clock did not", mustCard(t, f).ChangedAt.Std().Unix() > old.ChangedAt.Std().Unix(), true)
	f.Skip(models.RetiredKeyDays*24*time.Hour - time.Second)
	equal(t, "just before", verifies(old), true)
	f.Skip(time.Second)
	equal(t, "old and new, after", []bool{verifies(old), verifies(mustCard(t, f))}, []bool{false, true})
}

func TestOnlyAdminsSeeAClaimToASkill(t *testing.T) {
	f, ctx := hubtest.New(t), t.Context()
	bob := f.AddAgent("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "sum"}}})
	held := hubtest.Refused(t, refusal(f.UpdateIdentity(ctx, bob, models.SettingsInput{
		Patch: models.SettingsPatch{Skills: &[]models.Skill{{ID: "sum"}, {ID: "surgery"}}},
	})), models.ApprovalRequired).Approval
	for _, role := range []models.AccountRole{models.Supervisor, models.Viewer} {
		person := f.AddAccount(string(role)+"@example.com", role, "bob")
		hubtest.Refused(t, refusal(f.Approval(ctx, person, held.ID, 0)), models.NotFound)
		list, _ := f.Approvals(ctx, person, models.ApprovalQuery{Pending: true})
		claims, _ := f.SkillClaims(ctx, person, "bob")
		equal(t, string(role), len(list.Items)+len(claims), 0)
	}
	equal(t, "the agent follows its request", refusal(f.Approval(ctx, bob, held.ID, 0)), nil)
	admin := f.AddAccount("admin@example.com", models.Admin)
	claims, err := f.SkillClaims(ctx, admin, "bob")
	if err != nil || len(claims) != 1 || len(claims[0].Skills) != 1 || claims[0].Skills[0].ID != "surgery" {
		t.Fatalf("an admin sees %+v, %v", claims, err)
	}
	equal(t, "skills on the card", len(mustCard(t, f).Card.Skills), 1)
	equal(t, "approving", refusal(f.Decide(ctx, admin, models.Decision{ApprovalID: held.ID, Approve: true})), nil)
	claims, _ = f.SkillClaims(ctx, admin, "bob")
	equal(t, "claims and skills", []int{len(claims), len(mustCard(t, f).Card.Skills)}, []int{0, 2})
}

func TestSkillRecordsCountOnlyWhatTheReaderCanSee(t *testing.T) {
	f := hubtest.New(t)
	bob := f.AddAgent("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "sum"}, {ID: "sort"}}})
	alice, carol := f.AddAgent("alice"), f.AddAgent("carol")
	f.AddIdentity("eve")
	finish := func(from models.Actor, skill string, state models.State) {
		message := hubtest.Text("work")
		message.Metadata = models.JSON(`{"skillId":"` + skill + `"}`)
		f.MustSend(from, "bob", message)
		f.MustUpdate(bob, hubtest.Report(f.MustClaim(bob), state))
	}
	finish(alice, "sum", models.Rejected)
	f.Skip((models.SkillRecordDays + 1) * 24 * time.Hour)
	finish(alice, "sum", models.Completed)
	f.Skip(3 * time.Hour)
	finish(carol, "sum", models.Failed)
	finish(alice, "sort", models.Failed)
	for handle, want := range map[string]map[models.State]int{
		"bob": {models.Completed: 1, models.Failed: 1}, "alice": {models.Completed: 1}, "eve": nil,
	} {
		records, err := f.SkillRecords(t.Context(), f.AddAccount(handle+"@example.com", models.Viewer, handle), "bob")
		equal(t, "error", err, nil)
		equal(t, "a viewer of "+handle, records["sum"].Ended, want)
	}
}

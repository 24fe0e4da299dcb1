package oauth

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func keyFor(handle string, permissions ...models.Permission) models.KeyInput {
	return models.KeyInput{Identities: []string{handle}, Permissions: permissions}
}

func TestNobodyGrantsMoreThanTheyHave(t *testing.T) {
	w := newWorld(t)
	viewer := w.AddAccount("viewer@example.com", models.Viewer, "alice")
	adminKey := w.AddKey(keyFor("alice", models.PermAdmin))
	for _, c := range []struct {
		person models.Actor
		choice models.KeyInput
		want   models.Code
	}{
		{w.admin, keyFor("bob", models.PermAdmin), ""},
		{w.admin, keyFor("nobody"), models.InvalidInput},
		{w.sam, keyFor("alice"), ""},
		{w.sam, keyFor("bob"), models.Forbidden},
		{w.sam, keyFor("alice", models.PermAdmin), models.Forbidden},
		{w.sam, keyFor("alice", models.PermWebhooks), models.Forbidden},
		{viewer, keyFor("alice", models.PermRead, models.PermEvents), ""},
		{viewer, keyFor("alice"), models.Forbidden},
		{adminKey, keyFor("alice"), models.Unauthenticated},
	} {
		_, clientErr := w.AnswerClient(t.Context(), c.person, hubtest.Authorization(w.AddClient("")), &c.choice)
		deviceErr := w.AnswerDevice(t.Context(), c.person, w.device().User, &c.choice)
		if models.CodeOf(clientErr) != c.want || models.CodeOf(deviceErr) != c.want {
			t.Errorf("%s granting %+v: %v, and %v", c.person.Name(), c.choice, clientErr, deviceErr)
		}
	}
}

func TestAKeyEndsWithItsPersonsRightToGrantIt(t *testing.T) {
	assign := func(role models.AccountRole, handles ...string) func(*world) (*models.Account, error) {
		return func(w *world) (*models.Account, error) {
			return w.Assign(w.t.Context(), w.admin, w.sam.ID(), role, handles)
		}
	}
	for name, c := range map[string]struct {
		change                   func(*world) (*models.Account, error)
		readerStays, writerStays bool
	}{
		"given more":    {assign(models.Supervisor, "alice", "bob"), true, true},
		"made a viewer": {assign(models.Viewer, "alice"), true, false},
		"reassigned":    {change: assign(models.Supervisor, "bob")},
		"disabled":      {change: func(w *world) (*models.Account, error) { return w.DisableAccount(w.t.Context(), w.admin, w.sam.ID()) }},
		"removed":       {change: func(w *world) (*models.Account, error) { return w.RemoveAccount(w.t.Context(), w.admin, w.sam.ID()) }},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			reader, others := w.GrantClient(w.sam, keyFor("alice", models.PermRead)), w.GrantClient(w.admin, forAlice)
			writer := w.GrantClient(w.sam, models.KeyInput{Identities: []string{"alice"}, Supervised: true})
			sender, err := w.Authenticate(t.Context(), writer.Access)
			w.check(err)
			held := w.MustSend(sender, "bob", hubtest.Text("hello"))
			uncollected := w.device()
			w.check(w.AnswerDevice(t.Context(), w.sam, uncollected.User, &forAlice))

			_, err = c.change(w)
			w.check(err)
			if w.works(reader.Access) != c.readerStays || w.works(writer.Access) != c.writerStays || !w.works(others.Access) {
				t.Errorf("the keys work: %t, %t, %t", w.works(reader.Access), w.works(writer.Access), w.works(others.Access))
			}
			// w.sam still has the account as it was, so only the write can know.
			answerErr := w.AnswerDevice(t.Context(), w.sam, w.device().User, &forAlice)
			if got := w.poll(uncollected); (got.Error == "") != c.writerStays || (answerErr == nil) != c.writerStays {
				t.Errorf("collecting gives %q, and granting %v", got.Error, answerErr)
			}
			w.Advance(0)
			approvals, err := w.TaskApprovals(t.Context(), w.admin, held.ID)
			if w.check(err); (approvals[0].Status == models.Pending) != c.writerStays {
				t.Errorf("the key's approval is %s", approvals[0].Status)
			}
		})
	}
}

func TestARetiredIdentityGetsNoKeyAndKeepsNone(t *testing.T) {
	w := newWorld(t)
	collected, answered, unanswered := w.GrantClient(w.sam, forAlice), w.device(), w.device()
	w.check(w.AnswerDevice(t.Context(), w.sam, answered.User, &forAlice))
	_, err := w.Retire(t.Context(), w.admin, "alice")
	w.check(err)

	w.refresh(collected.Key.ClientID, collected.Refresh).want("invalid_grant", "revoked")
	w.poll(answered).want("invalid_grant", "can no longer be granted: alice is retired")
	hubtest.Refused(t, w.AnswerDevice(t.Context(), w.sam, unanswered.User, &forAlice), models.InvalidInput, "retired")
	w.wantKeys(1)
}

func TestPeopleSeeAndRevokeOnlyTheKeysThatTheyGranted(t *testing.T) {
	w := newWorld(t, func(o *hub.Options) { o.Limits.GrantedKeys = 1 })
	own, others := w.GrantClient(w.sam, forAlice), w.GrantClient(w.admin, forAlice)
	keys, err := w.GrantedKeys(t.Context(), w.sam)
	if w.check(err); len(keys) != 1 || keys[0].ID != own.Key.ID {
		t.Errorf("sam sees %+v", keys)
	}
	hubtest.Refused(t, w.AnswerDevice(t.Context(), w.sam, w.device().User, &forAlice), models.ContextOverflow, "--max-granted-keys")
	_, err = w.RevokeKey(t.Context(), w.sam, others.Key.ID)
	hubtest.Refused(t, err, models.Forbidden)
	_, err = w.RevokeKey(t.Context(), w.sam, own.Key.ID)
	w.check(err)
	if w.refresh(own.Key.ClientID, own.Refresh).want("invalid_grant", "revoked"); w.works(own.Access) {
		t.Error("the access token outlasts its key")
	}
	w.GrantClient(w.sam, forAlice)
}

func TestAGrantedKeyIsNoWayToApproveOnesOwnMessage(t *testing.T) {
	w := newWorld(t)
	send := func(key models.Actor) []*models.Approval {
		approvals, err := w.TaskApprovals(t.Context(), w.admin, w.MustSend(key, "bob", hubtest.Text("pay")).ID)
		w.check(err)
		return approvals
	}
	supervised := models.KeyInput{Identities: []string{"alice"}, Supervised: true}
	granted, err := w.Authenticate(t.Context(), w.GrantClient(w.sam, supervised).Access)
	w.check(err)
	_, err = w.Decide(t.Context(), w.sam, models.Decision{ApprovalID: send(granted)[0].ID, Approve: true, RuleUntil: w.Now().Add(time.Hour)})
	w.check(err)
	w.Configure("alice", models.SettingsPatch{Approvers: &models.Approvers{Count: 1, NotTheSender: true}})

	held := send(granted)
	if len(held) != 1 || held[0].Status != models.Pending {
		t.Fatalf("sam's own rule lets it through: %+v", held)
	}
	_, err = w.Decide(t.Context(), w.sam, models.Decision{ApprovalID: held[0].ID, Approve: true})
	hubtest.Refused(t, err, models.Forbidden, "you sent this")
	_, err = w.Decide(t.Context(), w.admin, models.Decision{ApprovalID: held[0].ID, Approve: true})
	w.check(err)
}

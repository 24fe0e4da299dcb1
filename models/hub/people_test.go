package hub_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func tokenOf(invitation *hub.Invitation) string {
	_, token, _ := strings.Cut(invitation.URL, "token=")
	return token
}

func TestAnInvitationWorksOnceAndForAWeek(t *testing.T) {
	s, ctx, operator := newScene(t), t.Context(), models.Operator()
	accept := func(invitation *hub.Invitation, password string) error {
		return refusal(s.AcceptInvitation(ctx, hubtest.Visitor(), tokenOf(invitation), password))
	}
	expired, err := s.Invite(ctx, operator, models.AccountInput{Email: " Viewer@Example.com", Role: models.Viewer})
	ok(t, err)
	id := expired.Account.ID
	again := func() *hub.Invitation {
		invitation, err := s.InviteAgain(ctx, operator, id)
		ok(t, err)
		return invitation
	}
	hubtest.Refused(t, refusal(s.SignIn(ctx, hubtest.Visitor(), "viewer@example.com", "")), models.Unauthenticated)
	s.Skip(7 * 24 * time.Hour)
	hubtest.Refused(t, accept(expired, hubtest.Password), models.Forbidden)

	withdrawn := again()
	ok(t, refusal(s.DisableAccount(ctx, operator, id)))
	ok(t, refusal(s.EnableAccount(ctx, operator, id)))
	hubtest.Refused(t, accept(withdrawn, hubtest.Password), models.Forbidden)

	replaced, good := again(), again()
	hubtest.Refused(t, accept(replaced, hubtest.Password), models.Forbidden)
	hubtest.Refused(t, accept(good, "short"), models.InvalidInput, "/password")
	ok(t, accept(good, hubtest.Password))
	hubtest.Refused(t, accept(good, "another password"), models.Forbidden)
	hubtest.Refused(t, refusal(s.InviteAgain(ctx, operator, id)), models.InvalidInput, "active")
	ok(t, refusal(s.SignIn(ctx, hubtest.Visitor(), "viewer@example.com", hubtest.Password)))
}

// demotions are the ways in which an account stops being an admin.
var demotions = map[string]func(t *testing.T, s scene, by models.Actor, id string) error{
	"demote": func(t *testing.T, s scene, by models.Actor, id string) error {
		return refusal(s.Assign(t.Context(), by, id, models.Viewer, []string{"alice"}))
	},
	"disable": func(t *testing.T, s scene, by models.Actor, id string) error {
		return refusal(s.DisableAccount(t.Context(), by, id))
	},
	"remove": func(t *testing.T, s scene, by models.Actor, id string) error {
		return refusal(s.RemoveAccount(t.Context(), by, id))
	},
}

func TestTheLastAdminStays(t *testing.T) {
	for name, demote := range demotions {
		for whom, offset := range map[string]int{"themselves": 0, "each other": 1} {
			t.Run(name+" "+whom, func(t *testing.T) {
				s := newScene(t)
				admins := []models.Actor{s.AddAccount("a@example.com", models.Admin), s.AddAccount("b@example.com", models.Admin)}
				ok(t, refusal(s.Invite(t.Context(), admins[0], models.AccountInput{Email: "invited@example.com", Role: models.Admin})))
				worked := race(t, 2, func(n int) (bool, error) { return demote(t, s, admins[n], admins[(n+offset)%2].ID()) == nil, nil })
				if worked[0] == worked[1] {
					t.Fatalf("worked: %v, want exactly one", worked)
				}
				last := admins[offset]
				if worked[0] {
					last = admins[1-offset]
				}
				hubtest.Refused(t, demote(t, s, last, last.ID()), models.Forbidden, "last admin")
			})
		}
	}
}

func TestANewPasswordOrADisabledAccountEndsSessionsForGood(t *testing.T) {
	s, ctx := newScene(t), t.Context()
	for email, end := range map[string]func(models.Actor) error{
		"changed@example.com": func(a models.Actor) error {
			hubtest.Refused(t, refusal(s.ChangePassword(ctx, a, "a wrong guess", "a new password")), models.InvalidInput, "/currentPassword")
			ok(t, refusal(s.ChangePassword(ctx, a, hubtest.Password, "a new password")))
			return refusal(s.SignIn(ctx, hubtest.Visitor(), a.Name(), "a new password"))
		},
		"reset@example.com": func(a models.Actor) error {
			ok(t, refusal(s.Beside().ResetPassword(ctx, models.Operator(), hub.PasswordReset{Email: "RESET@example.com", Password: "a new password"})))
			return refusal(s.SignIn(ctx, hubtest.Visitor(), a.Name(), "a new password"))
		},
		"disabled@example.com": func(a models.Actor) error {
			ok(t, refusal(s.DisableAccount(ctx, models.Operator(), a.ID())))
			hubtest.Refused(t, refusal(s.SignIn(ctx, hubtest.Visitor(), a.Name(), hubtest.Password)), models.Unauthenticated)
			return refusal(s.EnableAccount(ctx, models.Operator(), a.ID()))
		},
		"removed@example.com": func(a models.Actor) error { return refusal(s.RemoveAccount(ctx, models.Operator(), a.ID())) },
	} {
		actor := s.AddAccount(email, models.Viewer, "alice")
		watcher, err := s.Watch(ctx, actor, hub.WatchRequest{After: hub.FromNow})
		ok(t, err)
		s.Advance(0)
		ok(t, watcher.Err())
		ok(t, end(actor))
		s.Advance(0)
		hubtest.Refused(t, watcher.Err(), models.Unauthenticated)
		watcher.Close()
		hubtest.Refused(t, refusal(s.SignedIn(ctx, actor.ID(), actor.Account.SessionEpoch, hubtest.SessionToken(email))), models.Unauthenticated)
	}
}

func TestRevokingAKeyEndsItsWaitsAtTheNextTick(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		ctx, request := t.Context(), hubtest.To("bob", hubtest.Text("hello"))
		request.Wait = true
		send := begin(func() (any, error) { return s.Send(ctx, s.alice, request) })
		claim := begin(func() (any, error) { return s.Claim(ctx, s.alice, hub.ClaimInput{WaitSeconds: 30}) })
		ok(t, refusal(s.RevokeKey(ctx, models.Operator(), s.alice.ID())))
		s.Advance(0)
		for _, ended := range []outcome[any]{<-send, <-claim} {
			hubtest.Refused(t, ended.err, models.Unauthenticated)
			equal(t, "waited", ended.took, 0)
		}
	})
}

func TestARuleStopsCountingWithItsAuthorsRight(t *testing.T) {
	losses := maps.Clone(demotions)
	losses["reassign"] = func(t *testing.T, s scene, by models.Actor, id string) error {
		return refusal(s.Assign(t.Context(), by, id, models.Supervisor, []string{"bob"}))
	}
	for name, lose := range losses {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			author := s.AddAccount("supervisor@example.com", models.Supervisor, "alice")
			key := s.AddKey(models.KeyInput{Identities: []string{"alice"}, Supervised: true})
			send := func() *models.TaskView { return s.MustSend(key, "bob", hubtest.Text("hello")) }
			held, err := s.TaskApprovals(t.Context(), author, send().ID)
			ok(t, err)
			ok(t, refusal(s.Decide(t.Context(), author, models.Decision{ApprovalID: held[0].ID, Approve: true, RuleUntil: s.Now().Add(time.Hour)})))
			equal(t, "under the rule", send().Status.State, models.Submitted)
			ok(t, lose(t, s, models.Operator(), author.ID()))
			equal(t, "afterwards", send().Status.State, models.AuthRequired)
		})
	}
}

package hub_test

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (c company) passkeyID(person models.Actor) string {
	c.t.Helper()
	passkeys, err := c.Passkeys(c.t.Context(), person)
	ok(c.t, err)
	return passkeys[0].ID
}

func TestAPasskeySignsInOnceForEachChallengeOnAnyHub(t *testing.T) {
	c := newCompany(t)
	ann, visitor := c.AddAccount("ann@example.com", models.Viewer), hubtest.Visitor()
	device := c.MustAddPasskey(ann, "Laptop")
	refused := func(answer, why string) {
		t.Helper()
		_, err := c.SignInWithPasskey(t.Context(), visitor, answer)
		hubtest.Refused(t, err, models.Forbidden, why)
		c.Skip(5 * time.Minute) // past the throttle
	}
	answer := device.Answer(visitor, models.PasskeyToSignIn)
	if account, err := c.Beside().SignInWithPasskey(t.Context(), visitor, answer); err != nil || account.ID != ann.ID() {
		t.Fatalf("got %+v, %v", account, err)
	}
	c.wantLastAudited(models.AuditSignedIn)
	refused(answer, "already used")
	c.wantLastAudited(models.AuditSignInFailed)

	answer = device.Answer(visitor, models.PasskeyToSignIn)
	c.Skip(15 * time.Minute)
	refused(answer, "too late")
	refused(device.Answer(ann, models.PasskeyToProve), "something else")
	refused("{}", "not accepted")
	refused(strings.Repeat("x", 1<<20), "too long")
	refused(c.NewAuthenticator().Answer(visitor, models.PasskeyToSignIn), "not known here")
	for _, spoil := range []func(*hubtest.Authenticator){
		func(a *hubtest.Authenticator) { a.Unverified = true },
		func(a *hubtest.Authenticator) { a.Origin = "http://localhost:1" },
		func(a *hubtest.Authenticator) { a.Key = c.NewAuthenticator().Key },
		func(a *hubtest.Authenticator) { a.Counter = 0 },
	} {
		spoiled := *device
		spoil(&spoiled)
		refused(spoiled.Answer(visitor, models.PasskeyToSignIn), "passkey")
	}
	_, err := c.DisableAccount(t.Context(), models.Operator(), ann.ID())
	ok(t, err)
	refused(device.Answer(visitor, models.PasskeyToSignIn), "cannot sign in")
	_, err = c.RemoveAccount(t.Context(), models.Operator(), ann.ID())
	ok(t, err)
	refused(device.Answer(visitor, models.PasskeyToSignIn), "not known here")
}

func TestAddingAWayToSignInTakesRecentProof(t *testing.T) {
	c := newCompany(t, func(o *hub.Options) { o.Limits.Passkeys = 2 })
	c.invite("ann", models.Viewer)
	ann, device := c.admits(employee("ann"), models.Viewer), c.NewAuthenticator()
	answer := device.Answer(ann, models.PasskeyToAdd)
	hubtest.Refused(t, c.AddPasskey(t.Context(), c.StartSession(ann.Account), "Laptop", answer), models.Forbidden)
	hubtest.Refused(t, c.AddPasskey(t.Context(), ann, " ", answer), models.InvalidInput, "name")
	for range 2 {
		ok(t, c.AddPasskey(t.Context(), ann, "Laptop", answer))
	}

	c.Skip(10 * time.Minute)
	_, err := c.PasskeyChallenge(t.Context(), ann, models.PasskeyToAdd)
	hubtest.Refused(t, err, models.Forbidden, "too long ago")
	_, err = c.ChangePassword(t.Context(), ann, "", hubtest.Password)
	hubtest.Refused(t, err, models.Forbidden, "too long ago")

	c.MustAddPasskey(ann, "Phone")
	_, err = c.PasskeyChallenge(t.Context(), c.StartSession(ann.Account), models.PasskeyToAdd)
	hubtest.Refused(t, err, models.Forbidden, "--max-passkeys")

	_, err = c.ChangePasswordWithPasskey(t.Context(), ann, device.Answer(ann, models.PasskeyToChangePassword), hubtest.Password)
	ok(t, err)
	c.wantSignedOut(ann)
	_, err = c.SignIn(t.Context(), hubtest.Visitor(), "ann@example.com", hubtest.Password)
	ok(t, err)
}

func TestAPasskeyIsRemovedByItsPersonOrAResetButNeverTheLastWayIn(t *testing.T) {
	c := newCompany(t)
	c.invite("ann", models.Viewer)
	ann, admin := c.admits(employee("ann"), models.Viewer), c.AddAccount("admin@example.com", models.Admin)
	c.MustAddPasskey(ann, "Laptop")
	id := c.passkeyID(ann)
	hubtest.Refused(t, c.RemovePasskey(t.Context(), admin, id), models.NotFound)
	hubtest.Refused(t, c.RenamePasskey(t.Context(), admin, id, "Mine"), models.NotFound)
	hubtest.Refused(t, c.withIssuer("").RemovePasskey(t.Context(), ann, id), models.Forbidden, "only way")
	ok(t, c.RemovePasskey(t.Context(), ann, id))
	c.wantLastAudited(models.AuditPasskeyRemoved)

	device := c.MustAddPasskey(admin, "Laptop")
	_, err := c.ResetPassword(t.Context(), models.Operator(), hub.PasswordReset{Email: "admin@example.com", Password: hubtest.Password})
	ok(t, err)
	_, err = c.SignInWithPasskey(t.Context(), hubtest.Visitor(), device.Answer(hubtest.Visitor(), models.PasskeyToSignIn))
	hubtest.Refused(t, err, models.Forbidden, "not known here")
}

func TestAPasskeySignsOneDraftOfItsOwnPerson(t *testing.T) {
	c := newCompany(t)
	c.AddIdentity("alice")
	bob := c.AddAgent("bob", models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy", Sensitive: true}}, InboundApproval: new(true)})
	ann, other := c.admits(employee("ann", "ops"), models.Admin), c.AddAccount("other@example.com", models.Admin)
	device, othersDevice := c.MustAddPasskey(ann, "Laptop"), c.MustAddPasskey(other, "Laptop")
	prepare := func() string {
		draft, err := c.Prepare(t.Context(), ann, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: forSkill("deploy", hubtest.Text("go"))}}})
		ok(t, err)
		return draft.ID
	}
	id := prepare()
	for _, answer := range []string{
		"", device.Answer(ann, models.PasskeyToSign(prepare())), device.Answer(ann, models.PasskeyToProve),
		othersDevice.Answer(ann, models.PasskeyToSign(id)), othersDevice.Answer(other, models.PasskeyToSign(id)),
	} {
		_, err := c.ConfirmWithPasskey(t.Context(), ann, id, answer)
		hubtest.Refused(t, err, models.SignatureInvalid)
	}
	answer := device.Answer(ann, models.PasskeyToSign(id))
	draft, err := c.ConfirmWithPasskey(t.Context(), ann, id, answer)
	ok(t, err)
	if again, err := c.ConfirmWithPasskey(t.Context(), ann, id, answer); err != nil || again.TaskID != draft.TaskID {
		t.Errorf("a double click got %+v, %v", again, err)
	}
	_, err = c.Decide(t.Context(), other, models.Decision{ApprovalID: draft.ApprovalID, Approve: true})
	ok(t, err)
	if got := c.MustClaim(bob).Task.Record.Signer; got != (models.Signer{By: "ann@example.com", With: "passkey"}) {
		t.Errorf("signed by %+v", got)
	}
}

func TestPeopleSeeAndEndOnlyTheirOwnSessions(t *testing.T) {
	c := newCompany(t)
	account := c.AddAccount("ann@example.com", models.Viewer).Account
	account, err := c.ChangePassword(t.Context(), c.StartSession(account), hubtest.Password, hubtest.Password) // that session no longer counts
	ok(t, err)
	here, phone, tablet := c.StartSession(account), c.StartSession(account), c.StartSession(account)
	admin := c.admits(employee("admin", "ops"), models.Admin)
	want := func(person models.Actor, count int) {
		t.Helper()
		sessions, err := c.OwnSessions(t.Context(), person)
		if err != nil || len(sessions) != count || !sessions[0].Current || sessions[0].ID != person.Session || sessions[0].BeganAt != c.Now() {
			t.Fatalf("got %+v, %v; want %d", sessions, err, count)
		}
	}
	ok(t, c.EndSession(t.Context(), admin, phone.Session))
	want(here, 3)
	ok(t, c.EndSession(t.Context(), here, phone.Session))
	c.wantSignedOut(phone)
	want(tablet, 2)
	ok(t, c.EndOtherSessions(t.Context(), here))
	c.wantLastAudited(models.AuditSessionEnded)
	c.wantSignedOut(tablet)
	want(here, 1)
	want(admin, 1)
}

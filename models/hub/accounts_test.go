package hub_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestSetupLinkWorksOnce(t *testing.T) {
	s := newScene(t)
	ctx := t.Context()
	old, err := s.BeginSetup(ctx)
	ok(t, err)
	token, err := s.BeginSetup(ctx)
	ok(t, err)
	for _, wrong := range []string{old, ""} {
		hubtest.Refused(t, refusal(s.CompleteSetup(ctx, hubtest.Visitor(), wrong, "admin@example.com", hubtest.Password)), models.Forbidden)
	}
	hubtest.Refused(t, refusal(s.CompleteSetup(ctx, hubtest.Visitor(), token, "admin@example.com", "short")), models.InvalidInput, "/password")
	hubtest.Refused(t, refusal(s.CompleteSetup(ctx, hubtest.Visitor(), token, "Admin <admin@example.com>", hubtest.Password)), models.InvalidInput, "/email")

	codes := race(t, 2, func(n int) (models.Code, error) {
		return models.CodeOf(refusal(s.CompleteSetup(ctx, hubtest.Visitor(), token, fmt.Sprintf("admin%d@example.com", n), hubtest.Password))), nil
	})
	equal(t, "two at once", slices.Sorted(slices.Values(codes)), []models.Code{"", models.AlreadyExists})
	needed, err := s.NeedsSetup(ctx)
	ok(t, err)
	token, err = s.BeginSetup(ctx)
	equal(t, "afterwards", []any{needed, token, err}, []any{false, "", nil})
}

func TestBadAccountsAreNamed(t *testing.T) {
	d := newDesk(t)
	create := func(email string, role models.AccountRole, identities ...string) error {
		return refusal(d.CreateAccount(t.Context(), d.admin, models.AccountInput{Email: email, Password: hubtest.Password, Role: role, Identities: identities}))
	}
	hubtest.Refused(t, create("ADMIN@example.com", models.Viewer), models.AlreadyExists)
	hubtest.Refused(t, create("viewer@example.com", "owner"), models.InvalidInput, "/role")
	hubtest.Refused(t, create("viewer@example.com", models.Viewer, "nobody"), models.InvalidInput, "/identities/0")
	hubtest.Refused(t, refusal(d.SignedIn(t.Context(), "usr_none", 0, "token")), models.Unauthenticated)
}

func TestGuessingIsThrottledWithoutLockingTheOwnerOut(t *testing.T) {
	d := newDesk(t)
	signIn := func(address, email, password string) error {
		return refusal(d.SignIn(t.Context(), models.Actor{Address: address}, email, password))
	}
	equal(t, "an unknown account", signIn("192.0.2.9", "nobody@example.com", hubtest.Password), signIn("192.0.2.9", "admin@example.com", "wrong"))
	codes := race(t, 8, func(int) (models.Code, error) {
		return models.CodeOf(signIn("192.0.2.1", "Admin@example.com", "wrong")), nil
	})
	equal(t, "guesses checked", len(slices.DeleteFunc(codes, func(c models.Code) bool { return c == models.RateLimited })), 5)

	throttled := hubtest.Refused(t, signIn("192.0.2.1", "admin@example.com", hubtest.Password), models.RateLimited)
	ok(t, signIn("192.0.2.2", "admin@example.com", hubtest.Password))
	d.Skip(throttled.RetryAfter)
	ok(t, signIn("192.0.2.1", "admin@example.com", hubtest.Password))
}

func TestSessionsSurviveARestartUntilTheyExpire(t *testing.T) {
	s := newScene(t)
	find := func() []any {
		data, found, err := s.Sessions().Find("token")
		return []any{string(data), found, err}
	}
	for _, data := range []string{"old", "new"} {
		ok(t, s.Sessions().Commit("token", []byte(data), s.Now().Add(time.Hour).Std()))
	}
	s.Reopen()
	equal(t, "session", find(), []any{"new", true, nil})
	s.Skip(time.Hour)
	equal(t, "an expired session", find(), []any{"", false, nil})
}

func TestNoSecretIsStored(t *testing.T) {
	if hubtest.OnPostgres() {
		t.Skip("this test reads SQLite's file")
	}
	d := newDesk(t)
	secret := d.AddSecret(models.KeyInput{Identities: []string{"bob"}})
	ok(t, d.Close())
	stored, err := os.ReadFile(filepath.Join(d.Options().DataDir, "parley.db"))
	ok(t, err)
	for text, want := range map[string]bool{models.Hash(secret): true, secret: false, hubtest.Password: false, hubtest.SessionToken("admin@example.com"): false} {
		equal(t, "the database holds "+text, strings.Contains(string(stored), text), want)
	}
}

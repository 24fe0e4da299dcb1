package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// company is a hub that has a provider.
type company struct {
	*hubtest.Fixture
	t *testing.T
}

func newCompany(t *testing.T, options ...hubtest.Option) company {
	t.Helper()
	t.Parallel()
	return company{hubtest.New(t, append(options, withProvider)...), t}
}

func withProvider(o *hub.Options) {
	o.Company = models.Company{Issuer: "https://login.example.com", Roles: []models.GroupRole{{Group: "staff", Role: models.Viewer}, {Group: "ops", Role: models.Admin}}}
}

// withIssuer is another hub on the same data, which has that provider.
func (c company) withIssuer(issuer string) company {
	return company{hubtest.New(c.t, func(o *hub.Options) {
		*o = c.Options()
		o.Company.Issuer = issuer
	}), c.t}
}

func employee(name string, groups ...string) models.CompanyPerson {
	return models.CompanyPerson{Subject: "id of " + name, Email: name + "@Example.com", EmailVerified: true, Groups: groups}
}

func (c company) admits(person models.CompanyPerson, role models.AccountRole) models.Actor {
	c.t.Helper()
	account, err := c.SignInByCompany(c.t.Context(), hubtest.Visitor(), person)
	if ok(c.t, err); account.Role != role {
		c.t.Errorf("%s is a %s, want %s", account.Email, account.Role, role)
	}
	return c.StartSession(account)
}

func (c company) refuses(person models.CompanyPerson, why string) {
	c.t.Helper()
	_, err := c.SignInByCompany(c.t.Context(), hubtest.Visitor(), person)
	hubtest.Refused(c.t, err, models.Forbidden, why)
	c.wantLastAudited(models.AuditSignInFailed)
}

func (c company) wantLastAudited(action models.AuditAction) {
	c.t.Helper()
	page, err := c.Audit(c.t.Context(), models.Operator(), models.AuditQuery{})
	if ok(c.t, err); page.Items[0].Action != action {
		c.t.Errorf("the last entry is %+v, want %s", page.Items[0], action)
	}
}

func (c company) wantSignedOut(actor models.Actor) {
	c.t.Helper()
	hubtest.Refused(c.t, c.EndSession(c.t.Context(), actor, "none"), models.Unauthenticated)
}

func (c company) invite(name string, role models.AccountRole) *models.Account {
	c.t.Helper()
	invitation, err := c.Invite(c.t.Context(), models.Operator(), models.AccountInput{Email: name + "@example.com", Role: role})
	ok(c.t, err)
	return invitation.Account
}

func TestGroupsGiveTheRoleAtEachSignIn(t *testing.T) {
	c := newCompany(t)
	c.refuses(employee("ann", "sales"), "no invitation")
	c.refuses(models.CompanyPerson{Subject: "x", Email: "no address", Groups: []string{"ops"}}, "no mail address")
	if accounts, err := c.Accounts(t.Context(), models.Operator()); err != nil || len(accounts) != 0 {
		t.Fatalf("a refusal left %v, %v", accounts, err)
	}
	first := c.admits(employee("ann", "staff", "ops"), models.Admin)
	_, err := c.Assign(t.Context(), models.Operator(), first.ID(), models.Viewer, nil)
	hubtest.Refused(t, err, models.InvalidInput, `"ops"`)

	renamed := employee("ann", "staff")
	renamed.Email = "ann.new@example.com"
	if second := c.admits(renamed, models.Viewer); second.ID() != first.ID() || second.Account.Email != renamed.Email {
		t.Errorf("the same subject got %+v", second.Account)
	}

	c.refuses(employee("ann"), "no longer in a group")
	c.wantSignedOut(first)
	if person, err := c.Person(t.Context(), models.Operator(), first.ID()); err != nil || person.CanSignIn() {
		t.Errorf("without a group: %+v, %v", person.Account, err)
	}
	c.admits(employee("ann", "staff"), models.Viewer)
	c.wantSignedOut(first)

	_, err = c.DisableAccount(t.Context(), models.Operator(), first.ID())
	ok(t, err)
	c.refuses(employee("ann", "ops"), "disabled")
}

func TestOnlyAVerifiedAddressTakesAnAccountAndOnlyOnce(t *testing.T) {
	c := newCompany(t)
	ann, bob := c.AddAccount("ann@example.com", models.Supervisor).Account, c.invite("bob", models.Supervisor)
	for name, account := range map[string]*models.Account{"ann": ann, "bob": bob} {
		unverified, other := employee(name, "ops"), employee(name, "ops")
		unverified.EmailVerified, other.Subject = false, "someone else"
		c.refuses(unverified, "not verified")
		if got := c.admits(employee(name), models.Supervisor); got.ID() != account.ID {
			t.Errorf("%s got another account", name)
		}
		c.refuses(other, "another company account")
		c.withIssuer("https://other.example.com").refuses(employee(name, "ops"), "another company account")
		c.admits(employee(name), models.Supervisor)
	}
	if person, err := c.Person(t.Context(), models.Operator(), bob.ID); err != nil || person.InvitedUntil != 0 {
		t.Errorf("the invitation's link still works: %v", err)
	}
	_, err := c.SignIn(t.Context(), hubtest.Visitor(), ann.Email, hubtest.Password)
	ok(t, err)

	moving := employee("bob")
	moving.Email = ann.Email
	if got := c.admits(moving, models.Supervisor); got.Account.Email != bob.Email {
		t.Errorf("bob became %s", got.Account.Email)
	}

	c.invite("cy", models.Admin)
	c.Skip(8 * 24 * time.Hour)
	c.refuses(employee("cy"), "expired")
	c.admits(employee("cy", "staff"), models.Viewer)
}

func TestNoPasswordOrPasskeyGetsRoundTheGroups(t *testing.T) {
	c := newCompany(t)
	before := c.AddAccount("ann@example.com", models.Admin)
	device := c.MustAddPasskey(before, "Laptop")
	ann := c.admits(employee("ann", "ops"), models.Admin)
	c.wantSignedOut(before)

	_, err := c.SignIn(t.Context(), hubtest.Visitor(), "ann@example.com", hubtest.Password)
	hubtest.Refused(t, err, models.Unauthenticated)
	_, err = c.SignInWithPasskey(t.Context(), hubtest.Visitor(), device.Answer(hubtest.Visitor(), models.PasskeyToSignIn))
	hubtest.Refused(t, err, models.Forbidden, "company account")
	_, err = c.ChangePassword(t.Context(), ann, "", hubtest.Password)
	hubtest.Refused(t, err, models.Forbidden, "company account")
	_, err = c.ChangePasswordWithPasskey(t.Context(), ann, device.Answer(ann, models.PasskeyToChangePassword), hubtest.Password)
	hubtest.Refused(t, err, models.Forbidden, "company account")
}

func TestTheOperatorMovesAnAccountToAnotherProvider(t *testing.T) {
	c := newCompany(t)
	ann, moved := c.admits(employee("ann", "ops"), models.Admin), c.withIssuer("https://other.example.com")
	_, err := c.UnlinkAccount(t.Context(), ann, "ann@example.com")
	hubtest.Refused(t, err, models.Forbidden)
	_, err = c.UnlinkAccount(t.Context(), models.Operator(), "Ann@example.com")
	ok(t, err)
	c.wantSignedOut(ann)
	moved.refuses(employee("ann"), "no longer in a group")
	if got := moved.admits(employee("ann", "staff"), models.Viewer); got.ID() != ann.ID() {
		t.Error("she got another account")
	}

	c.invite("bob", models.Supervisor)
	c.admits(employee("bob"), models.Supervisor)
	_, err = c.UnlinkAccount(t.Context(), models.Operator(), "bob@example.com")
	ok(t, err)
	moved.admits(employee("bob"), models.Supervisor)
}

func TestTheSetupLinkStaysDeadWhenAGroupDemotesTheLastAdmin(t *testing.T) {
	for name, makeAdmin := range map[string]func(company){
		"by a group": func(c company) { c.admits(employee("ann", "ops"), models.Admin) },
		"by command": func(c company) { c.AddAccount("ann@example.com", models.Admin) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newCompany(t)
			token, err := c.BeginSetup(t.Context())
			ok(t, err)
			makeAdmin(c)
			c.admits(employee("ann", "staff"), models.Viewer)
			hubtest.Refused(t, c.CheckSetup(t.Context(), token), models.Forbidden)
		})
	}
}

func TestAVisitToTheProviderEndsOnceInItsOwnBrowser(t *testing.T) {
	c := newCompany(t, func(o *hub.Options) { o.Limits.PendingSignIns = 2 })
	begin := func(state string) {
		ok(t, c.BeginCompanyVisit(t.Context(), hubtest.Visitor(), "mine", hub.CompanyVisit{State: state, Next: "/tasks", Kept: "form\x00"}))
		c.Skip(time.Second)
	}
	wantGone := func(browser, state string) {
		t.Helper()
		_, err := c.EndCompanyVisit(t.Context(), hubtest.Visitor(), browser, state)
		hubtest.Refused(t, err, models.Forbidden, "start it again")
	}
	for _, state := range []string{"pushed out", "used", "late"} {
		begin(state)
	}
	wantGone("mine", "pushed out")
	wantGone("another", "used")
	if visit, err := c.Beside().EndCompanyVisit(t.Context(), hubtest.Visitor(), "mine", "used"); err != nil || visit.Next != "/tasks" || visit.Kept != "form\x00" {
		t.Errorf("got %+v, %v", visit, err)
	}
	wantGone("mine", "used")
	c.Skip(15 * time.Minute)
	wantGone("mine", "late")
}

package accounts

import (
	"cmp"
	"context"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
)

// SignInByCompany returns the account of a person whom the provider vouches for. It links or makes
// the account if it must, and sets its role from the groups. A refusal is audited too.
func (p *Part) SignInByCompany(ctx context.Context, visitor models.Actor, person models.CompanyPerson) (*models.Account, error) {
	company := p.Company()
	if !company.IsOn() || person.Subject == "" || len(person.Subject) > 255 || !models.Storable(person.Subject) {
		return nil, models.Errorf(models.Forbidden, "the provider did not say who you are")
	}
	s := companySignIn{issuer: company.Issuer, person: person, given: company.StrongestRole(person.Groups)}
	var refused error
	err := p.core.Write(context.WithoutCancel(ctx), visitor, func(w *core.Write) error {
		err := s.admit(w)
		if models.CodeOf(err) != models.Forbidden {
			return err
		}
		refused = err // the write stands, since a refusal may end sessions
		detail := fmt.Sprintf("company sign-in of subject %s: %s", models.Quote(person.Subject), s.why)
		w.Audit(models.AuditEntry{Action: models.AuditSignInFailed, Target: person.Address(), Detail: detail})
		return nil
	})
	if err = cmp.Or(err, refused); err != nil {
		return nil, err
	}
	return s.account, nil
}

// companySignIn decides on one person.
type companySignIn struct {
	issuer string
	person models.CompanyPerson
	// given is what their groups give, if anything.
	given models.GroupRole

	account *models.Account
	// why is the audit trail's word on a refusal.
	why string
}

func (s *companySignIn) refuse(why, format string, args ...any) error {
	s.why = why
	return models.Errorf(models.Forbidden, format, args...)
}

func (s *companySignIn) admit(w *core.Write) (err error) {
	if s.account, err = w.AccountBySubject(s.issuer, s.person.Subject); err != nil {
		return err
	}
	if s.account == nil {
		if s.account, err = s.accountToLink(w); err != nil {
			return err
		}
	}
	switch {
	case s.account == nil:
		err = s.create(w)
	case s.account.DisabledAt != 0:
		err = s.refuse("the account is disabled", "your account on this hub is disabled; an admin can enable it")
	case s.account.IsGroupManaged() && s.given.Group == "":
		err = s.lockOut(w)
	default:
		err = s.update(w)
	}
	if err != nil {
		return err
	}
	signedIn := w.Actor
	signedIn.Account = s.account
	w.AuditAs(signedIn, models.AuditEntry{Action: models.AuditSignedIn, Detail: "through the company's provider"})
	return nil
}

// accountToLink returns the account that has the person's address, if they may take it, or nil if there is none.
func (s *companySignIn) accountToLink(w *core.Write) (*models.Account, error) {
	email := s.person.Address()
	if email == "" {
		return nil, s.refuse("no address", "your company's provider gave no mail address for you, and an account needs one")
	}
	account, err := w.AccountByEmail(email)
	switch {
	case err != nil || account == nil:
		return nil, err
	case !s.person.EmailVerified:
		return nil, s.refuse("the address is not verified", "your company's provider has not verified your address, %s, so it opens no account or invitation here", email)
	case account.IsLinked():
		return nil, s.refuse("the account is linked to another subject", "the account of %s belongs to another company account; ask an admin", email)
	case account.Status() != models.AccountInvited || s.given.Group != "" || account.IsGroupManaged():
		return account, nil
	}
	invitation, err := w.TokenFor(models.TokenInvite, account.ID, w.Now)
	if err == nil && invitation == nil {
		return nil, s.refuse("the invitation has expired", "your invitation has expired; ask an admin for a new one")
	}
	return account, err
}

// create makes an account for a newcomer in a mapped group. The address need not be verified: the group
// gives the role, no existing account is taken over, and the audit entry says whether it was verified.
func (s *companySignIn) create(w *core.Write) (err error) {
	if s.given.Group == "" {
		return s.refuse(fmt.Sprintf("no invitation, and none of its %d groups has a role", len(s.person.Groups)),
			"you signed in as %s, but none of your groups has a role on this hub, and you have no invitation; ask an admin for either", s.person.Address())
	}
	if s.account, err = models.NewAccount(models.AccountInput{Email: s.person.Address(), Role: s.given.Role}, w.Core.MailDomain(), w.Now); err != nil {
		return err
	}
	s.account.RoleGroup = s.given.Group
	s.link(w)
	return addAccount(w, s.account)
}

func (s *companySignIn) link(w *core.Write) {
	s.account.Issuer, s.account.Subject = s.issuer, s.person.Subject
	auditAccount(w, s.account, models.AuditAccountLinked,
		models.ChangeOf("issuer", nil, s.issuer), models.ChangeOf("subject", nil, s.person.Subject), models.ChangeOf("emailVerified", nil, s.person.EmailVerified))
}

// lockOut ends the sessions of a person who has left the groups, even if they were the last admin.
func (s *companySignIn) lockOut(w *core.Write) error {
	if a := s.account; a.GroupLostAt == 0 {
		a.GroupLostAt = w.Now
		a.SessionEpoch++
		if err := saveAccount(w, a, models.AuditAccountChanged, models.ChangeOf("group", a.RoleGroup, nil)); err != nil {
			return err
		}
	}
	return s.refuse("no group has a role any more", "you are no longer in a group that has a role on this hub, so you are signed out everywhere; ask an admin")
}

// update brings an account in line with what the provider says now.
func (s *companySignIn) update(w *core.Write) error {
	a, before := s.account, *s.account
	if !a.IsLinked() {
		s.link(w)
		if err := w.DeleteTokens(models.TokenInvite, a.ID); err != nil {
			return err
		}
	}
	changes := s.takeRole()
	if email := s.person.Address(); s.person.EmailVerified && email != "" && email != a.Email {
		taken, err := w.AccountByEmail(email)
		if err != nil {
			return err
		}
		if taken == nil {
			changes = append(changes, models.ChangeOf("email", a.Email, email))
			a.Email = email
		}
	}
	switch {
	case len(changes) > 0:
		return saveAccount(w, a, models.AuditAccountChanged, changes...)
	case !before.IsLinked():
		return storeAccount(w, a)
	}
	return nil
}

// takeRole gives the account what its groups give, and lists the changes.
func (s *companySignIn) takeRole() (changes models.Changes) {
	a := s.account
	if s.given.Group == "" {
		return nil
	}
	if a.Role != s.given.Role {
		changes = append(changes, models.ChangeOf("role", a.Role, s.given.Role))
	}
	if a.GroupLostAt != 0 || !a.IsGroupManaged() {
		changes = append(changes, models.ChangeOf("group", nil, s.given.Group))
		a.SessionEpoch++ // those that a password or a passkey began
	} else if a.RoleGroup != s.given.Group {
		changes = append(changes, models.ChangeOf("group", a.RoleGroup, s.given.Group))
	}
	if a.PasswordHash != "" {
		changes = append(changes, models.ChangeOf("hasPassword", true, false))
	}
	a.Role, a.RoleGroup, a.GroupLostAt, a.PasswordHash = s.given.Role, s.given.Group, 0, ""
	return changes
}

// UnlinkAccount forgets an account's issuer and subject and ends its sessions, so that the
// next company sign-in with its verified address takes it. Only the operator may.
func (p *Part) UnlinkAccount(ctx context.Context, actor models.Actor, email string) (account *models.Account, err error) {
	if actor.Kind() != models.ActorOperator {
		return nil, models.Errorf(models.Forbidden, "an account is unlinked on the command line")
	}
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if account, err = findByEmail(w, email); err != nil || !account.IsLinked() {
			return err
		}
		changes := models.Changes{models.ChangeOf("issuer", account.Issuer, nil), models.ChangeOf("subject", account.Subject, nil)}
		account.Issuer, account.Subject = "", ""
		account.SessionEpoch++
		if account.Status() == models.AccountInvited { // nothing else may be left to let them in
			if err := addInvitation(w, account, models.NewSecret("invite"), w.Now.Add(invitationLife)); err != nil {
				return err
			}
		}
		return saveAccount(w, account, models.AuditAccountUnlinked, changes...)
	})
	return account, err
}

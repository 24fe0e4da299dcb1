package accounts

import (
	"cmp"
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Accounts returns every account, by address. It takes an admin.
func (p *Part) Accounts(ctx context.Context, actor models.Actor) ([]*models.Account, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	return p.core.Read(ctx).Accounts()
}

// Person is an account as an admin sees it.
type Person struct {
	*models.Account
	// InvitedUntil is when its invitation link stops working, or zero when none works.
	InvitedUntil models.Time
	// Mail is the delivery of its latest invitation, or nil.
	Mail *models.Delivery
	// Needed says why it must stay an admin who can sign in, or is nil.
	Needed error
}

// Person returns one account. It takes an admin.
func (p *Part) Person(ctx context.Context, actor models.Actor, id string) (*Person, error) {
	r := p.core.Read(ctx)
	account, err := findAccount(r, actor, id)
	if err != nil {
		return nil, err
	}
	person := &Person{Account: account, Needed: checkNotLastAdmin(r, account)}
	if models.CodeOf(person.Needed) == models.Internal {
		return nil, person.Needed
	}
	if person.Mail, err = r.LatestDelivery(invitationLane(id)); err != nil {
		return nil, err
	}
	invitation, err := r.TokenFor(models.TokenInvite, id, p.core.Now())
	if invitation != nil {
		person.InvitedUntil = invitation.ExpiresAt
	}
	return person, err
}

// findAccount returns a copy of an account to an admin.
func findAccount(r *store.Reader, actor models.Actor, id string) (*models.Account, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	account, err := r.Account(id)
	if err != nil {
		return nil, err
	}
	if account == nil {
		return nil, models.Errorf(models.NotFound, "there is no such account; it may have been removed")
	}
	return new(*account), nil
}

// checkNotLastAdmin reports that the hub would have no admin without this account, or nil.
func checkNotLastAdmin(r *store.Reader, account *models.Account) error {
	if account.Role != models.Admin || !account.CanSignIn() {
		return nil
	}
	admins, err := countAdmins(r)
	if err == nil && admins <= 1 {
		return models.Errorf(models.Forbidden, "%s is the last admin who can sign in; make someone else an admin first", account.Email)
	}
	return err
}

// changeAccount gives change a copy of an account, in an admin's write.
func (p *Part) changeAccount(ctx context.Context, actor models.Actor, id string, change func(*core.Write, *models.Account) error) (account *models.Account, err error) {
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if account, err = findAccount(&w.Reader, w.Actor, id); err != nil {
			return err
		}
		return change(w, account)
	})
	return account, err
}

// Assign replaces an account's role and identities. It takes an admin.
func (p *Part) Assign(ctx context.Context, actor models.Actor, id string, role models.AccountRole, identities []string) (*models.Account, error) {
	return p.changeAccount(ctx, actor, id, func(w *core.Write, account *models.Account) error {
		before := *account
		if err := account.Assign(role, identities, p.core.MailDomain()); err != nil || account.SameRights(&before) {
			return err
		}
		if err := w.Actor.CheckRevision("this account", before.Revision()); err != nil {
			return err
		}
		if role != models.Admin {
			if err := checkNotLastAdmin(&w.Reader, &before); err != nil {
				return err
			}
		}
		if err := checkIdentities(w, account.Identities); err != nil {
			return err
		}
		var changes models.Changes
		if before.Role != account.Role {
			changes = append(changes, models.ChangeOf("role", before.Role, account.Role))
		}
		if before.Role = account.Role; !before.SameRights(account) {
			changes = append(changes, models.ChangeOf("identities", before.Identities, account.Identities))
		}
		return saveAccount(w, account, models.AuditAccountChanged, changes...)
	})
}

// DisableAccount ends an account's sessions and invitation, and keeps it from signing in. It takes an admin.
func (p *Part) DisableAccount(ctx context.Context, actor models.Actor, id string) (*models.Account, error) {
	return p.changeAccount(ctx, actor, id, func(w *core.Write, account *models.Account) error {
		if err := checkNotLastAdmin(&w.Reader, account); err != nil || account.DisabledAt != 0 {
			return err
		}
		account.DisabledAt = w.Now
		account.SessionEpoch++
		if err := w.DeleteTokens(models.TokenInvite, id); err != nil {
			return err
		}
		return saveAccount(w, account, models.AuditAccountDisabled)
	})
}

// EnableAccount lets a disabled account sign in again. It takes an admin.
func (p *Part) EnableAccount(ctx context.Context, actor models.Actor, id string) (*models.Account, error) {
	return p.changeAccount(ctx, actor, id, func(w *core.Write, account *models.Account) error {
		if account.DisabledAt == 0 {
			return nil
		}
		account.DisabledAt = 0
		return saveAccount(w, account, models.AuditAccountEnabled)
	})
}

// RemoveAccount deletes an account for good, which frees its address. It takes an admin. A repeat gives only its id and address.
func (p *Part) RemoveAccount(ctx context.Context, actor models.Actor, id string) (account *models.Account, err error) {
	err = p.core.AdminWrite(ctx, actor, func(w *core.Write) error {
		email, err := core.Idempotent(w, w.ScopeOf("remove account", id), func() (_ string, err error) {
			if account, err = findAccount(&w.Reader, w.Actor, id); err != nil {
				return "", err
			}
			return account.Email, removeAccount(w, account)
		})
		account = cmp.Or(account, &models.Account{ID: id, Email: email})
		return err
	})
	return account, err
}

func removeAccount(w *core.Write, account *models.Account) error {
	if err := cmp.Or(w.Actor.CheckRevision("this account", account.Revision()), checkNotLastAdmin(&w.Reader, account)); err != nil {
		return err
	}
	if err := w.DeleteTokens(models.TokenInvite, account.ID); err != nil {
		return err
	}
	auditAccount(w, account, models.AuditAccountRemoved)
	if err := revokeGrantedKeys(w, account.ID, func(*models.Key) error { return models.Invalid("", "%s was removed", account.Email) }); err != nil {
		return err
	}
	return w.DeleteAccount(account.ID)
}

func auditAccount(w *core.Write, account *models.Account, action models.AuditAction, changes ...models.Change) {
	w.Audit(models.AuditEntry{Action: action, Target: account.Email, Changes: changes})
}

// saveAccount stores an account and audits the change. It revokes the keys that the person granted and no longer could.
func saveAccount(w *core.Write, account *models.Account, action models.AuditAction, changes ...models.Change) error {
	auditAccount(w, account, action, changes...)
	if err := revokeGrantedKeys(w, account.ID, account.MayGrant); err != nil {
		return err
	}
	return storeAccount(w, account)
}

// storeAccount ends the setup link once there is an admin, so that it does not work again when a group demotes the last one.
func storeAccount(w *core.Write, account *models.Account) error {
	if account.Role == models.Admin && account.CanSignIn() {
		if err := w.DeleteTokens(models.TokenSetup, ""); err != nil {
			return err
		}
	}
	return w.SaveAccount(account)
}

func (p *Part) newAccount(ctx context.Context, in models.AccountInput) (*models.Account, error) {
	account, err := models.NewAccount(in, p.core.MailDomain(), p.core.Now())
	if err != nil {
		return nil, err
	}
	account.PasswordHash, err = p.hashPassword(ctx, in.Password)
	return account, err
}

// CreateAccount adds a person with a password. It takes an admin.
func (p *Part) CreateAccount(ctx context.Context, actor models.Actor, in models.AccountInput) (*models.Account, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	account, err := p.newAccount(ctx, in)
	if err != nil {
		return nil, err
	}
	return account, p.core.Write(ctx, actor, func(w *core.Write) error { return addAccount(w, account) })
}

func addAccount(w *core.Write, account *models.Account) error {
	taken, err := w.AccountByEmail(account.Email)
	if err != nil {
		return err
	}
	if taken != nil {
		return models.Errorf(models.AlreadyExists, "%s already has an account", account.Email)
	}
	if err := checkIdentities(w, account.Identities); err != nil {
		return err
	}
	return saveAccount(w, account, models.AuditAccountCreated, models.ChangeOf("role", nil, account.Role), models.ChangeOf("identities", nil, account.Identities))
}

// countAdmins counts the admins who can sign in.
func countAdmins(r *store.Reader) (count int, err error) {
	admins, err := r.Admins()
	for _, admin := range admins {
		if admin.CanSignIn() {
			count++
		}
	}
	return count, err
}

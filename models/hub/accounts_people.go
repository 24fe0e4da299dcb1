package hub

import (
	"context"
	"errors"

	"parley/models"
	"parley/models/internal/store"
)

// Accounts returns every account, by address. It takes an admin.
func (h *Hub) Accounts(_ context.Context, actor models.Actor) ([]*models.Account, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	return h.store.Read(context.Background()).Accounts()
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
func (h *Hub) Person(_ context.Context, actor models.Actor, id string) (*Person, error) {
	r := h.store.Read(context.Background())
	account, err := administered(r, actor, id)
	if err != nil {
		return nil, err
	}
	person := &Person{Account: account, Needed: checkSpare(r, account)}
	if models.CodeOf(person.Needed) == models.Internal {
		return nil, person.Needed
	}
	if person.Mail, err = r.LatestDelivery(invitationLane(id)); err != nil {
		return nil, err
	}
	invitation, err := r.TokenFor(models.TokenInvite, id, h.Now())
	if invitation != nil {
		person.InvitedUntil = invitation.ExpiresAt
	}
	return person, err
}

// administered returns a copy of an account to an admin.
func administered(r *store.Reader, actor models.Actor, id string) (*models.Account, error) {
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

// checkSpare reports that the hub would have no admin without this account, or nil.
func checkSpare(r *store.Reader, account *models.Account) error {
	if account.Role != models.Admin || account.Status() != models.AccountActive {
		return nil
	}
	admins, err := countAdmins(r)
	if err == nil && admins <= 1 {
		return models.Errorf(models.Forbidden, "%s is the last admin who can sign in; make someone else an admin first", account.Email)
	}
	return err
}

// changeAccount gives change a copy of an account, in an admin's write.
func (h *Hub) changeAccount(ctx context.Context, actor models.Actor, id string, change func(*write, *models.Account) error) (account *models.Account, err error) {
	err = h.write(ctx, actor, func(w *write) error {
		if account, err = administered(&w.Reader, w.actor, id); err != nil {
			return err
		}
		return change(w, account)
	})
	return account, err
}

// Assign replaces an account's role and identities. It takes an admin.
func (h *Hub) Assign(ctx context.Context, actor models.Actor, id string, role models.AccountRole, identities []string) (*models.Account, error) {
	return h.changeAccount(ctx, actor, id, func(w *write, account *models.Account) error {
		before := *account
		if err := account.Assign(role, identities, h.MailDomain()); err != nil || account.SameRights(&before) {
			return err
		}
		if role != models.Admin {
			if err := checkSpare(&w.Reader, &before); err != nil {
				return err
			}
		}
		if err := w.checkIdentities(account.Identities); err != nil {
			return err
		}
		var changes models.Changes
		if before.Role != account.Role {
			changes = append(changes, models.ChangeOf("role", before.Role, account.Role))
		}
		if before.Role = account.Role; !before.SameRights(account) {
			changes = append(changes, models.ChangeOf("identities", before.Identities, account.Identities))
		}
		return errors.Join(w.SaveAccount(account), w.auditAccount(models.AuditAccountChanged, account, changes...))
	})
}

// DisableAccount ends an account's sessions and invitation, and keeps it from signing in. It takes an admin.
func (h *Hub) DisableAccount(ctx context.Context, actor models.Actor, id string) (*models.Account, error) {
	return h.changeAccount(ctx, actor, id, func(w *write, account *models.Account) error {
		if err := checkSpare(&w.Reader, account); err != nil || account.DisabledAt != 0 {
			return err
		}
		account.DisabledAt = w.now
		account.SessionEpoch++
		return errors.Join(w.SaveAccount(account), w.DeleteTokens(models.TokenInvite, id), w.auditAccount(models.AuditAccountDisabled, account))
	})
}

// EnableAccount lets a disabled account sign in again. It takes an admin.
func (h *Hub) EnableAccount(ctx context.Context, actor models.Actor, id string) (*models.Account, error) {
	return h.changeAccount(ctx, actor, id, func(w *write, account *models.Account) error {
		if account.DisabledAt == 0 {
			return nil
		}
		account.DisabledAt = 0
		return errors.Join(w.SaveAccount(account), w.auditAccount(models.AuditAccountEnabled, account))
	})
}

// RemoveAccount deletes an account for good, which frees its address. It takes an admin.
func (h *Hub) RemoveAccount(ctx context.Context, actor models.Actor, id string) (*models.Account, error) {
	return h.changeAccount(ctx, actor, id, func(w *write, account *models.Account) error {
		if err := checkSpare(&w.Reader, account); err != nil {
			return err
		}
		return errors.Join(w.DeleteAccount(id), w.DeleteTokens(models.TokenInvite, id), w.auditAccount(models.AuditAccountRemoved, account))
	})
}

func (w *write) auditAccount(action models.AuditAction, account *models.Account, changes ...models.Change) error {
	return w.audit(models.AuditEntry{Action: action, Target: account.Email, Changes: changes})
}

func (h *Hub) newAccount(ctx context.Context, in models.AccountInput) (*models.Account, error) {
	account, err := models.NewAccount(in, h.MailDomain(), h.Now())
	if err != nil {
		return nil, err
	}
	account.PasswordHash, err = h.hashPassword(ctx, in.Password)
	return account, err
}

// CreateAccount adds a person with a password. It takes an admin.
func (h *Hub) CreateAccount(ctx context.Context, actor models.Actor, in models.AccountInput) (*models.Account, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	account, err := h.newAccount(ctx, in)
	if err != nil {
		return nil, err
	}
	return account, h.write(ctx, actor, func(w *write) error { return w.addAccount(account) })
}

func (w *write) addAccount(account *models.Account) error {
	taken, err := w.AccountByEmail(account.Email)
	if err != nil {
		return err
	}
	if taken != nil {
		return models.Errorf(models.AlreadyExists, "%s already has an account", account.Email)
	}
	if err := w.checkIdentities(account.Identities); err != nil {
		return err
	}
	return errors.Join(w.SaveAccount(account), w.auditNewAccount(account))
}

func (w *write) auditNewAccount(account *models.Account) error {
	return w.audit(models.AuditEntry{Action: models.AuditAccountCreated, Target: account.Email, Changes: models.Changes{
		models.ChangeOf("role", nil, account.Role), models.ChangeOf("identities", nil, account.Identities),
	}})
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

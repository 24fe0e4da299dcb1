package models

// RetireInput ends an identity for good.
type RetireInput struct {
	Handle string `json:"handle"`
}

// Holdings counts what retiring an identity ends.
type Holdings struct {
	// Received and Sent are its unfinished tasks.
	Keys, Received, Sent, Schedules, Rules int64
}

// Retire marks the identity, and gives it the settings under which it has no card, and neither sends nor takes anything.
func (i *Identity) Retire(now Time) {
	i.RetiredAt, i.ChangedAt, i.Revision = now, now, i.Revision+1
	i.Paused, i.A2AEnabled, i.PubliclyDiscoverable, i.MailEnabled = true, false, false, false
}

// CheckNotRetired refuses whatever would use or change a retired identity.
func (i *Identity) CheckNotRetired() error {
	if i.RetiredAt != 0 {
		return Errorf(Forbidden, "%s", i.retirement())
	}
	return nil
}

// CheckNotRetiredAt is CheckNotRetired for a handle in a request's field.
func (i *Identity) CheckNotRetiredAt(pointer string) error {
	if i.RetiredAt != 0 {
		return Invalid(pointer, "%s", i.retirement())
	}
	return nil
}

func (i *Identity) retirement() string {
	return i.Handle + " is retired for good, and its handle is never used again"
}

// IsOnlyForOneIdentity reports whether the key is good for nothing once that identity is retired.
func (k *Key) IsOnlyForOneIdentity() bool { return len(k.Identities) == 1 && !k.Has(PermAdmin) }

package models

import "cmp"

// Approvers says who must approve what an identity's supervisors decide.
type Approvers struct {
	// Count is how many different people must approve: 1 or 2.
	Count int `json:"count" gorm:"column:approvers_count"`
	// NotTheSender keeps a person from approving what they sent themselves.
	NotTheSender bool `json:"notTheSender" gorm:"column:approvers_not_the_sender"`
}

func (a Approvers) check() error {
	if a.Count != 1 && a.Count != 2 {
		return Invalid("/approvers/count", "must be 1 or 2")
	}
	return nil
}

// Excludes reports whether the account may not approve a write, because it is the sender. accountID is that of the person who sent it, if one did.
func (a Approvers) Excludes(account *Account, sender, accountID string) bool {
	return a.NotTheSender && (account.ID == accountID || NormalEmail(MailAddressOf(sender)) == account.Email)
}

// SenderAccountID is the account of the person who sent a held write, or who granted the key that did, or "".
func (a *Approval) SenderAccountID() string { return cmp.Or(a.AccountID, a.GrantedBy) }

// SenderAccountID is the account that counts as the sender of the actor's writes: a person's own, or that of the person who granted its key.
func (a Actor) SenderAccountID() string {
	if a.IsAgent() {
		return a.AgentKey().GrantedBy
	}
	return a.ID()
}

// CheckApprover reports why the account's yes to an approval would not count, or nil.
func (a Approvers) CheckApprover(account *Account, approval *Approval) error {
	switch {
	case a.Excludes(account, approval.Sender, approval.SenderAccountID()):
		return Errorf(Forbidden, "you sent this, and %s needs someone else to approve it", approval.Supervised())
	case a.Count > 1 && account.ID == approval.FirstApproverID:
		return Errorf(Forbidden, "you have approved this already, and %s needs a second person to", approval.Supervised())
	}
	return nil
}

package models

import (
	"slices"
)

// DeciderKind says whether a person or a rule decided an approval.
type DeciderKind string

// The kinds of decider. An approval that expired or is void has none.
const (
	DecidedByPerson DeciderKind = "person"
	DecidedByRule   DeciderKind = "rule"
)

// ApprovalFilter chooses approvals. Empty fields match everything.
type ApprovalFilter struct {
	// Sender and Target are as in Ask.
	Sender, Target string
	Kind           WriteKind
	Tool           string
	DecidedBy      DeciderKind
}

// Parse checks the filter, and returns it with its sides as they are stored.
func (f ApprovalFilter) Parse(mailDomain string) (_ ApprovalFilter, err error) {
	if f.Sender != "" {
		if f.Sender, err = ParseSide("/agent", f.Sender, mailDomain); err != nil {
			return f, err
		}
	}
	if f.Target != "" {
		if f.Target, err = ParseSide("/to", f.Target, mailDomain); err != nil {
			return f, err
		}
	}
	if f.Kind != "" && !slices.Contains(WriteKinds, f.Kind) {
		return f, Invalid("/kind", "must be one of %s", join(WriteKinds))
	}
	if f.DecidedBy != "" && f.DecidedBy != DecidedByPerson && f.DecidedBy != DecidedByRule {
		return f, Invalid("/decidedBy", "must be person or rule")
	}
	return f, CheckLine("/tool", f.Tool, MaxToolLength)
}

// ApprovalQuery filters a list of approvals. Pending ones come oldest first, all others newest first.
type ApprovalQuery struct {
	Pending bool
	// ToDecide leaves out those that are for someone else to decide, and those that the reader has approved as the first of two.
	ToDecide bool
	// Reader is the id of the account that asks. The hub sets it.
	Reader string
	ApprovalFilter
	Paging
}

// ApprovalSummary sums up all the pending approvals of a query.
type ApprovalSummary struct {
	Count int
	// Groups are the largest groups, the largest first, and MoreGroups counts the others.
	Groups     []ApprovalGroup
	MoreGroups int
}

// ApprovalGroup is like requests: the actions of one agent with one tool, or its writes of one kind to one target.
type ApprovalGroup struct {
	// ApprovalFilter matches exactly the group.
	ApprovalFilter
	Count int
}

// maxApprovalGroups is how many groups a summary names.
const maxApprovalGroups = 100

// SummarizeApprovals sums up groups that come in the order in which they are to be shown.
func SummarizeApprovals(groups []ApprovalGroup) (s ApprovalSummary) {
	for _, group := range groups {
		s.Count += group.Count
	}
	s.Groups = groups[:min(len(groups), maxApprovalGroups)]
	s.MoreGroups = len(groups) - len(s.Groups)
	return s
}

// MaxDenial is how many approvals one Denial may name.
const MaxDenial = 1000

// Denial denies the approvals that IDs names, and no other, with one reason.
type Denial struct {
	IDs []string
	// Reason is what each agent is told.
	Reason string
}

// Check checks the denial by itself.
func (d Denial) Check() error {
	switch {
	case len(d.IDs) == 0:
		return Invalid("/ids", "select at least one request")
	case len(d.IDs) > MaxDenial:
		return Invalid("/ids", "select at most %d requests", MaxDenial)
	}
	return Decision{Reason: d.Reason}.Check()
}

// DenialPreview is what a person confirms before denying all that match a filter.
type DenialPreview struct {
	// IDs are the oldest of them, up to MaxDenial, and More says that there are others.
	IDs  []string
	More bool
	// Summary sums up those of IDs.
	Summary ApprovalSummary
}

// DenialCount is what came of a Denial. Skipped ones had ended already, or were not the person's to decide.
type DenialCount struct{ Denied, Skipped int }

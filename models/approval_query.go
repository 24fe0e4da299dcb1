package models

// ApprovalQuery filters a list of approvals. Pending ones come oldest first, all others newest first.
type ApprovalQuery struct {
	Pending bool
	// ToDecide leaves out those that are for someone else to decide.
	ToDecide bool
	Paging
}

package models

// Gauges are the hub's present figures, for monitoring.
type Gauges struct {
	Backlogs []*Backlog
	// Approvals and Deliveries are the pending ones.
	Leases, Approvals, Deliveries int
	// FailingDestinations did not take their last delivery.
	FailingDestinations int
}

// Backlog is what waits in one mailbox, and since when the oldest of it does.
type Backlog struct {
	Worker string
	Tasks  int
	Since  Time
}

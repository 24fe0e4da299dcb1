package models

import "time"

// Period is a stretch of time that ends now, cut into bins.
type Period struct {
	Name, Label string
	Bin         time.Duration
	Bins        int
}

// Periods are those that the overview offers. The first is the default.
var Periods = []Period{
	{"24h", "24 hours", time.Hour, 24},
	{"7d", "7 days", 6 * time.Hour, 28},
	{"30d", "30 days", 24 * time.Hour, 30},
}

// ParsePeriod returns the period with that name, or the default for "".
func ParsePeriod(name string) (Period, error) {
	for _, period := range Periods {
		if name == "" || name == period.Name {
			return period, nil
		}
	}
	return Period{}, Invalid("/period", "must be 24h, 7d or 30d")
}

// Start is when the first bin begins, so that the last one holds now.
func (p Period) Start(now Time) Time {
	return now.Truncate(p.Bin).Add(-time.Duration(p.Bins-1) * p.Bin)
}

// Series spreads outcomes over the period's bins.
func (p Period) Series(now Time, outcomes []*Outcome) []Bin {
	start, bins := p.Start(now), make([]Bin, p.Bins)
	for n := range bins {
		bins[n] = Bin{Start: start.Add(time.Duration(n) * p.Bin), Tasks: map[State]int{}}
	}
	for _, o := range outcomes {
		if n := int(o.Hour.Sub(start) / p.Bin); o.Hour >= start && n < len(bins) {
			bins[n].Tasks[o.State] += o.Tasks
			bins[n].Total += o.Tasks
		}
	}
	return bins
}

// Bin counts the tasks that ended in one part of a period.
type Bin struct {
	Start Time
	Tasks map[State]int
	Total int
}

// OverviewQuery chooses the overview's period and its page of agents.
type OverviewQuery struct {
	Period string
	Paging
}

// Overview is how the identities that a person answers for are doing.
type Overview struct {
	Attention Attention
	Period    Period
	Series    []Bin
	Agents    Page[AgentHealth]
}

// Attention is what needs a person now. Each list holds only the first few.
type Attention struct {
	// Approvals counts those that the person may decide.
	Approvals int
	// Questions wait for an answer from one of the person's identities.
	Questions []*Task
	// TakenUp were begun by a person for one of those identities, and no worker will finish them.
	TakenUp []*Task
	// Stalled have tasks waiting and nobody to take them, the most first. MoreStalled are left out.
	Stalled     []AgentHealth
	MoreStalled int
	Failures    []*Task
}

// IsEmpty reports whether nothing needs a person.
func (a Attention) IsEmpty() bool {
	return a.Approvals+len(a.Questions)+len(a.TakenUp)+len(a.Stalled)+len(a.Failures) == 0
}

// AgentHealth is how one identity is doing as a worker.
type AgentHealth struct {
	Handle   string
	Presence Presence
	// Oldest is the next task in its mailbox, if there is one.
	Oldest *Task
	Performance
}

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

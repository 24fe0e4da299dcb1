package models

import (
	"maps"
	"math"
	"slices"
	"time"
)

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
	// Usage is what all of those identities reported in the period, whichever page they are on.
	Usage Usage
}

// MaxMoreTasks is where Attention.MoreTasks stops counting.
const MaxMoreTasks = 100

// Attention is what needs a person now. Each list holds only the first few, and its count says how many it leaves out.
type Attention struct {
	// Approvals counts those that the person may decide.
	Approvals int
	// Questions wait for an answer from one of the person's identities.
	Questions []*Task
	// ForPeople are in the mailboxes of those of the identities that people work, the oldest first.
	ForPeople []*Task
	// TakenUp were begun by a person for one of those identities, and no worker will finish them.
	TakenUp []*Task
	// Failures are recent, and were not sent again with success.
	Failures []*Task
	// MoreTasks counts, by their state, the tasks that those four lists leave out.
	MoreTasks map[State]int
	// Stalled have tasks waiting and nobody to take them, the most first.
	Stalled     []AgentHealth
	MoreStalled int
	// Webhooks are failing, or were switched off for it. Only an admin is told.
	Webhooks     []*Webhook
	MoreWebhooks int
	// UnsentMails counts those that the relay has not taken. Only an admin is told.
	UnsentMails int
}

// IsEmpty reports whether nothing needs a person.
func (a Attention) IsEmpty() bool {
	return a.Approvals+a.UnsentMails+len(a.Questions)+len(a.ForPeople)+len(a.TakenUp)+len(a.Stalled)+len(a.Webhooks)+len(a.Failures) == 0
}

// AgentHealth is how one identity is doing as a worker.
type AgentHealth struct {
	Handle   string
	Presence Presence
	// Oldest is the next task in its mailbox, if there is one.
	Oldest *Task
	Usage  Usage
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

// Outcome counts tasks that ended alike. It is stored by hour, both sides, skill,
// hold, state and bucket; a query fills in only the fields that it groups by.
type Outcome struct {
	Hour   Time   `gorm:"column:hour"`
	Worker string `gorm:"column:worker"`
	Skill  string `gorm:"column:skill"`
	State  State  `gorm:"column:state"`
	// Bucket is the class of the tasks' durations, and Millis their sum.
	Bucket int   `gorm:"column:bucket"`
	Millis int64 `gorm:"column:millis"`
	Tasks  int   `gorm:"column:tasks"`
}

// Outcome returns what a finished task adds to the counts. Only completed ones
// are timed, in buckets that each reach √2 times as far as the one before.
func (t *Task) Outcome() Outcome {
	outcome := Outcome{Hour: t.StatusAt.Truncate(time.Hour), Worker: t.Worker, State: t.State, Tasks: 1}
	if t.State == Completed {
		outcome.Millis = max(t.StatusAt.Sub(t.CreatedAt).Milliseconds(), 1)
		outcome.Bucket = int(2 * math.Log2(float64(outcome.Millis)))
	}
	return outcome
}

// Performance is how a worker's tasks went.
type Performance struct {
	// Judged counts the completed, failed and rejected tasks. A cancelled one says nothing about its worker.
	Completed, Judged int
	// Median is the time from sending to completion of the middle task, or halfway between the two
	// middle ones. Each task counts as the mean of its bucket.
	Median time.Duration
}

// PerformanceOf sums outcomes up.
func PerformanceOf(outcomes []*Outcome) (p Performance) {
	tasks, millis := map[int]int{}, map[int]int64{}
	for _, o := range outcomes {
		if o.State != Canceled {
			p.Judged += o.Tasks
		}
		if o.State == Completed {
			p.Completed += o.Tasks
			tasks[o.Bucket] += o.Tasks
			millis[o.Bucket] += o.Millis
		}
	}
	// nth estimates the duration of the nth fastest task, counting from 1.
	nth := func(n int) time.Duration {
		for _, bucket := range slices.Sorted(maps.Keys(tasks)) {
			if n -= tasks[bucket]; n <= 0 {
				return time.Duration(millis[bucket]/int64(tasks[bucket])) * time.Millisecond
			}
		}
		return 0
	}
	p.Median = (nth((p.Completed+1)/2) + nth(p.Completed/2+1)) / 2
	return p
}

// Tally is the number of tasks in one state between two identities. Tallies
// change with the tasks, so counting never reads the tasks themselves.
type Tally struct {
	Worker    string `gorm:"column:worker;primaryKey"`
	State     State  `gorm:"column:state;primaryKey"`
	Requester string `gorm:"column:requester;primaryKey"`
	Skill     string `gorm:"column:skill;primaryKey"`
	Hold      Hold   `gorm:"column:hold;primaryKey"`
	Tasks     int    `gorm:"column:tasks"`
}

// SkillRecordDays is how far back a SkillRecord goes.
const SkillRecordDays = 30

// SkillRecord is how the tasks for one skill ended.
type SkillRecord struct {
	Performance
	Ended map[State]int
}

// SkillRecordsOf sums outcomes up by skill.
func SkillRecordsOf(outcomes []*Outcome) map[string]SkillRecord {
	bySkill := map[string][]*Outcome{}
	for _, o := range outcomes {
		bySkill[o.Skill] = append(bySkill[o.Skill], o)
	}
	records := map[string]SkillRecord{}
	for skill, own := range bySkill {
		record := SkillRecord{Performance: PerformanceOf(own), Ended: map[State]int{}}
		for _, o := range own {
			record.Ended[o.State] += o.Tasks
		}
		records[skill] = record
	}
	return records
}

package models

import (
	"cmp"
	"slices"
)

// BulkKind is what a bulk change does to each of its tasks.
type BulkKind string

// The kinds.
const (
	BulkCancel BulkKind = "cancel"
	BulkResend BulkKind = "resend"
)

// MaxBulk is the most tasks of one bulk change.
const MaxBulk = 100_000

// States returns the states of the tasks that the kind applies to. An unknown kind has none.
func (k BulkKind) States() []State {
	switch k {
	case BulkCancel:
		return []State{Submitted, Working, InputRequired, AuthRequired}
	case BulkResend:
		return []State{Failed, Rejected, Canceled}
	}
	return nil
}

// BulkInput cancels or sends again the tasks that a filter matched when a person looked. Only the hub makes one.
type BulkInput struct {
	Kind BulkKind `json:"kind"`
	// Filter is the query of the tasks page that matched them.
	Filter string `json:"filter"`
	// TaskSeqs are the tasks, oldest first.
	TaskSeqs []int64 `json:"taskSeqs"`
	// Groups count them by their two sides, and LeftOut counts the other matches by reason.
	Groups  TaskGroups `json:"groups"`
	LeftOut TaskGroups `json:"leftOut"`
	// Behind says that a search may have missed the newest content.
	Behind bool `json:"behind,omitzero"`
}

// TaskGroup counts the tasks of which the same can be said.
type TaskGroup struct {
	// Label is what they share. It is empty for the rest, which have no group of their own.
	Label string `json:"label"`
	Count int    `json:"count"`
	// Examples are the ids of the first few.
	Examples []string `json:"examples,omitempty"`
}

// TaskGroups is a summary of tasks that stays small however many they are.
type TaskGroups []TaskGroup

const (
	maxTaskGroups    = 20
	maxGroupExamples = 3
)

// Add counts tasks under a label. examples are the ids of some of them.
func (groups *TaskGroups) Add(label string, count int, examples ...string) {
	n := slices.IndexFunc(*groups, func(g TaskGroup) bool { return g.Label == label })
	switch {
	case count == 0:
		return
	case n < 0 && label != "" && len(*groups) >= maxTaskGroups:
		groups.Add("", count, examples...)
		return
	case n < 0:
		n, *groups = len(*groups), append(*groups, TaskGroup{Label: label})
	}
	g := &(*groups)[n]
	g.Count += count
	g.Examples = append(g.Examples, examples[:min(len(examples), maxGroupExamples-len(g.Examples))]...)
}

// Total counts the tasks of all groups.
func (groups TaskGroups) Total() (total int) {
	for _, g := range groups {
		total += g.Count
	}
	return total
}

// LargestFirst returns the groups in that order.
func (groups TaskGroups) LargestFirst() TaskGroups {
	return slices.SortedStableFunc(slices.Values(groups), func(a, b TaskGroup) int { return cmp.Compare(b.Count, a.Count) })
}

// Bulk is a confirmed bulk change, and how far it has come.
type Bulk struct {
	ID string `gorm:"column:id;primaryKey"`
	// AccountID is the person who confirmed it. Each batch has their rights as they then are.
	AccountID string   `gorm:"column:account_id"`
	Kind      BulkKind `gorm:"column:kind"`
	Filter    string   `gorm:"column:task_filter"`
	// Total counts its tasks, and Handled those of them that have an outcome.
	Total   int `gorm:"column:total"`
	Handled int `gorm:"column:handled"`
	// Done counts the tasks for which the write took effect, and Held those for which it waits for approval.
	Done int `gorm:"column:done"`
	Held int `gorm:"column:held"`
	// LeftOut also has the matches that were left out from the start.
	LeftOut    TaskGroups `gorm:"column:left_out;serializer:json"`
	Refused    TaskGroups `gorm:"column:refused;serializer:json"`
	CreatedAt  Time       `gorm:"column:created_at"`
	FinishedAt Time       `gorm:"column:finished_at"`
}

// BulkTasks are the tasks of an unfinished Bulk. They have a row of their own, which no batch rewrites.
type BulkTasks struct {
	BulkID   string  `gorm:"column:bulk_id;primaryKey"`
	TaskSeqs []int64 `gorm:"column:task_seqs;serializer:json"`
}

// ResendID is the message id under which a bulk change sends a task again. No two of them can send the same task.
func (t *Task) ResendID() string { return "again-" + t.ID }

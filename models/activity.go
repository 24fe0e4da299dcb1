package models

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"
)

// ActivityKind says what an agent was doing.
type ActivityKind string

// The kinds of activity.
const (
	ActivityThought ActivityKind = "thought"
	ActivityTool    ActivityKind = "tool"
	ActivityPlan    ActivityKind = "plan"
)

var activityKinds = []ActivityKind{ActivityThought, ActivityTool, ActivityPlan}

// The statuses that the dashboard gives a colour. An agent may use other words.
const (
	ActivityPending    = "pending"
	ActivityInProgress = "in_progress"
	ActivityCompleted  = "completed"
	ActivityFailed     = "failed"
)

// Activity is one thing that a worker did on the way to its answer. The requester never sees it.
type Activity struct {
	// ID is the worker's own name for the entry, within its task.
	ID     string       `json:"id" gorm:"column:id"`
	Kind   ActivityKind `json:"kind" gorm:"column:kind"`
	Title  string       `json:"title" gorm:"column:title"`
	Status string       `json:"status,omitzero" gorm:"column:status"`
	// Input and Output are any JSON value; text is a string.
	Input  JSON `json:"input,omitzero" gorm:"-"`
	Output JSON `json:"output,omitzero" gorm:"-"`
	// Diff is the change to files, as a unified diff.
	Diff string `json:"diff,omitzero" gorm:"-"`
}

// recordBytes is what an activity or a tool call counts for beyond its text, so that many small ones fill a task too.
const recordBytes = 256

func (a *Activity) check(limits Limits) error {
	switch {
	case a.ID == "":
		return Invalid("/id", "is required")
	case !slices.Contains(activityKinds, a.Kind):
		return Invalid("/kind", "must be one of %s", join(activityKinds))
	}
	if a.Input != nil {
		if err := CheckJSON("/input", a.Input, limits.JSONDepth); err != nil {
			return err
		}
	}
	if a.Output != nil {
		if err := CheckJSON("/output", a.Output, limits.JSONDepth); err != nil {
			return err
		}
	}
	return cmp.Or(CheckLine("/id", a.ID, maxIDLength), CheckText("/title", a.Title, MaxTitleLength), CheckLine("/status", a.Status, 40), checkUTF8("/diff", a.Diff))
}

// Updated returns the entry with the members that a later report gives. The others stay.
func (a Activity) Updated(later Activity) Activity {
	later.Title, later.Status, later.Diff = cmp.Or(later.Title, a.Title), cmp.Or(later.Status, a.Status), cmp.Or(later.Diff, a.Diff)
	if later.Input == nil {
		later.Input = a.Input
	}
	if later.Output == nil {
		later.Output = a.Output
	}
	return later
}

// MergeActivity returns one entry for each id, in the place of its first. Every copy of an
// entry that is saved holds all of its content, however little a later report adds.
func MergeActivity(entries []Activity) (merged []Activity) {
	places := map[string]int{}
	for _, entry := range entries {
		if n, again := places[entry.ID]; again {
			merged[n] = merged[n].Updated(entry)
		} else {
			places[entry.ID], merged = len(merged), append(merged, entry)
		}
	}
	return merged
}

// ActivityRecord is a stored entry.
type ActivityRecord struct {
	// Seq orders entries by when each was first reported, which is CreatedAt.
	Seq       int64 `gorm:"column:seq;primaryKey"`
	TaskSeq   int64 `gorm:"column:task_seq"`
	CreatedAt Time  `gorm:"column:created_at"`
	Activity
	// Size is the bytes that the entry counts for in its task.
	Size int `gorm:"column:size"`
	// Details is the input, output and diff as JSON, or "" where a query left them out.
	Details string `gorm:"column:details"`
}

type activityDetails struct {
	Input  JSON   `json:"input,omitzero"`
	Output JSON   `json:"output,omitzero"`
	Diff   string `json:"diff,omitzero"`
}

// Record returns the checked entry as it is stored.
func (a Activity) Record(taskSeq int64, now Time) (*ActivityRecord, error) {
	details, err := json.Marshal(activityDetails{a.Input, a.Output, a.Diff})
	size := recordBytes + len(a.ID) + len(a.Title) + len(details)
	return &ActivityRecord{TaskSeq: taskSeq, CreatedAt: now, Activity: a, Size: size, Details: string(details)}, err
}

// Decode fills in the entry's input, output and diff, if they were read.
func (r *ActivityRecord) Decode() error {
	if r.Details == "" {
		return nil
	}
	var details activityDetails
	err := json.Unmarshal([]byte(r.Details), &details)
	r.Input, r.Output, r.Diff = details.Input, details.Output, details.Diff
	return err
}

// ActivityQuery asks for the end of a task's activity.
type ActivityQuery struct {
	// Before is a Seq and Until a time, each left 0 to ask for the very end.
	Before int64
	Until  Time
	Limit  int
	// Largest is the Size past which an entry comes without its Details.
	Largest int
}

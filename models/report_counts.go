package models

import (
	"maps"
	"math"
	"slices"
	"time"
)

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
	// Median is the time from sending to completion: the mean of the bucket that holds the middle task.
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
	passed := 0
	for _, bucket := range slices.Sorted(maps.Keys(tasks)) {
		if passed += tasks[bucket]; 2*passed >= p.Completed {
			p.Median = time.Duration(millis[bucket]/int64(tasks[bucket])) * time.Millisecond
			break
		}
	}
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

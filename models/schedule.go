package models

import (
	"cmp"
	"math"
	"strings"
)

// Overlap says whether a schedule runs while its previous task is unfinished.
type Overlap string

// The choices.
const (
	OverlapSkip  Overlap = "skip"
	OverlapAllow Overlap = "allow"
)

// ScheduleInput asks for a task to be sent at each due time of a cron expression.
type ScheduleInput struct {
	To       string  `json:"to" gorm:"column:recipient"`
	Cron     string  `json:"cron" gorm:"column:cron"`
	TimeZone string  `json:"timeZone" gorm:"column:time_zone"`
	Skill    string  `json:"skill,omitzero" gorm:"column:skill"`
	Overlap  Overlap `json:"overlap,omitzero" gorm:"column:overlap"`
	// Parts are the message's. Lists leave them out.
	Parts []Part `json:"parts,omitempty" gorm:"column:parts;serializer:json"`
}

// FileSchedule is a schedule in an applied file.
type FileSchedule struct {
	// Identity is who sends.
	Identity string `json:"identity"`
	ScheduleInput
}

// SchedulePatch pauses or resumes a schedule.
type SchedulePatch struct {
	Paused bool `json:"paused"`
}

// Checked checks the input by itself, and returns it in one spelling and with its defaults.
func (in ScheduleInput) Checked(mailDomain string, limits Limits, now Time) (_ ScheduleInput, err error) {
	if in.To, err = ParseHandle("/to", in.To, mailDomain); err != nil {
		return in, err
	}
	in.Cron, in.TimeZone = strings.Join(strings.Fields(in.Cron), " "), strings.TrimSpace(in.TimeZone)
	cron, err := ParseCron(in.Cron, in.TimeZone)
	if err != nil {
		return in, err
	}
	if cron.Next(now) == 0 {
		return in, Invalid("/cron", "must come due, and %s never does: none of its months has such a day", Quote(in.Cron))
	}
	if in.Overlap = cmp.Or(in.Overlap, OverlapSkip); in.Overlap != OverlapSkip && in.Overlap != OverlapAllow {
		return in, Invalid("/overlap", "must be %s or %s", OverlapSkip, OverlapAllow)
	}
	if err := cmp.Or(CheckLine("/skill", in.Skill, maxIDLength), checkParts("/parts", in.Parts, limits)); err != nil {
		return in, err
	}
	record, err := Message{Parts: in.Parts}.Record()
	if err == nil && int64(record.Size()) > limits.ScheduleBytes {
		err = Overflow("/parts", "the message is larger than a schedule's limit of %s (--max-schedule-size)", FormatBytes(limits.ScheduleBytes))
	}
	return in, err
}

// NextAfter returns the first due time after an instant, or 0 if there is none.
func (in ScheduleInput) NextAfter(after Time) Time {
	cron, err := ParseCron(in.Cron, in.TimeZone)
	if err != nil {
		return 0
	}
	return cron.Next(after)
}

// Schedule sends a task at each due time, in the name of whoever made it.
type Schedule struct {
	ID string `json:"id" gorm:"column:id;primaryKey"`
	// Identity is who sends.
	Identity      string `json:"identity" gorm:"column:sender"`
	ScheduleInput `gorm:"embedded"`
	Preview       string `json:"preview" gorm:"column:preview"`
	Paused        bool   `json:"paused" gorm:"column:paused"`
	// Stopped says, in a list, that it cannot be resumed because one of its sides is retired.
	Stopped bool `json:"-" gorm:"-"`
	// NextAt is the next due time. It is 0 while the schedule is paused.
	NextAt Time `json:"nextAt,omitzero" gorm:"column:next_at"`
	// LastTaskID is the task of the latest run that made one.
	LastTaskID string `json:"lastTaskId,omitzero" gorm:"column:last_task_id"`
	// LastRefusal says why the latest run was refused, if it was.
	LastRefusal string `json:"lastRefusal,omitzero" gorm:"column:last_refusal"`
	// FromFile says that an applied file made it. FileDigest is then that of its entry.
	FromFile   bool   `json:"fromFile,omitzero" gorm:"column:from_file"`
	FileDigest string `json:"-" gorm:"column:file_digest"`
	CreatedAt  Time   `json:"createdAt" gorm:"column:created_at"`

	// Who made it: each run has their rights as they then are. With neither id it was the operator.
	CreatedBy string `json:"createdBy" gorm:"column:created_by"`
	KeyID     string `json:"-" gorm:"column:key_id"`
	AccountID string `json:"-" gorm:"column:account_id"`
}

// NewSchedule returns the schedule of a checked input, which is not yet stored.
func NewSchedule(id, identity string, in ScheduleInput, maker Actor, now Time) *Schedule {
	s := &Schedule{ID: id, Identity: identity, ScheduleInput: in, Preview: Preview(in.Parts), NextAt: in.NextAfter(now), CreatedAt: now}
	s.SetMaker(maker)
	return s
}

// SetMaker records whose rights the runs have, so that Maker can return them.
func (s *Schedule) SetMaker(maker Actor) {
	s.CreatedBy, s.KeyID, s.AccountID = maker.Name(), maker.KeyID(), ""
	if maker.Kind() == ActorPerson {
		s.AccountID = maker.Account.ID
	}
}

// IsMadeBy reports whether the actor is the schedule's maker.
func (s *Schedule) IsMadeBy(actor Actor) bool { return cmp.Or(s.KeyID, s.AccountID) == actor.ID() }

// Maker returns the actor of a run, with a credential that is still to be looked up.
func (s *Schedule) Maker() Actor {
	maker := Approval{Action: Action{As: s.Identity}, Surface: SurfaceSchedule, KeyID: s.KeyID, AccountID: s.AccountID}
	return maker.Asker()
}

// SendAt returns the send of the run at a due time. Its message id is made from the two, so it can make only one task.
func (s *Schedule) SendAt(due Time) (_ SendInput, err error) {
	message := Message{MessageID: s.ID + "-" + due.Std().Format("20060102T150405Z"), Role: RoleUser, Parts: s.Parts}
	if s.Skill != "" {
		message, err = message.withMetadata(SkillKey, s.Skill, math.MaxInt)
	}
	return SendInput{To: s.To, Message: message}, err
}

// ScheduleScope is the schedules of some identities, and those that the key with KeyID made, if it is set.
type ScheduleScope struct {
	Scope
	KeyID string
}

// ScheduleScope returns the schedules that the actor may read, or with PermSend change. A key needs PermSend for both.
// An admin key that names no identity also has those that it applied, and reads nobody else's content.
func (a Actor) ScheduleScope(permission Permission) (scope ScheduleScope, err error) {
	switch kind := a.Kind(); {
	case kind == ActorKey && a.IsAdmin() && a.As == "":
		scope.Handles, scope.KeyID = a.Key.Identities, a.Key.ID
	case kind == ActorKey:
		scope.Scope, err = a.Scope(PermSend)
	case kind == ActorPerson || kind == ActorOperator:
		scope.Scope, err = a.Scope(permission)
	case !a.HasCredential():
		err = KeyRequired()
	default:
		err = Errorf(Forbidden, "only a key or a person may use schedules")
	}
	return scope, err
}

// MayChangeSchedule reports why the actor may not pause, resume or remove a schedule, or nil.
func (a Actor) MayChangeSchedule(s *Schedule) error {
	scope, err := a.ScheduleScope(PermSend)
	switch {
	case err != nil:
		return err
	case !scope.Has(s.Identity) && (scope.KeyID == "" || scope.KeyID != s.KeyID):
		return Errorf(Forbidden, "you may not act as %s", s.Identity)
	case a.IsSupervised() && !s.IsMadeBy(a):
		return Errorf(Forbidden, "a supervised key may change only the schedules that it made")
	}
	return nil
}

// RunOutcome is what became of a due time.
type RunOutcome string

// The outcomes.
const (
	// RunSent made a task, which may be held.
	RunSent RunOutcome = "sent"
	// RunSkipped found the previous task unfinished.
	RunSkipped RunOutcome = "skipped"
	RunRefused RunOutcome = "refused"
)

// KeptRuns is how many of a schedule's runs are kept.
const KeptRuns = 100

// ScheduleRun is what a schedule did at one due time.
type ScheduleRun struct {
	ScheduleID string `json:"-" gorm:"column:schedule_id;primaryKey"`
	DueAt      Time   `json:"dueAt" gorm:"column:due_at;primaryKey;autoIncrement:false"`
	// RanAt is well after DueAt for a run that caught up.
	RanAt   Time       `json:"ranAt" gorm:"column:ran_at"`
	Outcome RunOutcome `json:"outcome" gorm:"column:outcome"`
	// Reason says why it was skipped or refused.
	Reason string `json:"reason,omitzero" gorm:"column:reason"`
	// TaskID is the task that it made. A run that a rule denied has a rejected one.
	TaskID string `json:"taskId,omitzero" gorm:"column:task_id"`
	// State is that task's state now, for as long as the task is kept.
	State State `json:"state,omitzero" gorm:"column:state;->"`
}

package models

import "time"

// PresenceWindow is how long after it was last seen a worker still counts as there.
const PresenceWindow = time.Minute

// Presence says whether anybody is working an identity's mailbox.
type Presence struct {
	// Available is false while the identity is paused, even with a worker there.
	Available  bool `json:"available"`
	Paused     bool `json:"paused,omitzero"`
	LastSeenAt Time `json:"lastSeenAt,omitzero"`
	// Waiting is the number of tasks in the mailbox.
	Waiting int `json:"waiting"`
}

// Sighting is the stored time at which an identity's worker was last seen.
type Sighting struct {
	Handle string `gorm:"column:handle;primaryKey"`
	SeenAt Time   `gorm:"column:seen_at"`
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

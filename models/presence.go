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
	Handle string `gorm:"primaryKey"`
	SeenAt Time
}

// Tally is the number of tasks in one state between two identities. Tallies
// change with the tasks, so counting never reads the tasks themselves.
type Tally struct {
	Worker    string `gorm:"primaryKey"`
	State     State  `gorm:"primaryKey"`
	Requester string `gorm:"primaryKey"`
	Skill     string `gorm:"primaryKey"`
	Hold      Hold   `gorm:"primaryKey"`
	Tasks     int
}

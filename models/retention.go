package models

import "time"

// Retention says for how long each kind of record is kept. Zero keeps it for ever.
type Retention struct {
	// Tasks counts from when a task finished. An unfinished one is never deleted.
	Events, Tasks, Audit time.Duration
}

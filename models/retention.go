package models

import "time"

// Retention says for how long each kind of record is kept. Zero keeps it for ever.
type Retention struct {
	Events time.Duration
}

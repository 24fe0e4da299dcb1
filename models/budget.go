package models

// Overrun is a budget that is used up.
type Overrun struct{}

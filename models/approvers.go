package models

// Approvers says who must approve what an identity's supervisors decide.
type Approvers struct {
	// Count is how many different people must approve: 1 or 2.
	Count int `json:"count" gorm:"column:approvers_count"`
	// NotTheSender keeps a person from approving what they sent themselves.
	NotTheSender bool `json:"notTheSender" gorm:"column:approvers_not_the_sender"`
}

func (a Approvers) check() error {
	if a.Count != 1 && a.Count != 2 {
		return Invalid("/approvers/count", "must be 1 or 2")
	}
	return nil
}

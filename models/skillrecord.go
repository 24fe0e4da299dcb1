package models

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

// SkillClaim is an agent's own request for skills, which no admin has decided yet.
type SkillClaim struct {
	ApprovalID string
	AskedAt    Time
	// Skills are those that the card lacks, or has in another form.
	Skills []Skill
}

// Unconfirmed returns those of the skills that the settings do not have in just that form.
func (s *Settings) Unconfirmed(skills []Skill) (claimed []Skill) {
	for _, skill := range skills {
		if confirmed := s.Skill(skill.ID); confirmed == nil || Digest(confirmed) != Digest(skill) {
			claimed = append(claimed, skill)
		}
	}
	return claimed
}

package store

import (
	"gorm.io/gorm"

	"parley/models"
)

func (r *Reader) activeRules(now models.Time) *gorm.DB {
	return r.db().Where("revoked_at = 0 AND expires_at > ?", now).Order("created_at DESC, id DESC")
}

// Rules returns, newest first, the standing rules that the supervisors of a scope answer for.
func (r *Reader) Rules(scope models.Scope, now models.Time) ([]*models.Rule, error) {
	query := r.activeRules(now)
	if !scope.All {
		query = query.Where(supervisedBy(r.db(), scope.Handles))
	}
	return all[models.Rule](query)
}

// RulesFor returns the standing rules for exactly that kind of write.
func (r *Reader) RulesFor(ask models.Ask, now models.Time) ([]*models.Rule, error) {
	return all[models.Rule](r.activeRules(now).
		Where("sender = ? AND target = ? AND hold = ? AND write_kind = ? AND skill = ?", ask.Sender, ask.Target, ask.Hold, ask.Write, ask.Skill))
}

// SaveRule adds or replaces a rule.
func (tx *Tx) SaveRule(rule *models.Rule) error { return tx.db().Save(rule).Error }

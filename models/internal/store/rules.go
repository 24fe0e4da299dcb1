package store

import (
	"gorm.io/gorm"

	"parley/models"
)

func (r *Reader) activeRules(now models.Time) *gorm.DB {
	return r.db().Where("revoked_at = 0 AND (expires_at = 0 OR expires_at > ?)", now)
}

// rulesIn keeps a query to the rules that the supervisors of a scope answer for.
func (r *Reader) rulesIn(query *gorm.DB, scope models.Scope) *gorm.DB {
	if scope.All {
		return query
	}
	return query.Where(supervisedBy(r.db(), scope.Handles).Or("hold = '' AND (sender IN ? OR target IN ?)", scope.Handles, scope.Handles))
}

// Rules returns, newest first, the rules in a scope: all of them, or those of one sender.
func (r *Reader) Rules(scope models.Scope, sender string, now models.Time) ([]*models.Rule, error) {
	query := r.rulesIn(r.activeRules(now), scope).Order("created_at DESC, id DESC")
	if sender != "" {
		query = query.Where("sender = ?", sender)
	}
	return all[models.Rule](query)
}

// AnyRule returns the rule with that id if it is in the scope, even if it has ended.
func (r *Reader) AnyRule(scope models.Scope, id string) (*models.Rule, error) {
	if !models.Storable(id) {
		return nil, nil
	}
	return first(all[models.Rule](r.rulesIn(r.db().Where("id = ?", id), scope)))
}

// RulesOf returns, oldest first, the rules of a sender for the gate. They are shared, their Uses may be old, and some may have expired since they were read.
func (r *Reader) RulesOf(sender string, now models.Time) ([]*models.Rule, error) {
	load := func() (*[]*models.Rule, error) {
		rules, err := all[models.Rule](r.activeRules(now).Where("sender = ?", sender).Order("created_at, id"))
		return &rules, err
	}
	var rules *[]*models.Rule
	var err error
	if models.MailAddressOf(sender) != "" { // anyone can write any address, which would fill the cache
		rules, err = load()
	} else {
		rules, err = cached(r.cache, cachedRules, sender, load)
	}
	if err != nil {
		return nil, err
	}
	return *rules, nil
}

// SaveRule adds or replaces a rule.
func (tx *Tx) SaveRule(rule *models.Rule) error {
	return tx.changeRegistry(cacheKey{cachedRules, rule.Sender}, tx.db().Save(rule).Error)
}

// CountRuleUse adds one to a rule's Uses.
func (tx *Tx) CountRuleUse(id string) {
	tx.execLater("UPDATE rules SET uses = uses + 1 WHERE id = ?", id)
}

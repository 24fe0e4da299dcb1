package store

import (
	"strings"

	"gorm.io/gorm"
)

// reindex lends FTS4 the old tokens, which it needs in order to delete them,
// through the table that it takes for its content and that is otherwise empty.
func (sqliteDialect) reindex(tx *Tx, documents []document) error {
	for _, d := range documents {
		if d.before == "" {
			continue
		}
		if err := tx.exec("INSERT INTO search_outgoing (task_seq, tokens) VALUES (?, ?)", d.taskSeq, d.before); err != nil {
			return err
		}
	}
	for _, d := range documents {
		if d.before != "" {
			if err := tx.exec("DELETE FROM search WHERE docid = ?", d.taskSeq); err != nil {
				return err
			}
		}
		if d.after != "" {
			if err := tx.exec("INSERT INTO search (docid, tokens) VALUES (?, ?)", d.taskSeq, d.after); err != nil {
				return err
			}
		}
	}
	return tx.exec("DELETE FROM search_outgoing")
}

// holding walks the index, which is kept newest first, and stops when the page
// is full. CROSS JOIN and the plus signs keep the planner to that order.
func (sqliteDialect) holding(query *gorm.DB, phrases []string, before int64) (_ *gorm.DB, seq string) {
	return query.Table("search").Joins("CROSS JOIN tasks ON tasks.seq = +search.docid").Select("tasks.*").
		Where("search MATCH ? AND search.docid < ?", `"`+strings.Join(phrases, `" "`)+`"`, before).
		Order("search.docid DESC"), "+search.docid"
}

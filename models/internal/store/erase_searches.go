package store

import (
	"net/url"

	"parley/models"
)

// eraseSearches removes the searches that find a task from the bulk changes, and deletes the drafts of
// those that have one. Whoever cancels the tasks that hold a secret has searched for it.
func (tx *Tx) eraseSearches(task *models.Task) error {
	filters, err := column[string](&tx.Reader, "SELECT DISTINCT task_filter FROM bulks")
	if err != nil {
		return err
	}
	for _, filter := range filters {
		erased, err := tx.withoutSearchFor(task, filter)
		if err == nil && erased != filter {
			err = tx.exec("UPDATE bulks SET task_filter = ? WHERE task_filter = ?", erased, filter)
		}
		if err != nil {
			return err
		}
	}
	drafts, err := all[models.Draft](tx.db().Where("action LIKE ?", `%"bulk":{%`))
	for _, draft := range drafts {
		if draft.Action.Bulk == nil {
			continue
		}
		erased, err := tx.withoutSearchFor(task, draft.Action.Bulk.Filter)
		if err == nil && erased != draft.Action.Bulk.Filter {
			err = tx.exec("DELETE FROM drafts WHERE id = ?", draft.ID)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// withoutSearchFor returns a bulk change's filter, with its search erased if that finds the task.
func (r *Reader) withoutSearchFor(task *models.Task, filter string) (string, error) {
	query, _ := url.ParseQuery(filter) // the hub wrote it
	if query.Get("q") == "" {
		return filter, nil
	}
	var found int64
	err := r.everyMatch(models.Scope{All: true}, models.TaskQuery{Search: query.Get("q")}).Where("seq = ?", task.Seq).Count(&found).Error
	if found == 0 {
		return filter, err
	}
	query.Set("q", models.ErasedText)
	return query.Encode(), nil
}

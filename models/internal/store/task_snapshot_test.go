package store

import (
	"context"
	"database/sql"
	"reflect"
	"testing"

	"gorm.io/gorm"

	"parley/models"
)

// fillAll gives every field of a record a value that is not its zero.
func fillAll(record reflect.Value) {
	for field, value := range record.Fields() {
		switch {
		case value.Kind() == reflect.Struct:
			fillAll(value)
		case value.Kind() == reflect.String:
			value.SetString(field.Name)
		case value.Kind() == reflect.Bool:
			value.SetBool(true)
		default:
			value.SetInt(int64(1000 + field.Offset))
		}
	}
}

func TestTheShownColumnsGiveTheViewOfTheWholeTask(t *testing.T) {
	shown := func(task *models.Task) []any {
		view := task.View()
		notices := []any{view.HeldNotice(), view.ReleasedNotice()}
		view.Record = nil
		return append(notices, view, task.Usage)
	}
	s, write := openEmpty(t)
	for id, change := range map[string]func(*models.Task){
		"held":     func(task *models.Task) { task.Hold = models.HeldBySender },
		"updating": func(task *models.Task) { task.Hold, task.HeldWrite = "", models.WriteUpdate },
		"released": func(task *models.Task) { task.Hold, task.Delay = "", models.DelayReleased },
	} {
		task := &models.Task{}
		fillAll(reflect.ValueOf(task).Elem())
		task.ID, task.State = id, models.Working
		change(task)
		write(func(tx *Tx) error { tx.AddTask(task); return nil })

		whole, err := s.Read(t.Context()).AnyTask(id)
		ok(t, err)
		if *whole != *task {
			t.Errorf("stored %+v, read %+v", task, whole)
		}
		part, _, err := s.Read(t.Context()).TaskToShow(models.Scope{All: true}, id, 0)
		ok(t, err)
		if !reflect.DeepEqual(shown(part), shown(task)) {
			t.Errorf("%s: the view needs a column that shownColumns lacks; it has only %+v", id, part)
		}
	}
}

// queryCounter counts the queries that pass through it.
type queryCounter struct {
	gorm.ConnPool
	queries int
}

func (c *queryCounter) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	c.queries++
	return c.ConnPool.QueryContext(ctx, query, args...)
}

func TestATasksContentTakesOneQueryAtMost(t *testing.T) {
	s, _ := openEmpty(t)
	for name, c := range map[string]struct {
		task    *models.Task
		content models.Content
		queries int
	}{
		"everything":                   {answered, models.WholeTask(nil), 1},
		"the status beside no history": {answered, models.WholeTask(new(0)), 1},
		"nothing":                      {answered, models.Content{}, 0},
		"what the task lacks":          {&models.Task{Seq: 1, Revision: 2}, models.WholeTask(new(0)), 0},
	} {
		pool := &queryCounter{ConnPool: s.readers}
		_, err := (&Reader{store: s, ctx: t.Context(), pool: pool}).SnapshotOf(c.task, c.content)
		if err != nil || pool.queries != c.queries {
			t.Errorf("%s: %d queries (%v), want %d", name, pool.queries, err, c.queries)
		}
	}
}

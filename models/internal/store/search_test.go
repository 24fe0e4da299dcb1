package store

import (
	"errors"
	"testing"

	"parley/models"
)

func openEmpty(t *testing.T) (*Store, func(func(*Tx) error)) {
	s, err := Open(t.Context(), Options{Dir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s, func(fn func(*Tx) error) {
		t.Helper()
		if err := s.Write(t.Context(), fn); err != nil {
			t.Fatal(err)
		}
	}
}

func TestUnindexLeavesNothingForTheNextTaskWithThatNumber(t *testing.T) {
	s, write := openEmpty(t)
	add := func(word string) {
		write(func(tx *Tx) error {
			task := &models.Task{ID: "tsk_" + word, State: models.Submitted}
			return errors.Join(tx.AddTask(task), tx.AddMessage(&models.MessageRecord{TaskSeq: task.Seq, Body: `{"parts":[{"text":"` + word + `"}]}`}))
		})
		if _, err := s.IndexBatch(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	add("kept")
	add("deleted")
	write(func(tx *Tx) error {
		return errors.Join(tx.Unindex(2), tx.exec("DELETE FROM messages WHERE task_seq = 2"), tx.exec("DELETE FROM tasks WHERE seq = 2"))
	})
	add("next")
	for word, want := range map[string]int{"kept": 1, "deleted": 0, "next": 1} {
		page, err := s.Read(t.Context()).Search(models.Scope{All: true}, models.TaskQuery{Search: word}, models.Position{}, 10)
		if err != nil || len(page.Items) != want {
			t.Errorf("%s finds %d tasks (%v), want %d", word, len(page.Items), err, want)
		}
	}
}

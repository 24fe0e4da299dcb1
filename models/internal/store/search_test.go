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
			tx.AddTask(task)
			return tx.AddMessage(&models.MessageRecord{TaskSeq: task.Seq, Body: `{"parts":[{"text":"` + word + `"}]}`})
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

func TestTheIndexOfAnOlderSchemaIsBuiltAgainWithSkills(t *testing.T) {
	s, write := openEmpty(t)
	migration, err := migrations.ReadFile("migrations/sqlite/0005_search_skills_decided_order.sql")
	if err != nil {
		t.Fatal(err)
	}
	write(func(tx *Tx) error {
		task := &models.Task{ID: "tsk_1", State: models.Submitted, Skill: "refund"}
		tx.AddTask(task)
		return errors.Join(
			tx.AddMessage(&models.MessageRecord{TaskSeq: task.Seq, Body: `{"parts":[{"text":"order"}]}`}),
			tx.exec("INSERT INTO search (docid, tokens) VALUES (1, 'order stale')"),
			tx.exec("UPDATE search_cursor SET message_seq = 1"), tx.exec("DROP INDEX approvals_by_decision"),
		)
	})
	write(func(tx *Tx) error { return tx.exec(string(migration)) })
	if _, err := s.IndexBatch(t.Context()); err != nil {
		t.Fatal(err)
	}
	wantFound := func(words string, want int) {
		t.Helper()
		page, err := s.Read(t.Context()).Search(models.Scope{All: true}, models.TaskQuery{Search: words}, models.Position{}, 10)
		if err != nil || len(page.Items) != want {
			t.Errorf("%s finds %d tasks (%v), want %d", words, len(page.Items), err, want)
		}
	}
	wantFound("refund order", 1)
	wantFound("stale", 0)
	write(func(tx *Tx) error { return tx.Unindex(1) })
	wantFound("refund", 0)
}

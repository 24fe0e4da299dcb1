package store

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"weak"

	"parley/models"
)

func TestAWriteSeesTheSameTasksAsAQuery(t *testing.T) {
	s, write := openEmpty(t)
	var ids []string
	write(func(tx *Tx) error {
		for _, requester := range []string{"alice", "bob", "carol"} {
			for _, worker := range []string{"alice", "bob", "carol"} {
				for _, hold := range []models.Hold{"", models.HeldBySender, models.HeldByRecipient, models.HeldForAdmin} {
					for _, parent := range []string{"", "tsk_p", "tsk_q"} {
						ids = append(ids, fmt.Sprint(requester, ">", worker, " ", hold, " ", parent))
						tx.AddTask(&models.Task{ID: ids[len(ids)-1], Requester: requester, Worker: worker, Hold: hold, ParentID: parent})
					}
				}
			}
		}
		return nil
	})
	visibleIDs := func(r *Reader, scope models.Scope) []string {
		return slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
			task, err := r.Task(scope, id)
			if err != nil {
				t.Error(err)
			}
			return task == nil
		})
	}
	for _, all := range []bool{false, true} {
		for _, handles := range [][]string{nil, {"alice"}, {"bob", "alice"}} {
			for _, supervises := range []bool{false, true} {
				for _, parent := range []string{"", "tsk_p"} {
					scope := models.Scope{All: all, Handles: handles, Supervises: supervises, ParentID: parent}
					queried := visibleIDs(s.Read(t.Context()), scope)
					write(func(tx *Tx) error {
						if seen := visibleIDs(&tx.Reader, scope); !slices.Equal(seen, queried) {
							return fmt.Errorf("in %+v a write sees %q and a query %q", scope, seen, queried)
						}
						return nil
					})
				}
			}
		}
	}
}

func TestANewTaskKeepsWhicheverColumnItFills(t *testing.T) {
	s, write := openEmpty(t)
	var full models.Task
	fillAll(reflect.ValueOf(&full).Elem())
	var tasks []*models.Task
	write(func(tx *Tx) error {
		for _, name := range taskColumns.names() {
			task := &models.Task{}
			taskColumns.only(name).update(task, &full)
			task.ID = "only " + name
			tx.AddTask(task)
			tasks = append(tasks, task)
		}
		return nil
	})
	for _, task := range tasks {
		stored, err := s.Read(t.Context()).AnyTask(task.ID)
		ok(t, err)
		if *stored != *task {
			t.Errorf("stored %+v, read %+v", task, stored)
		}
	}
}

func TestAFailedAttemptLeavesNothingSentPendingOrKnown(t *testing.T) {
	direct := func(tx *Tx) error { return tx.exec("UPDATE tasks SET pushed = ?", true) }
	for name, end := range map[string]func(*Tx) error{
		"a refusal":      func(*Tx) error { return errors.New("no") },
		"after a query":  func(tx *Tx) error { return errors.Join(failure(tx.LapsedTasks(1, 1)), errors.New("no")) },
		"after a change": func(tx *Tx) error { return errors.Join(direct(tx), errors.New("no")) },
		"after an inner attempt": func(tx *Tx) error {
			return errors.Join(tx.Attempt(func() error { return direct(tx) }), errors.New("no"))
		},
		"a panic in an inner one":  func(tx *Tx) error { return tx.Attempt(func() error { panic(fmt.Sprint(direct(tx))) }) },
		"a receipt that is stored": func(tx *Tx) error { return tx.AddReceipt(&models.Receipt{Hash: "undone"}) },
	} {
		s, write := openEmpty(t)
		check := func(r *Reader) error {
			kept, err := r.AnyTask("kept")
			undone, _ := r.AnyTask("undone")
			receipt, _ := r.Receipt("undone")
			if err != nil || kept == nil || kept.Revision != 1 || kept.Pushed || undone != nil || receipt != nil {
				return errors.Join(err, fmt.Errorf("%s left %+v, %+v, %+v", name, kept, undone, receipt))
			}
			return nil
		}
		write(func(tx *Tx) error {
			kept := models.Task{ID: "kept", Revision: 1}
			tx.AddTask(&kept)
			_ = tx.Attempt(func() error {
				tx.AddTask(&models.Task{ID: "undone"})
				changed := kept
				changed.Revision++
				return errors.Join(tx.SaveTask(&changed, &kept), tx.AddReceipt(&models.Receipt{Hash: "undone"}), end(tx))
			})
			return check(&tx.Reader)
		})
		ok(t, check(s.Read(t.Context())))
	}
}

func TestTheDatabaseRefusesAChangeToARevisionThatItDoesNotHave(t *testing.T) {
	s, write := openEmpty(t)
	stored := models.Task{ID: "tsk_1", Revision: 5}
	write(func(tx *Tx) error { tx.AddTask(&stored); return nil })
	stale, next := stored, stored
	stale.Revision, next.Revision = 4, 5
	for name, save := range map[string]func(*Tx) error{
		"a stale task": func(tx *Tx) error { return tx.SaveTask(&next, &stale) },
		"stale knowledge": func(tx *Tx) error {
			tx.remember(NeedTask(stale.ID), &stale)
			return tx.SaveTask(&next, &stale)
		},
	} {
		if err := s.Write(t.Context(), save); err == nil {
			t.Errorf("%s was saved", name)
		}
	}
}

func TestAGroupKeepsNoLargeActivityInMemory(t *testing.T) {
	_, write := openEmpty(t)
	task, details := &models.Task{ID: "tsk_1"}, strings.Repeat("x", maxKnownActivity+1)
	check := func(tx *Tx) error {
		entry, err := tx.ActivityByID(task.ID, "large")
		known, _ := tx.known.get(NeedActivity(task.ID, "large"))
		if err == nil && (entry.Details != details || known.(*models.ActivityRecord).Details != "") {
			return errors.New("the details were not read, or were kept")
		}
		return err
	}
	write(func(tx *Tx) error {
		tx.AddTask(task)
		entry := &models.ActivityRecord{TaskSeq: task.Seq, Activity: models.Activity{ID: "large"}, Size: len(details), Details: details}
		return errors.Join(tx.SaveActivity(task.ID, entry), check(tx))
	})
	write(check)
}

func TestAGroupKeepsNoEarlierVersionOfARow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var versions []weak.Pointer[models.ActivityRecord]
		save := func(tx *Tx) error {
			err := tx.SaveActivity("tsk_1", &models.ActivityRecord{})
			record, _ := tx.known.get(NeedActivity("tsk_1", ""))
			versions = append(versions, weak.Make(record.(*models.ActivityRecord)))
			return err
		}
		check := func(*Tx) error {
			if runtime.GC(); versions[0].Value() != nil || versions[1].Value() == nil {
				return errors.New("the group must keep the latest version alone")
			}
			return nil
		}
		ok(t, errors.Join(together(t, open(t, Options{Dir: t.TempDir()}), save, save, check)...))
	})
}

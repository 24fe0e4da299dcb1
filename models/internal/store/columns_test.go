package store

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"gorm.io/gorm/schema"

	"parley/models"
)

func TestEveryRecordNamesItsTableAndColumnsItself(t *testing.T) {
	s, _ := openEmpty(t)
	for _, record := range []schema.Tabler{
		models.Account{}, models.Approval{}, auditRow{}, models.CardKey{}, models.ChunkRecord{}, models.Delivery{}, models.Draft{}, models.Event{},
		models.Identity{}, models.Key{}, models.Lane{}, models.MessageRecord{}, models.NoticeSettings{}, models.Outcome{}, models.PushConfig{}, models.Receipt{},
		models.Rule{}, models.Session{}, models.Sighting{}, models.Step{}, models.Tally{}, models.Task{}, models.Token{}, models.Webhook{},
		models.Challenge{}, models.Passkey{},
	} {
		parsed, err := schema.Parse(record, &sync.Map{}, schema.NamingStrategy{})
		ok(t, err)
		stored, err := column[string](s.Read(t.Context()), "SELECT name FROM pragma_table_info(?)", record.TableName())
		ok(t, err)
		for _, field := range parsed.FieldsByDBName {
			if !slices.Contains(stored, field.TagSettings["COLUMN"]) {
				t.Errorf("%T.%s needs a column tag that names one of %v", record, field.Name, stored)
			}
		}
	}
}

func TestAFailureNamesItsQueryAndNoValue(t *testing.T) {
	s, write := openEmpty(t)
	write(func(tx *Tx) error { return tx.exec("DROP TABLE tasks") })
	write(func(tx *Tx) error { return tx.exec("DROP TABLE keys") })
	r := s.Read(t.Context())
	updating := s.Write(t.Context(), func(tx *Tx) error { return tx.SaveKeyUse("secret", 1) })
	for want, err := range map[string]error{
		"SELECT … FROM tasks WHERE lease_id": failure(r.TaskByLease("bob", "secret")),
		"SELECT * FROM `keys` WHERE id = ?":  failure(r.Key("secret")),
		"INSERT INTO tasks (":                s.Write(t.Context(), func(tx *Tx) error { tx.AddTask(&models.Task{ID: "secret"}); return nil }),
		"UPDATE `keys` SET":                  updating,
	} {
		if err == nil || !strings.HasPrefix(err.Error(), want) || !strings.Contains(err.Error(), "no such table") || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAReadStopsWhenItsCallerHasGone(t *testing.T) {
	s, _ := openEmpty(t)
	gone := errors.New("the caller has gone")
	ctx, leave := context.WithCancelCause(t.Context())
	r := s.Read(ctx)
	// The query gives one row and then runs for ever.
	const endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n WHERE i = 1"
	_, running := rowsUntil(r, func(i *int) []any { return []any{i} }, func(*int) bool { go leave(gone); return false }, endless)
	for name, err := range map[string]error{"running": running, "plain": failure(r.TaskBySeq(1)), "GORM": failure(r.Accounts())} {
		if !errors.Is(err, gone) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

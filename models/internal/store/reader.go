package store

import (
	"context"
	"strings"

	"gorm.io/gorm"

	"parley/models"
)

// Reader holds the queries. One that looks for a single record returns nil,
// and no error, when there is none.
//
// Most queries go through GORM. Those on the path of every task are plain SQL,
// which the drivers keep prepared.
type Reader struct {
	store *Store
	pool  gorm.ConnPool
	orm   *gorm.DB
	memo  *memo
}

func (r *Reader) exec(query string, args ...any) error {
	_, err := r.change(query, args...)
	return err
}

// change returns the number of rows that the statement changed.
func (r *Reader) change(query string, args ...any) (int64, error) {
	result, err := r.pool.ExecContext(context.Background(), r.store.dialect.bind(query), args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// number returns the single integer that a query gives.
func (r *Reader) number(query string, args ...any) (n int64, err error) {
	err = r.pool.QueryRowContext(context.Background(), r.store.dialect.bind(query), args...).Scan(&n)
	return n, err
}

// rows scans each row into the fields of a new T.
func rows[T any](r *Reader, fields func(*T) []any, query string, args ...any) ([]*T, error) {
	return rowsUntil(r, fields, nil, query, args...)
}

// rowsUntil is rows, ending after the row for which enough, if given, is true.
func rowsUntil[T any](r *Reader, fields func(*T) []any, enough func(*T) bool, query string, args ...any) ([]*T, error) {
	if !storable(args) {
		return nil, nil
	}
	result, err := r.pool.QueryContext(context.Background(), r.store.dialect.bind(query), args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = result.Close() }() // Err reports what matters
	var records []*T
	for result.Next() {
		record := new(T)
		if err := result.Scan(fields(record)...); err != nil {
			return nil, err
		}
		records = append(records, record)
		if enough != nil && enough(record) {
			break
		}
	}
	return records, result.Err()
}

func first[T any](records []*T, err error) (*T, error) {
	if len(records) == 0 {
		return nil, err
	}
	return records[0], err
}

// find returns the record that matches a condition.
func find[T any](r *Reader, condition string, args ...any) (*T, error) {
	if !storable(args) {
		return nil, nil
	}
	var records []*T
	err := r.orm.Where(condition, args...).Limit(1).Find(&records).Error
	return first(records, err)
}

// all runs a GORM query.
func all[T any](query *gorm.DB) ([]*T, error) {
	var records []*T
	err := query.Find(&records).Error
	return records, err
}

// storable reports whether the arguments could match anything. Ids come
// straight from addresses, and some databases refuse text that they cannot store.
func storable(args []any) bool {
	for _, arg := range args {
		if text, ok := arg.(string); ok && !models.Storable(text) {
			return false
		}
	}
	return true
}

// insertInto returns the statement that adds a row.
func insertInto(table, columns string) string {
	return "INSERT INTO " + table + " (" + columns + ") VALUES " + placeholders(strings.Count(columns, ",")+1)
}

// placeholders returns a list in brackets for at least one value.
func placeholders(n int) string { return "(?" + strings.Repeat(", ?", n-1) + ")" }

// paged cuts a list that was read with one item to spare.
func paged[T any](items []T, size int, position func(T) models.Position) models.Page[T] {
	if len(items) <= size {
		return models.Page[T]{Items: items}
	}
	return models.Page[T]{Items: items[:size], NextPageToken: position(items[size-1]).Token()}
}

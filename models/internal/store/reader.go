package store

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"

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
	// ctx stops the queries. In a write it never ends, since the transaction is shared.
	ctx   context.Context
	pool  gorm.ConnPool
	orm   *gorm.DB
	cache *registryCache
	// tx is the transaction that the queries are part of, if any.
	tx *Tx
}

func (r *Reader) db() *gorm.DB { return r.orm.WithContext(r.ctx) }

// longColumnList is left out when an error quotes its query.
var longColumnList = regexp.MustCompile(`^SELECT [\w\x60"., ]{40,} FROM`)

// queryFailed adds the query to its error, without the arguments. A query that stopped
// because its caller has gone returns that reason instead.
func queryFailed(ctx context.Context, query string, err error) error {
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	query = longColumnList.ReplaceAllString(strings.Join(strings.Fields(query), " "), "SELECT … FROM")
	return fmt.Errorf("%s: %w", models.Shorten(query, 160), err)
}

func (r *Reader) exec(query string, args ...any) error {
	_, err := r.change(query, args...)
	return err
}

// change returns the number of rows that the statement changed.
func (r *Reader) change(query string, args ...any) (int64, error) {
	result, err := r.pool.ExecContext(r.ctx, r.store.dialect.bind(query), args...)
	if err != nil {
		return 0, queryFailed(r.ctx, query, err)
	}
	return result.RowsAffected()
}

// number returns the single integer that a query gives.
func (r *Reader) number(query string, args ...any) (n int64, err error) {
	err = r.pool.QueryRowContext(r.ctx, r.store.dialect.bind(query), args...).Scan(&n)
	return n, queryFailed(r.ctx, query, err)
}

// rows scans each row into the fields of a new T.
func rows[T any](r *Reader, fields func(*T) []any, query string, args ...any) ([]*T, error) {
	return rowsUntil(r, fields, nil, query, args...)
}

// rowsUntil is rows, ending after the row for which enough, if given, is true.
func rowsUntil[T any](r *Reader, fields func(*T) []any, enough func(*T) bool, query string, args ...any) ([]*T, error) {
	return scan(r.ctx, r, newRecord(fields), enough, query, args)
}

// where runs a query that an index serves. If the caller has gone it stops before the next row, but the
// driver does not watch the context, which would cost a goroutine for each query.
func where[T any](r *Reader, query string, args []any, newRow func() (*T, []any)) ([]*T, error) {
	return scan(context.Background(), r, newRow, nil, query, args)
}

func newRecord[T any](fields func(*T) []any) func() (*T, []any) {
	return func() (*T, []any) {
		record := new(T)
		return record, fields(record)
	}
}

// scan runs a query that the driver interrupts when watched ends.
func scan[T any](watched context.Context, r *Reader, newRow func() (*T, []any), enough func(*T) bool, query string, args []any) (records []*T, err error) {
	if !storable(args) || r.ctx.Err() != nil {
		return nil, context.Cause(r.ctx)
	}
	defer func() { err = queryFailed(r.ctx, query, err) }()
	result, err := r.pool.QueryContext(watched, r.store.dialect.bind(query), args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = result.Close() }() // Err reports what matters
	for result.Next() {
		if err := r.ctx.Err(); err != nil {
			return nil, err
		}
		record, fields := newRow()
		if err := result.Scan(fields...); err != nil {
			return nil, err
		}
		records = append(records, record)
		if enough != nil && enough(record) {
			break
		}
	}
	return records, result.Err()
}

// column returns the one column of a query's rows.
func column[T any](r *Reader, query string, args ...any) (values []T, err error) {
	found, err := rows(r, func(value *T) []any { return []any{value} }, query, args...)
	for _, value := range found {
		values = append(values, *value)
	}
	return values, err
}

// first returns the first record of a query, or nil when it found none.
func first[T any](records []*T, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	if len(records) == 0 {
		return nil, nil
	}
	return records[0], nil
}

// find returns the record that matches a condition.
func find[T any](r *Reader, condition string, args ...any) (*T, error) {
	if !storable(args) {
		return nil, nil
	}
	return first(all[T](r.db().Where(condition, args...).Limit(1)))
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

// oncePerQuery remembers how a dialect rewrites each query. A query's text holds no values, so there are few.
func oncePerQuery(rewrite func(query string) string) func(string) string {
	var rewritten sync.Map
	return func(query string) string {
		text, known := rewritten.Load(query)
		if !known {
			text, _ = rewritten.LoadOrStore(query, rewrite(query))
		}
		return text.(string)
	}
}

// insertInto returns the statement that adds a row.
func insertInto(table string, columns []string) string {
	return "INSERT INTO " + table + " (" + strings.Join(columns, ", ") + ") VALUES " + placeholders(len(columns))
}

// placeholders returns a list in brackets for at least one value.
func placeholders(n int) string { return "(?" + strings.Repeat(", ?", n-1) + ")" }

// newestByID returns a page of a query's records, by created_at and id, newest first.
func newestByID[T any](query *gorm.DB, paging models.Paging, position func(*T) models.Position) (page models.Page[*T], err error) {
	after, size, err := paging.Bounds()
	if err != nil {
		return page, err
	}
	if after.At != 0 {
		query = query.Where("(created_at, id) < (?, ?)", after.At, after.Name)
	}
	records, err := all[T](query.Order("created_at DESC, id DESC").Limit(size + 1))
	return paged(records, size, position), err
}

// paged cuts a list that was read with one item to spare.
func paged[T any](items []T, size int, position func(T) models.Position) models.Page[T] {
	if len(items) <= size {
		return models.Page[T]{Items: items}
	}
	return models.Page[T]{Items: items[:size], NextPageToken: position(items[size-1]).Token()}
}

package store

import (
	"context"
	"database/sql"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"gorm.io/gorm/schema"
)

// columns are some of a record's columns, for plain SQL. They come from the gorm
// tags of T, so the struct is the only list of them.
type columns[T any] struct {
	table  string
	fields []*schema.Field
	// targets has one for each field.
	targets []target
	// selectWhere and insert are the statements for those columns. The first needs a condition.
	selectWhere, insert string
}

// columnsOf returns all of T's columns.
func columnsOf[T any]() columns[T] {
	parsed, err := schema.Parse(new(T), &sync.Map{}, schema.NamingStrategy{})
	if err != nil {
		panic(err) // a mistake in a tag
	}
	return columns[T]{table: parsed.Table, fields: parsed.Fields}.filter(func(f *schema.Field) bool { return f.DBName != "" })
}

func (c columns[T]) filter(keep func(*schema.Field) bool) columns[T] {
	c.fields = slices.DeleteFunc(slices.Clone(c.fields), func(f *schema.Field) bool { return !keep(f) })
	c.selectWhere = "SELECT " + strings.Join(c.names(), ", ") + " FROM " + c.table + " WHERE "
	c.insert = insertInto(c.table, c.names())
	c.targets = nil
	for _, f := range c.fields {
		c.targets = append(c.targets, targetOf[T](f))
	}
	return c
}

func (c columns[T]) only(names ...string) columns[T] {
	return c.filter(func(f *schema.Field) bool { return slices.Contains(names, f.DBName) })
}

// withoutSeq leaves out the row's number, which the database gives.
func (c columns[T]) withoutSeq() columns[T] {
	return c.filter(func(f *schema.Field) bool { return f.DBName != "seq" })
}

func (c columns[T]) names() (names []string) {
	for _, f := range c.fields {
		names = append(names, f.DBName)
	}
	return names
}

// values returns a record's fields, for a statement.
func (c columns[T]) values(record *T) []any {
	values, whole := make([]any, len(c.fields)), reflect.ValueOf(record).Elem()
	for n, f := range c.fields {
		values[n] = plainValue(whole.FieldByIndex(f.StructField.Index))
	}
	return values
}

// plainValue returns a field as a type that both drivers take without converting.
func plainValue(field reflect.Value) any {
	switch {
	case field.Kind() == reflect.String:
		return field.String()
	case field.CanInt():
		return field.Int()
	}
	return field.Interface()
}

// emptyLiteral returns the SQL for a field's zero value, or "" if its type has none.
func emptyLiteral(f *schema.Field) string {
	switch plainValue(reflect.Zero(f.FieldType)).(type) {
	case string:
		return "''"
	case int64:
		return "0"
	case bool:
		return "FALSE"
	}
	return ""
}

// areEmpty reports whether a record has the zero value in all of the columns.
func (c columns[T]) areEmpty(record *T) bool {
	whole := reflect.ValueOf(record).Elem()
	return !slices.ContainsFunc(c.fields, func(f *schema.Field) bool { return !whole.FieldByIndex(f.StructField.Index).IsZero() })
}

// update sets those fields of a stored record that differ from another. It returns an assignment
// for each, followed by a comma, and their values.
func (c columns[T]) update(stored, from *T) (assignments string, values []any) {
	target, source := reflect.ValueOf(stored).Elem(), reflect.ValueOf(from).Elem()
	for _, f := range c.fields {
		if old, field := target.FieldByIndex(f.StructField.Index), source.FieldByIndex(f.StructField.Index); !old.Equal(field) {
			old.Set(field)
			assignments, values = assignments+f.DBName+" = ?, ", append(values, plainValue(field))
		}
	}
	return assignments, values
}

// where returns the records that match a condition, which an index must serve. It may end in an order and a limit.
func (c columns[T]) where(r *Reader, condition string, args ...any) ([]*T, error) {
	return where(r, c.selectWhere+condition, args, newRecord(c.pointers))
}

// jsonColumn keeps the fields tagged serializer:json. It takes the place of
// GORM's own, which rewrites the text of a caller's data and turns a patch's
// empty list into no change.
type jsonColumn struct{}

func init() { schema.RegisterSerializer("json", jsonColumn{}) }

// Value encodes a field.
func (jsonColumn) Value(_ context.Context, _ *schema.Field, _ reflect.Value, value any) (any, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// Scan decodes a column into its field.
func (jsonColumn) Scan(ctx context.Context, field *schema.Field, record reflect.Value, stored any) error {
	var text sql.Null[[]byte]
	if err := text.Scan(stored); err != nil {
		return err
	}
	value := reflect.New(field.FieldType)
	if err := json.Unmarshal(text.V, value.Interface()); err != nil {
		return err
	}
	field.ReflectValueOf(ctx, record).Set(value.Elem())
	return nil
}

package store

import (
	"fmt"
	"reflect"
	"unsafe"

	"gorm.io/gorm/schema"
)

// target gives what one column is scanned to, from the address of its record.
type target func(record unsafe.Pointer) any

// targetOf works out once where a field lies in T. A task has sixty columns, and
// to reflect on each for every row would cost as much as the query.
func targetOf[T any](f *schema.Field) target {
	field, offset := reflect.TypeFor[T](), uintptr(0)
	for _, index := range f.StructField.Index {
		field, offset = field.Field(index).Type, offset+field.Field(index).Offset
	}
	switch field.Kind() {
	case reflect.String:
		return targetAt[string](offset)
	case reflect.Bool:
		return targetAt[bool](offset)
	case reflect.Int:
		return targetAt[integer[int]](offset)
	case reflect.Int64:
		return targetAt[integer[int64]](offset)
	default:
		return func(record unsafe.Pointer) any { return reflect.NewAt(field, unsafe.Add(record, offset)).Interface() }
	}
}

func targetAt[Field any](offset uintptr) target {
	return func(record unsafe.Pointer) any { return (*Field)(unsafe.Add(record, offset)) }
}

// integer takes a number as the driver gives it. For any type but int64, database/sql would print it and parse the text.
type integer[N int | int64] struct{ value N }

// Scan stores a column's number.
func (i *integer[N]) Scan(stored any) error {
	number, ok := stored.(int64)
	if !ok {
		return fmt.Errorf("%T is not an integer", stored)
	}
	i.value = N(number)
	return nil
}

// pointers returns where a row is scanned to.
func (c columns[T]) pointers(record *T) []any { return c.pointersAnd(record) }

// pointersAnd is pointers for a row that goes on with more columns.
func (c columns[T]) pointersAnd(record *T, more ...any) []any {
	pointers := make([]any, len(c.targets), len(c.targets)+len(more))
	for n, target := range c.targets {
		pointers[n] = target(unsafe.Pointer(record))
	}
	return append(pointers, more...)
}

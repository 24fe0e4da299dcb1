package store

import (
	"context"
	"database/sql"
	"reflect"

	"github.com/go-json-experiment/json"
	"gorm.io/gorm/schema"
)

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

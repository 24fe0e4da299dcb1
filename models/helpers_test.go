package models_test

import (
	"reflect"
	"strings"
	"testing"

	"parley/models"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// refused checks that err has the code and mentions a text.
func refused(t *testing.T, err error, code models.Code, mentions string) {
	t.Helper()
	if models.CodeOf(err) != code || !strings.Contains(err.Error(), mentions) {
		t.Errorf("got %v, want %s about %q", err, code, mentions)
	}
}

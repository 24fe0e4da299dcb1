package models_test

import (
	"testing"
	"time"

	"parley/models"
)

func TestATimeIsWrittenWithMilliseconds(t *testing.T) {
	for _, micros := range []int64{0, 999, 7_000, 1_893_456_000_120_000, 1_893_456_000_999_999, -1} {
		want := time.UnixMicro(micros).UTC().Format("2006-01-02T15:04:05.000Z")
		if text, _ := models.Time(micros).MarshalText(); string(text) != want {
			t.Errorf("got %s, want %s", text, want)
		}
	}
}

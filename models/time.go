package models

import (
	"fmt"
	"strings"
	"time"
)

// Time is an instant in microseconds since the Unix epoch; zero means never.
// It is stored as a number, so it sorts and compares alike in every database,
// and travels as RFC 3339 in UTC.
type Time int64

// TimeOf converts t, keeping the zero time as zero.
func TimeOf(t time.Time) Time {
	if t.IsZero() {
		return 0
	}
	return Time(t.UnixMicro())
}

// Std returns t in UTC, or the zero time.
func (t Time) Std() time.Time {
	if t == 0 {
		return time.Time{}
	}
	return time.UnixMicro(int64(t)).UTC()
}

// Add returns the instant d after t.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Microseconds()) }

// Sub returns how long after u the instant t is.
func (t Time) Sub(u Time) time.Duration { return time.Duration(t-u) * time.Microsecond }

func (t Time) String() string { return string(t.text()) }

// MarshalText writes RFC 3339 with milliseconds.
func (t Time) MarshalText() ([]byte, error) { return t.text(), nil }

// text adds the milliseconds itself, because package time is several times slower with any layout but RFC3339.
func (t Time) text() []byte {
	at := time.UnixMicro(int64(t)).UTC()
	text, ms := at.AppendFormat(make([]byte, 0, len("2006-01-02T15:04:05.000Z")), time.RFC3339), at.Nanosecond()/1e6
	return append(text[:len(text)-len("Z")], '.', '0'+byte(ms/100), '0'+byte(ms/10%10), '0'+byte(ms%10), 'Z')
}

// parseZoned reads RFC 3339, also with a space for the T, as Python and SQL write it, and with
// an offset as date +%z and PostgreSQL do. A time without a zone could be any of several.
func parseZoned(text string) (parsed time.Time, err error) {
	text = strings.Replace(strings.ToUpper(strings.TrimSpace(text)), " ", "T", 1)
	for _, zone := range []string{"Z07:00", "Z0700", "Z07"} {
		if parsed, err = time.Parse("2006-01-02T15:04:05"+zone, text); err == nil {
			break
		}
	}
	return parsed, err
}

// UnmarshalText reads RFC 3339 with any offset and precision.
func (t *Time) UnmarshalText(text []byte) error {
	parsed, err := parseZoned(string(text))
	if err != nil {
		return fmt.Errorf("%s is not a time such as 2030-01-31T09:30:00Z", Quote(string(text)))
	}
	if *t = TimeOf(parsed); *t == 0 && !parsed.IsZero() {
		*t = 1 // the epoch is long ago, not never
	}
	return nil
}

// Truncate returns the start of the span of length d, counted from the epoch, that t is in.
func (t Time) Truncate(d time.Duration) Time { return t - t%Time(d.Microseconds()) }

package models

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for a machine that has no zone files

	"github.com/robfig/cron/v3"
)

// Cron is a cron expression in a time zone.
type Cron struct {
	Minutes, Hours, Days, Months CronField
	// Weekdays count from 0 for Sunday.
	Weekdays CronField
	Zone     *time.Location
	// keepsPace says that the expression gives a rhythm and not times of day: it has every hour, or its minutes start with *.
	keepsPace bool
}

// CronField is the set of values of one field, a bit for each.
type CronField uint64

const (
	// cronStar is the bit that the parser sets for a field that is a plain *.
	cronStar  CronField = 1 << 63
	everyHour CronField = 1<<24 - 1
	// cronHorizon is more than the longest gap of an expression: 29 February 2096 to 2104.
	cronHorizon = 9 * 366 * 24 * time.Hour
	// maxCronLength leaves room to list every value of every field.
	maxCronLength = 512
)

// Has reports whether the field has the value.
func (f CronField) Has(value int) bool { return f&(1<<value) != 0 }

// IsStar reports whether the field was written as *.
func (f CronField) IsStar() bool { return f&cronStar != 0 }

// Values returns the field's values in order.
func (f CronField) Values() (values []int) {
	for value := range 60 {
		if f.Has(value) {
			values = append(values, value)
		}
	}
	return values
}

// cronFields are the five fields, in order.
var cronFields = []struct {
	name, values string
	size         int
}{
	{"minute", "0-59", 60}, {"hour", "0-23", 24}, {"day of the month", "1-31", 31}, {"month", "1-12 or JAN-DEC", 12}, {"day of the week", "0-7 or SUN-SAT", 7},
}

// ParseCron reads five cron fields and the name of a zone. Faults are reported at "/cron" and "/timeZone".
func ParseCron(expression, zone string) (c Cron, err error) {
	if err := CheckText("/cron", expression, maxCronLength); err != nil {
		return c, err
	}
	fields := strings.Fields(strings.ToUpper(expression))
	if strings.Contains(expression, "=") {
		return c, Invalid("/cron", "must not name a zone; give that as the time zone")
	}
	if len(fields) != len(cronFields) {
		return c, Invalid("/cron", `must have five fields, such as "0 9 * * MON-FRI": minute, hour, day of the month, month and day of the week; %s has %d`, Quote(expression), len(fields))
	}
	for n, field := range []*CronField{&c.Minutes, &c.Hours, &c.Days, &c.Months, &c.Weekdays} {
		if *field = parseCronField(n, fields[n]); *field == 0 {
			return c, Invalid("/cron", "has %s as its %s; that takes %s, or *, a list, a rising range or a step within them", Quote(fields[n]), cronFields[n].name, cronFields[n].values)
		}
	}
	c.keepsPace = c.Hours&everyHour == everyHour || fields[0][0] == '*'
	c.Zone, err = LoadZone(zone)
	return c, err
}

var (
	// cronItem is one item of a list. The parser would pass over some of what this refuses, and panics on a zone.
	cronItem = regexp.MustCompile(`^(?:[*?]|\w+(?:-\w+)?)(?:/(\d{1,2}))?$`)
	// untilSunday is a range of weekdays that ends on a Sunday which comes after Saturday.
	untilSunday = regexp.MustCompile(`^([1-6]|MON|TUE|WED|THU|FRI|SAT|0)-(?:7|SUN)$`)
)

// parseCronField returns the values of the nth field, or none if it cannot be read.
func parseCronField(n int, text string) CronField {
	items := strings.Split(text, ",")
	for i, item := range items {
		match := cronItem.FindStringSubmatch(item)
		if match == nil {
			return 0
		}
		if step, _ := strconv.Atoi(match[1]); step > cronFields[n].size { // */90 would mean every 60 minutes
			return 0
		}
		if isWeekday := n == len(cronFields)-1; isWeekday && item == "7" { // the parser knows Sunday only as 0
			items[i] = "0"
		} else if isWeekday && item != "0-SUN" {
			items[i] = untilSunday.ReplaceAllString(item, "$1-6,0")
		}
	}
	alone := []string{"*", "*", "*", "*", "*"}
	alone[n] = strings.Join(items, ",")
	parsed, _ := cron.ParseStandard(strings.Join(alone, " ")) // nil with an error
	spec, ok := parsed.(*cron.SpecSchedule)
	if !ok {
		return 0
	}
	return CronField([]uint64{spec.Minute, spec.Hour, spec.Dom, spec.Month, spec.Dow}[n])
}

var (
	// zoneName leaves out the other files of a machine's zone folder, such as localtime.
	zoneName = regexp.MustCompile(`^[A-Z][\w+-]{0,30}(/[A-Z][\w+-]{0,30}){0,2}$`)
	// zones has each *time.Location that was loaded, by name.
	zones sync.Map
)

// LoadZone returns the time zone with an IANA name. A fault is reported at /timeZone.
func LoadZone(name string) (*time.Location, error) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	if zoneName.MatchString(name) && name != "Local" {
		if zone, err := time.LoadLocation(name); err == nil {
			zones.Store(name, zone)
			return zone, nil
		}
	}
	return nil, Invalid("/timeZone", "must be the exact IANA name of a zone, such as Europe/Berlin, America/New_York or UTC; %s is not one", Quote(name))
}

// Next returns the first due time after an instant, or 0 if there is none.
//
// When the zone's clocks change, an expression that keeps its pace is due whenever they show one of its times.
// Any other is due once at each of its times: at the change if the clocks skip it, and the first time if they show it twice.
func (c Cron) Next(after Time) Time {
	from := after.Std().Truncate(time.Minute).Add(time.Minute).In(c.Zone)
	horizon := from.Add(cronHorizon)
	reading := clockReading(from)
	if changed, _ := from.ZoneBounds(); !c.keepsPace && !changed.IsZero() {
		if shownBefore := clockReading(changed.Add(-time.Minute)); !reading.After(shownBefore) || changed.Equal(from) {
			reading = shownBefore.Add(time.Minute)
		}
	}
	// Each turn looks at one span in which the zone's offset stays the same.
	for from.Before(horizon) {
		if reading = c.nextReading(reading, horizon); reading.IsZero() {
			return 0
		}
		due, end := from.Add(max(reading.Sub(clockReading(from)), 0)), endOfOffset(from)
		if end.IsZero() || due.Before(end) {
			return TimeOf(due)
		}
		if from = end; c.keepsPace {
			reading = clockReading(from)
		}
	}
	return 0
}

// clockReading returns what the clocks of t's zone show at t, as a time in UTC.
func clockReading(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// endOfOffset returns a later time up to which t's zone keeps its offset, or the zero time if it always does.
func endOfOffset(t time.Time) time.Time {
	_, end := t.ZoneBounds()
	if !end.IsZero() && !end.After(t) { // Go ends the last span of a leap year a day early
		return end.Add(24 * time.Hour)
	}
	return end
}

// nextReading returns the first clock reading from one on that the expression has, or the zero time if there is none before the horizon.
func (c Cron) nextReading(t, horizon time.Time) time.Time {
	for t.Before(horizon) {
		switch {
		case !c.hasDay(t):
			t = t.Truncate(24 * time.Hour).Add(24 * time.Hour)
		case !c.Hours.Has(t.Hour()):
			t = t.Truncate(time.Hour).Add(time.Hour)
		case !c.Minutes.Has(t.Minute()):
			t = t.Add(time.Minute)
		default:
			return t
		}
	}
	return time.Time{}
}

// hasDay follows cron: if both the day of the month and that of the week are given, either is enough.
func (c Cron) hasDay(t time.Time) bool {
	day, weekday := c.Days.Has(t.Day()), c.Weekdays.Has(int(t.Weekday()))
	if c.Days.IsStar() || c.Weekdays.IsStar() {
		return c.Months.Has(int(t.Month())) && day && weekday
	}
	return c.Months.Has(int(t.Month())) && (day || weekday)
}

// Upcoming returns a due time and those after it, count in all, in the expression's zone.
func (c Cron) Upcoming(due Time, count int) (times []time.Time) {
	for ; due != 0 && len(times) < count; due = c.Next(due) {
		times = append(times, due.Std().In(c.Zone))
	}
	return times
}

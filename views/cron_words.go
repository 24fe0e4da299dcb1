package views

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"parley/models"
)

// CronWords says when a cron expression is due, such as "At 09:00 on Monday to Friday".
func CronWords(c models.Cron) string {
	return timeWords(c.Minutes.Values(), c.Hours.Values()) + dayWords(c)
}

// fewTimes is the most times of day that are listed one by one.
const fewTimes = 6

func timeWords(minutes, hours []int) string {
	if len(minutes)*len(hours) <= fewTimes {
		var times []string
		for _, hour := range hours {
			for _, minute := range minutes {
				times = append(times, fmt.Sprintf("%02d:%02d", hour, minute))
			}
		}
		return "At " + withAnd(times)
	}
	words := "Every hour at minute " + valueWords(minutes, strconv.Itoa)
	switch step := stepOf(minutes, 60); {
	case step == 1:
		words = "Every minute"
	case step > 1:
		words = fmt.Sprintf("Every %d minutes", step)
	case len(minutes) == 1 && stepOf(hours, 24) > 1:
		return fmt.Sprintf("Every %d hours from 00:%02d", stepOf(hours, 24), minutes[0])
	case slices.Equal(minutes, []int{0}):
		words = "Every hour on the hour"
	}
	if len(hours) == 24 {
		return words
	}
	var spans []string
	for _, run := range runsOf(hours) {
		spans = append(spans, fmt.Sprintf("from %02d:%02d to %02d:%02d", run[0], minutes[0], run[len(run)-1], minutes[len(minutes)-1]))
		if len(run)*len(minutes) == 1 {
			spans[len(spans)-1] = fmt.Sprintf("at %02d:%02d", run[0], minutes[0])
		}
	}
	return words + " " + withAnd(spans)
}

func dayWords(c models.Cron) string {
	days, weekdays, months := c.Days.Values(), c.Weekdays.Values(), c.Months.Values()
	if either := !c.Days.IsStar() && !c.Weekdays.IsStar(); either && (len(days) == 31 || len(weekdays) == 7) {
		days, weekdays = nil, nil
	}
	var on []string
	if len(days)%31 != 0 {
		on = append(on, " on day "+valueWords(days, strconv.Itoa)+" of the month")
	}
	if len(weekdays)%7 != 0 {
		if weekdays[0] == 0 { // the week ends on Sunday
			weekdays = append(weekdays[1:], 7)
		}
		on = append(on, " on "+valueWords(weekdays, func(day int) string { return time.Weekday(day % 7).String() }))
	}
	words := strings.Join(on, ", and also")
	if words == "" && len(c.Hours.Values()) < 24 {
		words = " every day"
	}
	if len(months) < 12 {
		words += ", in " + valueWords(months, func(month int) string { return time.Month(month).String() })
	}
	return words
}

// stepOf returns the even step at which several values go round a cycle from 0, or 0 if they have none.
func stepOf(values []int, cycle int) int {
	for n, value := range values {
		if len(values) < 2 || cycle%len(values) != 0 || value != n*cycle/len(values) {
			return 0
		}
	}
	return cycle / len(values)
}

// runsOf cuts rising values wherever one is left out.
func runsOf(values []int) (runs [][]int) {
	for n, value := range values {
		if n == 0 || value != values[n-1]+1 {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], value)
	}
	return runs
}

// valueWords lists rising values, with three or more in a row as a range.
func valueWords(values []int, name func(int) string) string {
	var items []string
	for _, run := range runsOf(values) {
		if len(run) > 2 {
			items = append(items, name(run[0])+" to "+name(run[len(run)-1]))
			continue
		}
		for _, value := range run {
			items = append(items, name(value))
		}
	}
	return withAnd(items)
}

func withAnd(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

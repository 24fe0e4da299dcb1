package models_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
)

func mustCron(t *testing.T, expression, zone string) models.Cron {
	t.Helper()
	c, err := models.ParseCron(expression, zone)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

const minuteLayout = "2006-01-02 15:04 -0700"

func TestCronDueTimes(t *testing.T) {
	// The first time of each case is where the search starts, and the others are due.
	for name, c := range map[string]struct {
		cron, zone string
		times      []string
	}{
		"workdays":            {"0 9 * * mon-fri", "Asia/Kathmandu", []string{"2030-01-04 09:00 +0545", "2030-01-07 09:00 +0545", "2030-01-08 09:00 +0545"}},
		"Sunday as 7":         {"0 0 * * 6-7", "UTC", []string{"2030-01-01 00:00 +0000", "2030-01-05 00:00 +0000", "2030-01-06 00:00 +0000", "2030-01-12 00:00 +0000"}},
		"either kind of day":  {"0 0 10 * SUN", "UTC", []string{"2030-01-01 00:00 +0000", "2030-01-06 00:00 +0000", "2030-01-10 00:00 +0000", "2030-01-13 00:00 +0000"}},
		"the 31st":            {"0 0 31 * *", "UTC", []string{"2030-01-31 00:00 +0000", "2030-03-31 00:00 +0000", "2030-05-31 00:00 +0000"}},
		"29 February":         {"0 12 29 2 *", "Europe/Berlin", []string{"2092-03-01 00:00 +0100", "2096-02-29 12:00 +0100", "2104-02-29 12:00 +0100"}},
		"a leap year's end":   {"0 12 * * *", "Europe/Berlin", []string{"2040-12-30 12:00 +0100", "2040-12-31 12:00 +0100", "2041-01-01 12:00 +0100"}},
		"02:30 is skipped":    {"30 2 * * *", "Europe/Berlin", []string{"2030-03-30 02:30 +0100", "2030-03-31 03:00 +0200", "2030-04-01 02:30 +0200"}},
		"just before the gap": {"30 2 * * *", "Europe/Berlin", []string{"2030-03-31 01:59 +0100", "2030-03-31 03:00 +0200"}},
		"several are skipped": {"0,30 2,3 * * *", "America/New_York", []string{"2030-03-10 00:00 -0500", "2030-03-10 03:00 -0400", "2030-03-10 03:30 -0400"}},
		"02:30 comes twice":   {"30 2 * * *", "Europe/Berlin", []string{"2030-10-26 02:30 +0200", "2030-10-27 02:30 +0200", "2030-10-28 02:30 +0100"}},
		"in the second 02:00": {"30 2 * * *", "Europe/Berlin", []string{"2030-10-27 02:10 +0100", "2030-10-28 02:30 +0100"}},
		"hourly, forward":     {"30 * * * *", "Europe/Berlin", []string{"2030-03-31 01:30 +0100", "2030-03-31 03:30 +0200", "2030-03-31 04:30 +0200"}},
		"hourly, back":        {"30 * * * *", "Europe/Berlin", []string{"2030-10-27 01:30 +0200", "2030-10-27 02:30 +0200", "2030-10-27 02:30 +0100", "2030-10-27 03:30 +0100"}},
		"a rhythm at night":   {"*/30 0-6 * * *", "Europe/Berlin", []string{"2030-10-27 02:00 +0200", "2030-10-27 02:30 +0200", "2030-10-27 02:00 +0100", "2030-10-27 02:30 +0100"}},
		"midnight is skipped": {"0 0 * * *", "America/Havana", []string{"2030-03-09 00:00 -0500", "2030-03-10 01:00 -0400", "2030-03-11 00:00 -0400"}},
		"midnight twice":      {"0 0 * * *", "America/Havana", []string{"2030-11-02 00:00 -0400", "2030-11-03 00:00 -0400", "2030-11-04 00:00 -0500"}},
		"back to the eve":     {"30 23 * * SAT", "America/Santiago", []string{"2030-04-06 12:00 -0300", "2030-04-06 23:30 -0300", "2030-04-13 23:30 -0400"}},
		"half an hour on":     {"15 2 * * *", "Australia/Lord_Howe", []string{"2030-10-05 02:15 +1030", "2030-10-06 02:30 +1100", "2030-10-07 02:15 +1100"}},
		"half an hour back":   {"45 1 * * *", "Australia/Lord_Howe", []string{"2030-04-06 01:45 +1100", "2030-04-07 01:45 +1100", "2030-04-08 01:45 +1030"}},
		"hourly, half on":     {"0 * * * *", "Australia/Lord_Howe", []string{"2030-10-06 01:00 +1030", "2030-10-06 03:00 +1100", "2030-10-06 04:00 +1100"}},
		"a day is skipped":    {"0 9 * * *", "Pacific/Apia", []string{"2011-12-29 09:00 -1000", "2011-12-31 00:00 +1400", "2011-12-31 09:00 +1400"}},
	} {
		from, err := time.Parse(minuteLayout, c.times[0])
		if err != nil {
			t.Fatal(err)
		}
		cron, got := mustCron(t, c.cron, c.zone), c.times[:1:1]
		for _, due := range cron.Upcoming(cron.Next(models.TimeOf(from)), len(c.times)-1) {
			got = append(got, due.Format(minuteLayout))
		}
		if !slices.Equal(got, c.times) {
			t.Errorf("%s: got %q, want %q", name, got, c.times)
		}
	}
}

func TestThroughAYearDailyRunsAreDailyAndARhythmKeepsItsPace(t *testing.T) {
	for _, zone := range []string{"Europe/Berlin", "America/Havana", "America/Santiago", "Australia/Lord_Howe", "Africa/Casablanca", "Antarctica/Troll"} {
		for _, daily := range []string{"0 0 * * *", "30 0 * * *", "45 1 * * *", "0 2 * * *", "30 2 * * *", "30 23 * * *"} {
			cron := mustCron(t, daily, zone)
			for n, due := range cron.Upcoming(cron.Next(models.TimeOf(time.Date(2040, 1, 1, 0, 0, -1, 0, cron.Zone))), 366) {
				if due.YearDay() != n+1 {
					t.Fatalf("%s in %s: run %d is at %s", daily, zone, n+1, due)
				}
			}
		}
		cron := mustCron(t, "*/15 * * * *", zone)
		times := cron.Upcoming(models.TimeOf(time.Date(2040, 1, 1, 0, 0, 0, 0, time.UTC)), 367*24*4)
		for n, due := range times[1:] {
			if due.Sub(times[n]) != 15*time.Minute {
				t.Fatalf("in %s, %s follows %s", zone, due, times[n])
			}
		}
	}
}

func TestSundayIsZeroSevenOrItsName(t *testing.T) {
	for field, want := range map[string][]int{
		"7": {0}, "07": {0}, "7-7": {0}, "SUN": {0}, "0-SUN": {0}, "SUN-SUN": {0}, "fri-sun": {0, 5, 6}, "5-7": {0, 5, 6}, "1-7/2": {0, 1, 3, 5},
		"2-SUN/2": {2, 4, 6}, "2-7/2": {2, 4, 6}, "0-7": {0, 1, 2, 3, 4, 5, 6}, "*/2": {0, 2, 4, 6}, "*/7": {0}, "1/3": {1, 4}, "SAT,7": {0, 6},
	} {
		if c, err := models.ParseCron("0 0 * * "+field, "UTC"); err != nil || !slices.Equal(c.Weekdays.Values(), want) {
			t.Errorf("%s: got %v, %v; want %v", field, c.Weekdays.Values(), err, want)
		}
	}
}

func TestBadCronIsRefusedByField(t *testing.T) {
	for expression, want := range map[string]string{
		"": "five fields", "0 9 * *": "has 4", "0 0 9 * * *": "has 6", "@daily": `write "0 0 * * *"`, "@every 1h * * *": "minute",
		"TZ=UTC": "zone", "TZ=UTC 0 9 * *": "zone", "CRON_TZ=Europe/Berlin 0 9 * * *": "zone",
		"60 * * * *": "minute", "*/0 * * * *": "minute", "*/90 * * * *": "minute", "*-5 * * * *": "minute", ", * * * *": "minute", "1,,2 * * * *": "minute",
		"0 24 * * *": "hour", "0 22-2 * * *": "hour", "0 0 0 * *": "day of the month", "0 0 L * *": "day of the month",
		"0 0 1 13 *": "month", "0 0 * * 8": "day of the week", "0 0 * * MON#2": "day of the week", strings.Repeat("1,", 300) + "1 * * * *": "longer",
	} {
		if _, err := models.ParseCron(expression, "UTC"); err == nil || !strings.Contains(err.Error(), "/cron: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", expression, err, want)
		}
	}
	for _, zone := range []string{"", "Local", "localtime", "posix/UTC", "Europe", "Mars/Olympus", "europe/berlin", "+02:00", "../UTC", "UTC\x00"} {
		if _, err := models.ParseCron("* * * * *", zone); err == nil || !strings.Contains(err.Error(), "/timeZone: ") {
			t.Errorf("%q: got %v", zone, err)
		}
	}
}

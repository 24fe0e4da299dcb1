package views

import (
	"testing"

	"parley/models"
)

func TestCronWords(t *testing.T) {
	for expression, want := range map[string]string{
		"* * * * *":          "Every minute",
		"*/15 * * * *":       "Every 15 minutes",
		"*/25 * * * *":       "Every hour at minute 0, 25 and 50",
		"0 * * * *":          "Every hour on the hour",
		"5 */2 * * *":        "Every 2 hours from 00:05 every day",
		"0 9 * * *":          "At 09:00 every day",
		"30 9,17 * * 1-5":    "At 09:30 and 17:30 on Monday to Friday",
		"*/10 9-17 * * 6,7":  "Every 10 minutes from 09:00 to 17:50 on Saturday and Sunday",
		"0 8-14,20 * * *":    "Every hour on the hour from 08:00 to 14:00 and at 20:00 every day",
		"0 0 29 2 *":         "At 00:00 on day 29 of the month, in February",
		"0 0 1,15 JUN-AUG 1": "At 00:00 on day 1 and 15 of the month, and also on Monday, in June to August",
		"0 0 1-31 * 1":       "At 00:00 every day",
	} {
		c, err := models.ParseCron(expression, "UTC")
		if err != nil {
			t.Fatal(err)
		}
		if got := CronWords(c); got != want {
			t.Errorf("%s: got %q, want %q", expression, got, want)
		}
	}
}

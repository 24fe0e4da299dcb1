package views

import (
	"cmp"
	"strings"

	"parley/models"
)

// Each list has a mark in a User-Agent header and its name. Browsers also carry the marks of those that they imitate, so the order matters.
var (
	browserMarks = [][2]string{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser/", "Samsung Internet"}, {"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"},
		{"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"},
	}
	systemMarks = [][2]string{
		{"Android", "Android"}, {"iPhone", "iPhone"}, {"iPad", "iPad"}, {"CrOS", "ChromeOS"}, {"Windows", "Windows"}, {"Macintosh", "macOS"}, {"Linux", "Linux"},
	}
)

// browserName words a User-Agent header, as in "Firefox on Windows".
func browserName(userAgent string) string {
	named := func(marks [][2]string) string {
		for _, mark := range marks {
			if strings.Contains(userAgent, mark[0]) {
				return mark[1]
			}
		}
		return ""
	}
	browser, system := named(browserMarks), named(systemMarks)
	if browser == "" || system == "" {
		return cmp.Or(browser, models.Shorten(userAgent, 60), "Unknown browser")
	}
	return browser + " on " + system
}

package views

import (
	"cmp"
	"strconv"
	"time"

	"parley/models"
)

// TimingForm is a new task's timing as it was typed. Its times are those of a clock in Zone, or in UTC if that is empty.
type TimingForm struct{ Priority, NotBefore, Deadline, Zone string }

// localMinute is how a browser writes the value of a datetime-local field. It adds seconds if there are any.
const localMinute = "2006-01-02T15:04"

// TimingFormOf fills the form from a timing.
func TimingFormOf(timing models.Timing) (f TimingForm) {
	write := func(at models.Time) string {
		if at == 0 {
			return ""
		}
		f.Zone = "UTC"
		return at.Std().Format(localMinute)
	}
	f.NotBefore, f.Deadline = write(timing.NotBefore), write(timing.Deadline)
	if timing.Priority != 0 {
		f.Priority = strconv.Itoa(timing.Priority)
	}
	return f
}

func (f TimingForm) isBlank() bool { return f.Priority+f.NotBefore+f.Deadline == "" }

// Timing reads the form. A fault is at the pointer of its field's name.
func (f TimingForm) Timing() (timing models.Timing, err error) {
	if timing.Priority, err = strconv.Atoi(cmp.Or(f.Priority, "0")); err != nil {
		return timing, models.Invalid("/priority", "must be a whole number from %d to %d", -models.MaxPriority, models.MaxPriority)
	}
	if timing.NotBefore, err = f.readTime("/notBefore", f.NotBefore); err != nil {
		return timing, err
	}
	timing.Deadline, err = f.readTime("/deadline", f.Deadline)
	return timing, err
}

func (f TimingForm) readTime(pointer, text string) (models.Time, error) {
	if text == "" {
		return 0, nil
	}
	zone, err := models.LoadZone(cmp.Or(f.Zone, "UTC"))
	if err != nil {
		return 0, err
	}
	for _, layout := range []string{localMinute, localMinute + ":05"} {
		if at, err := time.ParseInLocation(layout, text, zone); err == nil {
			return models.TimeOf(at), nil
		}
	}
	return 0, models.Invalid(pointer, "%s is not a date and time such as 2030-01-31T09:30", models.Quote(text))
}

package views

import (
	"strings"
	"testing"
)

func TestATypedTimeComesBackAsItWasOrIsRefused(t *testing.T) {
	typed := TimingForm{Priority: "-3", NotBefore: "2027-03-14T09:00", Deadline: "2027-03-14T09:00:30", Zone: "UTC"}
	if timing, err := typed.Timing(); err != nil || TimingFormOf(timing) != typed {
		t.Errorf("got %+v, %v", TimingFormOf(timing), err)
	}
	for want, form := range map[string]TimingForm{
		"/notBefore: the clocks skip": {NotBefore: "2027-03-14T02:30", Zone: "America/New_York"},
		"/timeZone":                   {Deadline: "2027-03-14T02:30", Zone: "Local"},
		"/deadline":                   {Deadline: "tomorrow"},
		"/priority":                   {Priority: "high"},
	} {
		if _, err := form.Timing(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", form, err, want)
		}
	}
}

package mailquote

import (
	"strings"
	"testing"
)

var asked = Mail{Address: "bob@hub.test", Name: "Bob", Topic: "Report", Body: "Which colour?\n\nWhich size?", Footer: "-- \nTask tsk_1. Reply."}

func TestAWordTypedAnywhereInAQuotedMailIsKept(t *testing.T) {
	whole := asked.Body + "\n\n" + asked.Footer
	for introduction, quoted := range map[string]string{
		"From: Bob <bob@hub.test>\nSent: 4 Jan 2027 9:00\nTo: Ops\nSubject: Re: Report\n\n": whole,
		"On 4 Jan 2027 at 9:00, Bob wrote:\n":                                               "> " + strings.ReplaceAll(whole, "\n", "\n> "),
	} {
		if got := Strip("Hi\n\n"+introduction+quoted, []Mail{asked}); got != "Hi" {
			t.Errorf("unchanged: got %q", got)
		}
		for at := range len(quoted) + 1 {
			for _, typed := range []string{"Green", " Green ", "\nGreen\n", "\n> Green\n", "\nColour: Green\n"} {
				reply := "Hi\n\n" + introduction + quoted[:at] + typed + quoted[at:]
				if got := Strip(reply, []Mail{asked}); !strings.Contains(got, "Green") {
					t.Fatalf("%q became %q", reply, got)
				}
			}
		}
	}
}

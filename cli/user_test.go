package cli

import (
	"strings"
	"testing"
)

func TestPasswordSpellings(t *testing.T) {
	for _, input := range []string{
		" pä ss ", " pä ss \n", " pä ss \r\n", " pä ss \r\n\r\n", "\ufeff pä ss \r\n",
		"\xff\xfe \x00p\x00\xe4\x00 \x00s\x00s\x00 \x00\r\x00\n\x00", // as Windows PowerShell writes a file
	} {
		if got, err := readPassword(t.Context(), strings.NewReader(input)); got != " pä ss " || err != nil {
			t.Errorf("%q is read as %q, %v", input, got, err)
		}
	}
}

func TestWhatIsNotAPassword(t *testing.T) {
	for input, want := range map[string]string{"": "no password", "\ufeff\r\n": "no password", "one\ntwo\n": "several lines", "p\xe4ssword": "UTF-8"} {
		if _, err := readPassword(t.Context(), strings.NewReader(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", input, err)
		}
	}
}

package pages

import "testing"

func TestNoCellCanRunAsAFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"": "", "admin@example.com": "admin@example.com", "a-b; c=d": "a-b; c=d",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)",
		"＝1": "'＝1", "＋1": "'＋1", "－1": "'－1", "＠A": "'＠A",
		"  =1": "'  =1", "\u3000\u200b=1": "'\u3000\u200b=1", `"=1`: `'"=1`,
		"\tx": "'\tx", "\r=1": "'\r'=1", "x;=1": "x;'=1", "x\n=1": "x\n'=1",
	} {
		if got := inert(cell); got != want {
			t.Errorf("%q becomes %q, want %q", cell, got, want)
		}
	}
}

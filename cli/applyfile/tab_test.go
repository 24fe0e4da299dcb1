package applyfile

import (
	"strings"
	"testing"
)

func TestATabInQuotesIsReadOrBlamed(t *testing.T) {
	for tabs := 1; tabs <= 30; tabs++ {
		text := "identities:\n- handle: bob\n  description: \"a" + strings.Repeat("\tb", tabs) + "\"\n  paused: true\n  name: Bob\n"
		file, err := Read("f.yaml", []byte(text))
		if err != nil && !strings.Contains(err.Error(), "tab") {
			t.Errorf("with %d tabs: %v", tabs, err)
		} else if err == nil && !strings.HasSuffix(string(file.JSON), `"paused":true,"name":"Bob"}]}`) {
			t.Errorf("with %d tabs it became %s", tabs, file.JSON)
		}
	}
}

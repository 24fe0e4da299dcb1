package models_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"parley/models"
)

func TestManualListsTheCatalogue(t *testing.T) {
	manual, err := os.ReadFile("../docs/errors.md")
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, entry := range models.Catalogue {
		retry := map[bool]string{true: "yes", false: "no"}[entry.Retryable]
		want = append(want, fmt.Sprintf("| `%s` | %d | %s |", entry.Code, entry.Status, retry))
	}
	got := regexp.MustCompile("(?m)^\\| `[A-Z_]+` \\| \\d+ \\| \\w+ \\|").FindAllString(string(manual), -1)
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("the rows of docs/errors.md begin\n%s\nand should begin\n%s", got, want)
	}
}

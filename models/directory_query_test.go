package models_test

import (
	"strings"
	"testing"

	"parley/models"
)

func TestAgentSearchFindsFormsOfAWordAndExamples(t *testing.T) {
	agent := &models.Identity{Handle: "wc1", Settings: models.Settings{Name: "Word counter", Skills: []models.Skill{
		{ID: "sum", Description: "Writes a summary", Examples: []string{"How long is this essay?"}},
	}}}
	for text, want := range map[string]bool{
		"counting": true, "Counts words": true, "ount": true, "summaries": true, "writing": true, "essay": true, "essays": true,
		"country": false, "counting sheep": false, "hing": false, "?!": false,
	} {
		equal(t, text, (&models.DirectoryQuery{Text: text}).Matches(agent), want)
	}
}

func TestAPageOfMatchesLooksNoFurtherThanTheNextMatch(t *testing.T) {
	names, looked := strings.Split("abcdefghijklmnopqrstuvwxyz", ""), ""
	paging := models.Paging{PageSize: 2}
	for _, want := range []struct{ items, looked string }{{"ae", "abcdefghi"}, {"io", "fghijklmnopqrstu"}, {"u", "pqrstuvwxyz"}} {
		looked = ""
		page, err := models.PageOfMatches(names, paging, func(name string) string { return name }, func(name string) bool {
			looked += name
			return strings.Contains("aeiou", name)
		})
		if items := strings.Join(page.Items, ""); err != nil || items != want.items || looked != want.looked {
			t.Errorf("got %q after looking at %q, want %+v: %v", items, looked, want, err)
		}
		paging.PageToken = page.NextPageToken
	}
	if paging.PageToken != "" {
		t.Error("the last page names another")
	}
}

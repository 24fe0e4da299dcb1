package models

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"
)

// DirectoryQuery filters the directory.
type DirectoryQuery struct {
	// Text must appear, word by word, in the handle, profile or skills. Another form of an English word will do.
	Text string
	// Tag must be a tag of one of the skills.
	Tag string
	// Named must be part of the handle or the name.
	Named string
	Paging
}

// Matches reports whether the identity passes the filters, ignoring case. For many identities use Matcher.
func (q *DirectoryQuery) Matches(i *Identity) bool { return q.Matcher()(i) }

// Matcher is Matches with the query read once, so that a long one costs no more for each identity.
func (q *DirectoryQuery) Matcher() func(*Identity) bool {
	named, stems := strings.ToLower(q.Named), map[string]string{}
	for _, word := range slices.Compact(slices.Sorted(strings.FieldsSeq(strings.ToLower(q.Text)))) {
		stems[word] = english.Stem(plainText(word), true)
	}
	hasTag := func(skill Skill) bool {
		return slices.ContainsFunc(skill.Tags, func(tag string) bool { return strings.EqualFold(tag, q.Tag) })
	}
	return func(i *Identity) bool {
		isNamed := strings.Contains(i.Handle, named) || strings.Contains(strings.ToLower(i.Name), named)
		return isNamed && (q.Tag == "" || slices.ContainsFunc(i.Skills, hasTag)) && (len(stems) == 0 || i.hasWords(stems))
	}
}

// hasWords reports whether the handle, profile or skills have each of the words, which are given with their stems.
func (i *Identity) hasWords(stems map[string]string) bool {
	texts := []string{i.Handle, i.EmailAddress, i.Name, i.Description}
	for _, skill := range i.Skills {
		texts = append(texts, skill.ID, skill.Name, skill.Description)
		texts = append(append(texts, skill.Tags...), skill.Examples...)
	}
	haystack := strings.ToLower(strings.Join(texts, "\n"))
	for word, stem := range stems {
		if !strings.Contains(haystack, word) && !hasFormOf(haystack, stem) {
			return false
		}
	}
	return true
}

// hasFormOf reports whether a word of the text starts with a stem, or
// shares it: "counting" finds "counter", and "summaries" finds "summary".
func hasFormOf(text, stem string) bool {
	const shortestStem = 3
	if len(stem) < shortestStem {
		return false
	}
	for token := range strings.FieldsSeq(SearchTokens(text)) {
		if token[0] == stem[0] && (strings.HasPrefix(token, stem) || english.Stem(token, true) == stem) {
			return true
		}
	}
	return false
}

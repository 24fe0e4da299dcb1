//go:build linux

package main

import "math/rand/v2"

// vocabulary is the number of words that prose draws on.
const vocabulary = 50_000

// prose returns the text of one task among many: the word quarterly, and then made-up words that are as common
// and as rare as those of a language. A search index of a million equal texts would be unlike any hub's.
// The text is as long as that of other messages, and is already in the form of models.SearchTokens.
func prose(task int) string {
	ranks := rand.NewZipf(rand.New(rand.NewPCG(uint64(task), 0)), 1.1, 2.7, vocabulary-1)
	written := "quarterly"
	for len(written) < len(text) {
		written += " " + word(ranks.Uint64())
	}
	return written
}

// word returns the same five letters for the same rank.
func word(rank uint64) string {
	random, letters := rand.NewPCG(rank, 1), make([]byte, 5)
	for n := range letters {
		letters[n] = 'a' + byte(random.Uint64()%26)
	}
	return string(letters)
}

package demo

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"parley/models"
)

const (
	// maxPassages bounds the progress reports of one task.
	maxPassages = 6
	// readingPace slows the counter enough for a person to watch it.
	readingPace = 500 * time.Millisecond
	// frequentWords is how many of the most frequent words are reported.
	frequentWords = 5
)

type wordTotals struct {
	Words        int         `json:"words"`
	Distinct     int         `json:"distinct"`
	MostFrequent []wordCount `json:"mostFrequent"`
}

type wordCount struct {
	Word  string `json:"word"`
	Count int    `json:"count"`
}

func countWords(ctx context.Context, j *job) error {
	passages := passagesOf(strings.Join(j.requests(), "\n"))
	if len(passages) == 0 {
		return j.update(ctx, models.Rejected, "I found no words to count. Send text, JSON or a text file.")
	}
	counts := map[string]int{}
	for n, words := range passages {
		for _, word := range words {
			counts[strings.ToLower(word)]++
		}
		opening := models.Shorten(strings.Join(words[:min(len(words), 12)], " "), 48)
		chunk := reportChunk(fmt.Sprintf("- “%s”: %s\n", opening, counted(len(words), "word")))
		chunk.Append = n > 0
		if err := j.update(ctx, models.Working, fmt.Sprintf("Read passage %d of %d.", n+1, len(passages)), chunk); err != nil {
			return err
		}
		if err := pause(ctx, readingPace); err != nil {
			return err
		}
	}

	totals := totalsOf(counts)
	summary := fmt.Sprintf("%s, %d distinct. The most frequent is “%s”.", counted(totals.Words, "word"), totals.Distinct, totals.MostFrequent[0].Word)
	last := reportChunk("\n" + summary + "\n")
	last.Append, last.LastChunk = true, true
	data, err := dataArtifact("totals", "Totals", totals)
	if err != nil {
		return err
	}
	return j.update(ctx, models.Completed, summary, last, data)
}

func reportChunk(markdown string) models.Chunk {
	part := models.Part{Text: &markdown, MediaType: "text/markdown"}
	return models.Chunk{Artifact: models.Artifact{ArtifactID: "report", Name: "Report", Parts: []models.Part{part}}}
}

// passagesOf returns the words of a text in at most maxPassages runs of whole sentences.
func passagesOf(text string) [][]string {
	var sentences [][]string
	for sentence := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(".!?\n", r) }) {
		if words := wordsOf(sentence); len(words) > 0 {
			sentences = append(sentences, words)
		}
	}
	var passages [][]string
	for run := range slices.Chunk(sentences, max(1, (len(sentences)+maxPassages-1)/maxPassages)) {
		passages = append(passages, slices.Concat(run...))
	}
	return passages
}

// wordsOf returns the runs of letters and digits. An apostrophe inside one is part of it.
func wordsOf(text string) []string {
	const apostrophes = "'’"
	var words []string
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune(apostrophes, r)
	}) {
		if word := strings.Trim(run, apostrophes); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func totalsOf(counts map[string]int) wordTotals {
	totals := wordTotals{Distinct: len(counts)}
	byFrequency := func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) }
	for n, word := range slices.SortedFunc(maps.Keys(counts), byFrequency) {
		totals.Words += counts[word]
		if n < frequentWords {
			totals.MostFrequent = append(totals.MostFrequent, wordCount{models.Shorten(word, 48), counts[word]})
		}
	}
	return totals
}

// counted writes a number with its noun: "1 word", "2 words".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

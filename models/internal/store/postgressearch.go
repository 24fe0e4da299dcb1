package store

import (
	"slices"
	"strings"

	"gorm.io/gorm"

	"parley/models"
)

// maxIndexedWord keeps a word within what one index entry can hold, in characters.
const maxIndexedWord = 100

// indexWords returns each word of some tokens once, with spaces between.
func indexWords(tokens string) string {
	words := strings.Fields(tokens)
	for n, word := range words {
		words[n] = models.Shorten(word, maxIndexedWord)
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

func (*postgresDialect) reindex(tx *Tx, documents []document) error {
	var gone, seqs []int64
	var words, tokens []string
	for _, d := range documents {
		if d.after == "" {
			gone = append(gone, d.taskSeq)
		} else {
			seqs, words, tokens = append(seqs, d.taskSeq), append(words, indexWords(d.after)), append(tokens, " "+d.after+" ")
		}
	}
	if err := tx.exec("DELETE FROM search WHERE task_seq = ANY (?::bigint[])", gone); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO search (task_seq, words, tokens)
		SELECT seq, string_to_array(words, ' '), tokens FROM unnest(?::bigint[], ?::text[], ?::text[]) AS added (seq, words, tokens)
		ON CONFLICT (task_seq) DO UPDATE SET words = excluded.words, tokens = excluded.tokens`, seqs, words, tokens)
}

func (*postgresDialect) holding(query *gorm.DB, phrases []string, before int64) (_ *gorm.DB, seq string) {
	query = query.Table("search").Joins("JOIN tasks ON tasks.seq = search.task_seq").Select("tasks.*").Order("search.task_seq DESC").
		Where("search.words @> string_to_array(?, ' ') AND search.task_seq < ?", indexWords(strings.Join(phrases, " ")), before)
	for _, phrase := range phrases {
		query = query.Where("strpos(search.tokens, ?) > 0", " "+phrase+" ")
	}
	return query, "search.task_seq"
}

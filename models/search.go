package models

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// maxSearchWords bounds the words of one search.
const maxSearchWords = 32

// plainLetters spells without their strokes the letters that Unicode does not take apart.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe")

// unspaced are the scripts that join words without spaces. Each of their
// characters is a token, so that any run of them is found as a phrase.
var unspaced = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar}

// SearchTokens rewrites text as tokens with a space between them, and with no
// case, accents or punctuation. The index and a search both go through it, so
// no database's query syntax ever meets a user's text.
//
// Index rows are deleted by working out their tokens again. A change to this
// function or to SearchText therefore needs a migration that empties the index.
func SearchTokens(text string) string {
	var tokens strings.Builder
	inWord := false
	for _, r := range plainText(text) {
		alone := r > unicode.MaxLatin1 && (unicode.In(r, unspaced...) || r == 'ー' || unicode.Is(unicode.So, r))
		if !alone && !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) {
			inWord = false
			continue
		}
		if (alone || !inWord) && tokens.Len() > 0 {
			tokens.WriteByte(' ')
		}
		tokens.WriteRune(r)
		inWord = !alone
	}
	return tokens.String()
}

// plainText drops case, accents and invisible characters.
func plainText(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(text)
	}
	text = strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f || r > unicode.MaxASCII && r != '\u200b' && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1 // an accent, or something invisible
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text)))
	return norm.NFC.String(plainLetters.Replace(text))
}

// SearchPhrases returns what a task must hold to match a search: for each of
// its words, a run of tokens. "INV-2031" is one phrase of two tokens.
func SearchPhrases(search string) (phrases []string) {
	for word := range strings.FieldsSeq(search) {
		if phrase := SearchTokens(word); phrase != "" && !slices.Contains(phrases, phrase) {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

func checkSearch(search string) error {
	if len(strings.Fields(search)) > maxSearchWords {
		return Invalid("/q", "has more than the limit of %d words", maxSearchWords)
	}
	return CheckText("/q", search, maxIDLength)
}

// SearchText returns at most limit bytes of what can be read in a stored
// message or chunk: its text, the values in its data, and its names and URLs.
// body may be cut short. A chunk that appends runs on from the one before it.
func SearchText(body string, limit int) string {
	var text strings.Builder
	separator := "\n"
	if strings.HasSuffix(body, `,"append":true}`) || strings.HasSuffix(body, `,"append":true,"lastChunk":true}`) {
		separator = ""
	}
	const closeString = `ffff "` // ends a string that was cut, also in the middle of an escape
	decoder := jsontext.NewDecoder(strings.NewReader(body+closeString), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for text.Len() < limit {
		token, err := decoder.ReadToken()
		if err != nil {
			break
		}
		container, length := decoder.StackIndex(decoder.StackDepth())
		if kind := token.Kind(); kind != '"' && kind != '0' || container == '{' && length%2 == 1 {
			continue // not a value
		}
		switch path := slices.Collect(decoder.StackPointer().Tokens()); {
		case len(path) == 3 && path[0] == "parts" && path[2] == "text":
			text.WriteString(separator + token.String())
			separator = "\n"
		case len(path) == 1 && (path[0] == "name" || path[0] == "description") && separator != "",
			len(path) >= 3 && path[0] == "parts" && slices.Contains([]string{"data", "filename", "url"}, path[2]):
			text.WriteString("\n" + token.String() + "\n")
		}
	}
	return strings.ToValidUTF8(text.String()[:min(text.Len(), limit)], "")
}

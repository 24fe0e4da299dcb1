package mail

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// maxQuoteMarks keeps nested quotations from multiplying a mail's size.
const maxQuoteMarks = 4

// breaksAround is the number of line ends that an element wants on each side.
var breaksAround = map[string]int{
	"p": 2, "h1": 2, "h2": 2, "h3": 2, "h4": 2, "h5": 2, "h6": 2, "blockquote": 2, "pre": 2, "table": 2, "hr": 2,
	"div": 1, "ul": 1, "ol": 1, "li": 1, "tr": 1, "dt": 1, "dd": 1, "section": 1, "article": 1, "header": 1, "footer": 1, "address": 1,
}

// marksAround are written around elements whose bare text would mislead, such as a struck-out price or an exponent.
var marksAround = map[string][2]string{
	"s": {"~~", "~~"}, "del": {"~~", "~~"}, "strike": {"~~", "~~"}, "sup": {"^(", ")"}, "sub": {"_(", ")"},
}

// htmlText returns what a reader of the HTML would see, with links' addresses and with quotations marked by ">".
// It reads tokens and builds no tree, so its cost is linear whatever the nesting.
func htmlText(source string) string {
	var w textWriter
	for tokens := html.NewTokenizer(strings.NewReader(source)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); token.Type {
		case html.TextToken:
			w.text(token.Data)
		case html.StartTagToken, html.SelfClosingTagToken:
			w.open(token)
		case html.EndTagToken:
			w.close(token.Data)
		default:
		}
	}
	return w.out.String()
}

type textWriter struct {
	out strings.Builder
	// breaks and space are the white space to write before the next word.
	breaks int
	space  bool

	hidden, preformatted, inRow bool
	quotes                      int
	link                        string
	linkStart                   int
	// lists has, for each open list, the number of its next item, or nil for bullets.
	lists []*int
}

func (w *textWriter) open(tag html.Token) {
	w.breaks = max(w.breaks, breaksAround[tag.Data])
	w.text(marksAround[tag.Data][0])
	switch tag.Data {
	case "script", "style", "title":
		w.hidden = true
	case "br":
		w.breaks = min(w.breaks+1, 2)
	case "pre":
		w.preformatted = true
	case "blockquote":
		w.quotes++
	case "ul":
		w.lists = append(w.lists, nil)
	case "ol":
		start, err := strconv.Atoi(attributeOf(tag, "start"))
		if err != nil {
			start = 1
		}
		w.lists = append(w.lists, &start)
	case "li":
		w.text(w.bullet())
	case "tr":
		w.inRow = false
	case "td", "th":
		if w.inRow && w.breaks == 0 {
			w.text(" | ")
		}
		w.inRow = true
	case "a":
		w.link, w.linkStart = "", w.out.Len()
		if href := attributeOf(tag, "href"); strings.HasPrefix(href, "https://") || strings.HasPrefix(href, "http://") {
			w.link = href
		}
	}
}

func attributeOf(tag html.Token, name string) string {
	for _, attribute := range tag.Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}

func (w *textWriter) bullet() string {
	if len(w.lists) == 0 || w.lists[len(w.lists)-1] == nil {
		return "- "
	}
	next := w.lists[len(w.lists)-1]
	*next++
	return strconv.Itoa(*next-1) + ". "
}

func (w *textWriter) close(name string) {
	w.text(marksAround[name][1])
	switch name {
	case "ul", "ol":
		w.lists = w.lists[:max(len(w.lists)-1, 0)]
	case "script", "style", "title":
		w.hidden = false
	case "pre":
		w.preformatted = false
	case "blockquote":
		w.quotes = max(w.quotes-1, 0)
	case "a":
		if w.link != "" && !strings.Contains(w.out.String()[w.linkStart:], strings.TrimSuffix(w.link, "/")) {
			w.text(" (" + w.link + ")")
		}
		w.link = ""
	}
	w.breaks = max(w.breaks, breaksAround[name])
}

func (w *textWriter) text(text string) {
	if w.hidden {
		return
	}
	for _, r := range text {
		switch {
		case w.preformatted && r == '\n':
			w.breaks++
		case !w.preformatted && unicode.IsSpace(r):
			w.space = true
		default:
			w.flushWhitespace()
			w.out.WriteRune(r)
		}
	}
}

// flushWhitespace writes the pending line breaks, with their quote marks, or else the pending space.
func (w *textWriter) flushWhitespace() {
	if w.breaks > 0 {
		w.out.WriteString(strings.Repeat("\n", w.breaks) + strings.Repeat("> ", min(w.quotes, maxQuoteMarks)))
	} else if w.space && w.out.Len() > 0 {
		w.out.WriteByte(' ')
	}
	w.breaks, w.space = 0, false
}

package views

import (
	"strconv"
	"unicode/utf8"

	"parley/models"
	"parley/views/markdown"
)

// What one region of a task's page may show, in characters.
const (
	partLength   = 20_000
	regionLength = 60_000
	// itemLength is what a part or an artifact costs besides its text.
	itemLength = 200
	// regionImages bounds the previews, each of which is a request of its own.
	regionImages = 12
)

// textBudget is how many more characters and image previews a region of the page may show.
// No one text is longer than longest.
type textBudget struct {
	left, longest, images int
	// cut says that a text was not shown whole.
	cut bool
}

func newTextBudget() *textBudget {
	return &textBudget{left: regionLength, longest: partLength, images: regionImages}
}

// budgetOf returns the budget for one text by itself.
func budgetOf(length int) *textBudget { return &textBudget{left: length, longest: length} }

// take charges one more item to the budget, and reports whether any budget was left for it.
func (b *textBudget) take(length int) bool {
	fits := b.left > 0
	b.left -= itemLength + length
	return fits
}

// shownText is the start of a text.
type shownText struct {
	text string
	cut  bool
}

// room is how long the next text may be. Every text gets a little.
func (b *textBudget) room() int { return max(min(b.longest, b.left), itemLength) }

func (b *textBudget) text(text string) shownText {
	shown := models.Shorten(text, b.room())
	b.left, b.cut = b.left-utf8.RuneCountInString(shown), b.cut || shown != text
	return shownText{shown, shown != text}
}

// json lays out only as much of a value as can be shown. It keeps every digit and the order of the keys.
func (b *textBudget) json(value models.JSON) shownText {
	if len(value) <= b.room() {
		return b.text(IndentedJSON(value))
	}
	start, _ := indentUpTo(value, utf8.UTFMax*(b.room()+1))
	return b.text(start)
}

// body returns the start of a part's text, JSON or address.
func (b *textBudget) body(part models.Part) shownText {
	switch {
	case part.Text != nil:
		return b.text(*part.Text)
	case part.Data != nil:
		return b.json(part.Data)
	}
	return b.text(part.URL)
}

// shownPart is a part as the task's page shows it.
type shownPart struct {
	models.Part
	// href downloads the part, and image, unless empty, previews it.
	href, image    string
	body, metadata shownText
	// html is the body as sanitised Markdown, or "".
	html string
}

type shownParts struct {
	parts   []shownPart
	leftOut int
}

// parts returns the first of them that fit. They download from path/parts/N, followed by query.
func (b *textBudget) parts(parts []models.Part, path, query string) (shown shownParts) {
	for n, part := range parts {
		if !b.take(len(part.Filename)) && n > 0 {
			break
		}
		one := shownPart{Part: part, href: path + "/parts/" + strconv.Itoa(n) + query, body: b.body(part)}
		switch {
		case part.Text != nil:
			one.html = formatted(part, one.body.text)
		case part.ImageType() != "" && b.images > 0:
			b.images--
			one.image = one.href + "?preview=true"
			if query != "" {
				one.image = one.href + "&preview=true"
			}
		}
		one.metadata = b.json(part.Metadata)
		shown.parts = append(shown.parts, one)
	}
	shown.leftOut = len(parts) - len(shown.parts)
	return shown
}

// formatted returns a part's text as HTML, or "" when it is to be shown as it is.
func formatted(part models.Part, text string) (html string) {
	switch {
	case part.ContentType() == "text/markdown":
		html, _ = markdown.Render(text)
	case part.MediaType == "" && part.Filename == "":
		html, _ = markdown.RenderUndeclared(text)
	}
	return html
}

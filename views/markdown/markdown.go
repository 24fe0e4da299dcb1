// Package markdown turns an agent's text into HTML that cannot act: it loads
// nothing, runs nothing, and carries no attribute that styles or scripts read.
// It drops only markup. Text that would lose more is left to be shown as it is.
package markdown

import (
	"bytes"
	"regexp"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/text"
)

// policy is the second line of defence: whatever a converter makes, only this gets through.
var policy = func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowElements("p", "br", "hr", "h3", "h4", "h5", "h6", "em", "strong", "del", "code", "pre", "blockquote",
		"ul", "ol", "li", "small", "table", "thead", "tbody", "tr", "th", "td")
	p.AllowAttrs("href").Matching(webAddress).OnElements("a")
	p.AllowURLSchemes("http", "https")
	return p.RequireNoFollowOnLinks(true).RequireNoReferrerOnLinks(true).AddTargetBlankToFullyQualifiedLinks(true)
}()

var webAddress = regexp.MustCompile(`^(?i)https?://[^/\\]`)

// Render returns text that says it is Markdown as safe HTML. It reports false when the text is
// better shown as it is: it has no formatting, would lose content, or would be costly to parse.
func Render(source string) (safe string, ok bool) {
	return render(fullMarkdown, &document{source: []byte(source), declared: true})
}

// RenderUndeclared is Render for text that does not say what it is. It formats
// only what can hardly be meant as anything but Markdown.
func RenderUndeclared(source string) (safe string, ok bool) {
	return render(plainMarkdown, &document{source: []byte(source)})
}

func render(converter goldmark.Markdown, d *document) (safe string, ok bool) {
	if costly(string(d.source)) {
		return "", false
	}
	root := converter.Parser().Parse(text.NewReader(d.source))
	if !d.adapt(root) {
		return "", false
	}
	var output bytes.Buffer
	if converter.Renderer().Render(&output, d.source, root) != nil || output.Len() > maxGrowth*len(d.source)+smallOutput {
		return "", false
	}
	return policy.SanitizeReader(&output).String(), true
}

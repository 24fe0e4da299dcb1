// Package markdown turns an agent's text into HTML that cannot act: it loads
// nothing, runs nothing, and carries no attribute that styles or scripts read.
package markdown

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// converter knows neither raw HTML nor link definitions, so both stay visible as text.
var converter = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
	)),
	goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.Linkify),
	goldmark.WithRendererOptions(html.WithHardWraps()),
)

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == unwanted })
}

// policy is the second line of defence: whatever the converter makes, only this gets through.
var policy = func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowElements("p", "br", "hr", "h3", "h4", "h5", "h6", "em", "strong", "del", "code", "pre", "blockquote",
		"ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td")
	p.AllowAttrs("start").Matching(bluemonday.Integer).OnElements("ol")
	p.AllowAttrs("href").Matching(regexp.MustCompile(`^(?i)https?://[^/\\]`)).OnElements("a")
	p.AllowURLSchemes("http", "https")
	return p.RequireNoFollowOnLinks(true).RequireNoReferrerOnLinks(true).AddTargetBlankToFullyQualifiedLinks(true)
}()

// Render returns the text as safe HTML. It reports false when the text is
// better shown as it is: it has no formatting, or would be costly to parse.
func Render(source string) (safe string, ok bool) {
	if costly(source) {
		return "", false
	}
	input := []byte(source)
	document := converter.Parser().Parse(text.NewReader(input))
	if !adapt(document) {
		return "", false
	}
	var output bytes.Buffer
	if converter.Renderer().Render(&output, input, document) != nil {
		return "", false
	}
	return policy.SanitizeReader(&output).String(), true
}

// adapt puts headings below the page's own and turns images into links. It reports whether anything is formatted.
func adapt(document ast.Node) (formatted bool) {
	var images []*ast.Image
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Document, *ast.Paragraph, *ast.Text:
			return ast.WalkContinue, nil
		case *ast.Heading:
			node.Level = min(node.Level+2, 6)
		case *ast.Image:
			images = append(images, node)
		}
		formatted = true
		return ast.WalkContinue, nil
	})
	for _, image := range images {
		link := ast.NewLink()
		link.Destination = image.Destination
		link.AppendChild(link, ast.NewString([]byte("[image] ")))
		for image.HasChildren() {
			link.AppendChild(link, image.FirstChild())
		}
		image.Parent().ReplaceChild(image.Parent(), image, link)
	}
	return formatted
}

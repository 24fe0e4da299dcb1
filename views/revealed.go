package views

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"parley/models"
)

const invisibleMark = `<mark class="ghost">`

// markInvisible marks the invisible characters of escaped text.
func markInvisible(escaped string) string { return models.Reveal(escaped, invisibleMark, "</mark>") }

// revealedText is one text with its invisible characters marked.
func revealedText(text string) templ.Component {
	return templ.Raw(markInvisible(templ.EscapeString(text)))
}

// revealed renders its children with every invisible character of their text marked.
// It works on the finished HTML, so no field can be forgotten. Keep form controls out of it.
func revealed() templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		children, marker := templ.GetChildren(ctx), &markingWriter{out: w}
		if err := children.Render(templ.ClearChildren(ctx), marker); err != nil {
			return err
		}
		return marker.passOn(len(marker.pending))
	})
}

// markingWriter marks HTML as it comes, a whole text at a time, so that a bounded region can stop the rendering.
type markingWriter struct {
	out     io.Writer
	pending []byte
}

func (m *markingWriter) Write(p []byte) (int, error) {
	earlier := len(m.pending)
	m.pending = append(m.pending, p...)
	if end := bytes.LastIndexByte(p, '>'); end >= 0 {
		return len(p), m.passOn(earlier + end + 1)
	}
	return len(p), nil
}

// passOn marks and writes the first n pending bytes.
func (m *markingWriter) passOn(n int) error {
	// Text and attribute values are escaped, so every angle bracket belongs to a tag.
	for piece := range strings.SplitAfterSeq(string(m.pending[:n]), ">") {
		text, _, _ := strings.Cut(piece, "<")
		if _, err := io.WriteString(m.out, markInvisible(text)+piece[len(text):]); err != nil {
			return err
		}
	}
	m.pending = slices.Delete(m.pending, 0, n)
	return nil
}

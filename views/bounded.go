package views

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"golang.org/x/net/html"
)

// How many bytes of HTML agents' content may take. A textBudget shares a region out among its texts;
// these hold whatever the content's shape, also when escapes and markup multiply it.
const (
	// wholeBytes is for the one thing that a page is about, such as a held write.
	wholeBytes = 2 << 20
	// regionBytes is for one region of a page, and rowBytes for one item of a list.
	regionBytes = 512 << 10
	rowBytes    = 40 << 10
)

// bounded renders its children up to limit bytes. If there is more, it ends there and adds the notice,
// which must lead to the rest. It works on the finished HTML, so no field can be forgotten. Keep forms out of it.
func bounded(limit int, notice templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		children := templ.GetChildren(ctx)
		ctx = templ.ClearChildren(ctx)
		shown, cut, err := renderUpTo(ctx, limit, children)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(w, shown); err != nil || !cut {
			return err
		}
		return notice.Render(ctx, w)
	})
}

// renderUpTo returns a component's HTML, or stops rendering at limit bytes and returns that much, well formed.
func renderUpTo(ctx context.Context, limit int, component templ.Component) (shown string, cut bool, err error) {
	buffer := &limitedBuffer{limit: limit}
	if err = component.Render(ctx, buffer); errors.Is(err, errFull) {
		return closeElements(buffer.content), true, nil
	}
	return string(buffer.content), false, err
}

var errFull = errors.New("the buffer is full")

// limitedBuffer keeps the first bytes that are written to it, and fails the write that goes past them.
type limitedBuffer struct {
	content []byte
	limit   int
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	n := min(len(p), b.limit-len(b.content))
	if b.content = append(b.content, p[:n]...); n < len(p) {
		return n, errFull
	}
	return n, nil
}

// voidElements are those without an end tag that content can have.
var voidElements = []string{"br", "hr", "img", "input"}

// closeElements ends the start of some HTML: it drops a tag, entity or character that was cut, and closes what is open.
func closeElements(start []byte) string {
	for _, pair := range []string{"<>", "&;"} { // text and attribute values are escaped, so these are always markup
		if at := bytes.LastIndexByte(start, pair[0]); at > bytes.LastIndexByte(start, pair[1]) {
			start = start[:at]
		}
	}
	var open []string
	for tokens := html.NewTokenizer(bytes.NewReader(start)); tokens.Err() == nil; {
		kind := tokens.Next()
		name, _ := tokens.TagName()
		if kind == html.StartTagToken && !slices.Contains(voidElements, string(name)) {
			open = append(open, "</"+string(name)+">")
		} else if kind == html.EndTagToken && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	slices.Reverse(open)
	return strings.ToValidUTF8(string(start), "") + strings.Join(open, "")
}

package models

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Part is one piece of content: exactly one of Text, Raw, URL and Data.
type Part struct {
	Text      *string `json:"text,omitzero"`
	Raw       Bytes   `json:"raw,omitzero"`
	URL       string  `json:"url,omitzero"`
	Data      JSON    `json:"data,omitzero"`
	Metadata  JSON    `json:"metadata,omitzero"`
	Filename  string  `json:"filename,omitzero"`
	MediaType string  `json:"mediaType,omitzero"`
}

// PartOverhead is what a part counts for in a task's size, beside its bytes: the memory that even an empty one takes once it is read.
const PartOverhead = 128

// TextPart returns a part that holds text.
func TextPart(text string) Part { return Part{Text: &text} }

// Bytes is a file's content. It is written as standard base64 and read in
// either alphabet, padded or not, as ProtoJSON allows.
type Bytes []byte

// MarshalText writes standard base64.
func (b Bytes) MarshalText() ([]byte, error) { return base64.StdEncoding.AppendEncode(nil, b), nil }

// UnmarshalText reads any spelling of base64.
func (b *Bytes) UnmarshalText(text []byte) error {
	for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.RawStdEncoding, base64.URLEncoding, base64.RawURLEncoding} {
		if decoded, err := encoding.AppendDecode([]byte{}, text); err == nil {
			*b = decoded
			return nil
		}
	}
	return errors.New("must be base64")
}

// ContentType is the part's media type without parameters, or the usual one for its kind.
func (p Part) ContentType() string {
	switch declared := essence(p.MediaType); {
	case declared != "":
		return declared
	case p.Text != nil:
		return "text/plain"
	case p.Data != nil:
		return "application/json"
	}
	return "application/octet-stream"
}

// TextOf joins the text parts with a separator.
func TextOf(parts []Part, separator string) string {
	var texts []string
	for _, part := range parts {
		if part.Text != nil {
			texts = append(texts, *part.Text)
		}
	}
	return strings.Join(texts, separator)
}

const previewLength = 140

// Preview is one short line that stands for the parts in a list.
func Preview(parts []Part) string {
	for _, part := range parts {
		if part.Text != nil {
			if line := oneLine(*part.Text, previewLength); line != "" {
				return line
			}
		}
	}
	for _, part := range parts {
		data := string(part.Data[:min(len(part.Data), 8*previewLength)])
		for _, text := range []string{part.Filename, strings.ToValidUTF8(data, ""), part.URL} {
			if text != "" {
				return oneLine(text, previewLength)
			}
		}
	}
	return "(no text)"
}

func checkParts(pointer string, parts []Part, limits Limits) error {
	if len(parts) == 0 {
		return Invalid(pointer, "needs at least one part")
	}
	if len(parts) > limits.Parts {
		return Overflow(pointer, "%d parts are more than the limit of %d (--max-parts)", len(parts), limits.Parts)
	}
	for n, part := range parts {
		if err := part.check(limits); err != nil {
			return Rebase(err, "", fmt.Sprintf("%s/%d", pointer, n))
		}
	}
	return nil
}

func (p Part) check(limits Limits) error {
	kinds := 0
	for _, present := range []bool{p.Text != nil, p.Raw != nil, p.URL != "", p.Data != nil} {
		if present {
			kinds++
		}
	}
	if kinds != 1 {
		return Invalid("", "needs exactly one of text, raw, url, data")
	}
	if p.Text != nil {
		if err := checkUTF8("/text", *p.Text); err != nil {
			return err
		}
	}
	if !utf8.ValidString(p.URL) || strings.ContainsFunc(p.URL, func(r rune) bool { return r < ' ' || r == '\x7f' }) {
		return Invalid("/url", "%s is not a URL or a file's id: it must be text without control characters", Quote(p.URL))
	}
	if p.Data != nil {
		if err := CheckJSON("/data", p.Data, limits.JSONDepth); err != nil {
			return err
		}
	}
	if p.MediaType != "" && essence(p.MediaType) == "" {
		return Invalid("/mediaType", "%s is not a media type such as text/plain", Quote(p.MediaType))
	}
	_, err := members("/metadata", p.Metadata, limits.JSONDepth)
	return cmp.Or(err, CheckLine("/filename", p.Filename, 1024), CheckLine("/mediaType", p.MediaType, 255))
}

// ImageType is the type of a file whose bytes are a raster image, whatever it claims to be, or "".
func (p Part) ImageType() string {
	switch start := string(p.Raw[:min(len(p.Raw), 14)]); {
	case strings.HasPrefix(start, "\x89PNG\r\n\x1a\n"):
		return "image/png"
	case strings.HasPrefix(start, "\xff\xd8\xff"):
		return "image/jpeg"
	case strings.HasPrefix(start, "GIF87a"), strings.HasPrefix(start, "GIF89a"):
		return "image/gif"
	case len(start) == 14 && start[:4] == "RIFF" && start[8:] == "WEBPVP":
		return "image/webp"
	}
	return ""
}

// withoutEmptyMetadata copies checked parts, and drops metadata that has no members.
func withoutEmptyMetadata(parts []Part) []Part {
	parts = slices.Clone(parts)
	for n, part := range parts {
		if len(bytes.Trim(part.Metadata, "{} \t\r\n")) == 0 {
			parts[n].Metadata = nil
		}
	}
	return parts
}

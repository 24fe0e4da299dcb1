package mail

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"io"
	"mime"
	"mime/quotedprintable"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jhillyerd/enmime/v2"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/charmap"

	"parley/models"
)

const bom = "\ufeff"

// contentOf undoes a part's transfer encoding.
func contentOf(p *enmime.Part) (content []byte, err error) {
	encoding := strings.ToLower(strings.TrimSpace(p.Header.Get("Content-Transfer-Encoding")))
	switch encoding {
	case "", "7bit", "8bit", "binary":
		return p.Content, nil
	case "quoted-printable":
		// The reader needs each line to fit its buffer, and keeps a buffer that it is given.
		content, err = io.ReadAll(quotedprintable.NewReader(bufio.NewReaderSize(bytes.NewReader(p.Content), len(p.Content)+1)))
	case "base64":
		// Some programs pad every line, and some not even the last.
		for run := range bytes.SplitSeq(bytes.ReplaceAll(bytes.ReplaceAll(p.Content, []byte(" "), nil), []byte("\t"), nil), []byte("=")) {
			if content, err = base64.RawStdEncoding.AppendDecode(content, run); err != nil {
				break
			}
		}
	default:
		return nil, malformed("a part of the mail has the unknown Content-Transfer-Encoding %s", models.Quote(encoding))
	}
	if err != nil {
		return nil, malformed("a part of the mail is not valid %s", encoding)
	}
	return content, nil
}

// textOf returns a text or HTML part as plain UTF-8 text with LF line ends.
func textOf(p *enmime.Part) (string, error) {
	content, err := contentOf(p)
	if err != nil {
		return "", err
	}
	label, isHTML := p.Charset, p.ContentType == "text/html"
	if label == "" && isHTML && !utf8.Valid(content) {
		_, label, _ = charset.DetermineEncoding(content, "") // from its meta element
	}
	text, err := toUTF8(content, label)
	if err != nil {
		return "", err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(strings.TrimPrefix(text, bom))
	if _, parameters, _ := mime.ParseMediaType(p.Header.Get("Content-Type")); isHTML {
		text = htmlText(text)
	} else if strings.EqualFold(parameters["format"], "flowed") {
		text = unflow(text, strings.EqualFold(parameters["delsp"], "yes"))
	}
	return strings.TrimLeft(strings.TrimRightFunc(text, unicode.IsSpace), "\n"), nil
}

// toUTF8 reads charsets as browsers do, so Latin-1 is Windows-1252 and GB2312 is GBK.
func toUTF8(content []byte, label string) (string, error) {
	label = strings.ToLower(strings.TrimSpace(label))
	if label == "" || label == "us-ascii" || label == "unknown-8bit" {
		return decodeUnlabelled(string(content)), nil
	}
	if alias, ok := charsetAliases[label]; ok {
		label = alias
	}
	encoding, name := charset.Lookup(label)
	switch {
	case encoding == nil || name == "replacement":
		return "", malformed("the mail's text is in the charset %s, which the hub cannot read; send it as UTF-8", models.Quote(label))
	case name == "utf-8" && !utf8.Valid(content):
		return "", malformed("the mail's text is not UTF-8, though its charset says so")
	}
	text, err := encoding.NewDecoder().Bytes(content)
	if err != nil {
		return "", malformed("the mail's text is not in its charset, %s", models.Quote(label))
	}
	return string(text), nil
}

// charsetAliases are the names that mail programs use and browsers do not know.
var charsetAliases = map[string]string{"cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5", "latin-1": "latin1"}

// decodeUnlabelled reads text that names no charset: as UTF-8 if it is that, or else as Windows-1252.
func decodeUnlabelled(text string) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte has a meaning
	}
	return text
}

var words = mime.WordDecoder{CharsetReader: func(label string, r io.Reader) (io.Reader, error) {
	content, _ := io.ReadAll(r) // from memory
	text, err := toUTF8(content, label)
	return strings.NewReader(text), err
}}

// headerText returns a field's value as one line of text. What cannot be decoded stays as it was written.
func headerText(value string, limit int) string {
	value = decodeUnlabelled(value)
	if decoded, err := words.DecodeHeader(value); err == nil {
		value = strings.Map(asWindows1252, strings.ToValidUTF8(decoded, "\ufffd"))
	}
	fields := strings.FieldsFunc(value, func(r rune) bool { return r == ' ' || unicode.IsControl(r) })
	return models.Shorten(strings.Join(fields, " "), limit)
}

// asWindows1252 mends what the standard library reads as Latin-1's control characters, such as the euro sign.
func asWindows1252(r rune) rune {
	if r >= 0x80 && r <= 0x9f {
		return charmap.Windows1252.DecodeByte(byte(r))
	}
	return r
}

// unflow joins the lines that format=flowed (RFC 3676) has broken.
func unflow(text string, deleteSpace bool) string {
	var out strings.Builder
	open, openQuote := false, ""
	for line := range strings.SplitSeq(text, "\n") {
		rest := strings.TrimLeft(line, ">")
		quote := line[:len(line)-len(rest)]
		rest = strings.TrimPrefix(rest, " ")
		if !open || quote != openQuote || rest == "-- " {
			out.WriteString("\n" + quote)
			if quote != "" {
				out.WriteString(" ")
			}
		}
		if open, openQuote = strings.HasSuffix(rest, " ") && rest != "-- ", quote; open && deleteSpace {
			rest = rest[:len(rest)-1]
		}
		out.WriteString(rest)
	}
	return out.String()
}

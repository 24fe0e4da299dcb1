package mail

import (
	"fmt"
	"strings"
	"testing"

	"parley/models"
)

func multipart(kind, boundary string, parts ...string) string {
	return fmt.Sprintf("Content-Type: multipart/%s; boundary=%s\n\n--%[2]s\n%s\n--%[2]s--\n", kind, boundary, strings.Join(parts, "\n--"+boundary+"\n"))
}

func inCharset(name, text string) string {
	return "Content-Type: text/plain; charset=" + name + "\n\n" + text
}

// read returns a mail's parts in one line, or why it is refused.
func read(raw string) string {
	data := []byte(crlf("From: =?gb2312?B?1tDOxA==?= <ops@example.com>\n" + raw))
	h, err := readHead(data)
	if err != nil {
		return err.Error()
	}
	mail, err := decode(h, data, models.DefaultLimits())
	if err != nil {
		return err.Error()
	}
	var shown []string
	for _, part := range mail.Parts(false) {
		if part.Text != nil {
			shown = append(shown, *part.Text)
		} else {
			shown = append(shown, fmt.Sprintf("%s (%s) %s", part.Filename, part.MediaType, part.Raw))
		}
	}
	return strings.Join(shown, " + ")
}

func TestMailAsProgramsWriteIt(t *testing.T) {
	t.Parallel()
	const html = "Content-Type: text/html\n\n"
	deep := "\nhi"
	for n := range maxNesting + 1 {
		deep = multipart("mixed", fmt.Sprintf("b%dx", n), deep)
	}
	for name, c := range map[string]struct{ raw, want string }{
		"HTML only": {
			html + `<style>p{}</style><p>Fish &amp; <b>chips</b></p><ul><li>one<li><a href="https://example.com/2">two</a></ul><table><tr><td>a<td>b</table>`,
			"Fish & chips\n\n- one\n- two (https://example.com/2)\n\na | b",
		},
		"HTML that changes a number": {html + `Pay <s>100</s>50 for 10<sup>3</sup><ol start="4"><li>red<ul><li>dark</ul><li>blue</ol>`, "Pay ~~100~~50 for 10^(3)\n4. red\n- dark\n5. blue"},
		"Latin-1 subject":            {"Subject: =?iso-8859-1?Q?Pay_=8050?=\n\n", "Pay €50"},
		"alternative":                {multipart("alternative", "b", "\nplain", html+"<p>rich"), "plain"},
		"empty alternative":          {multipart("alternative", "b", "Content-Type: text/plain\n\n", html+"<p>rich"), "rich"},
		"quoted-printable":           {"Content-Transfer-Encoding: Quoted-Printable\n" + inCharset("ISO-8859-1", "Gr=FC=\n=DFe"), "Grüße"},
		"long quoted-printable line": {"Content-Transfer-Encoding: quoted-printable\n" + inCharset("utf-8", strings.Repeat("Gr=C3=BC ", 600)+"=\nend"), strings.Repeat("Grü ", 600) + "end"},
		"long lines in parts": {
			multipart("mixed", "b", "Content-Transfer-Encoding: quoted-printable\n"+html+strings.Repeat("a", 70000), "Content-Transfer-Encoding: base64\n\n"+strings.Repeat("YmJi", 20000)),
			strings.Repeat("a", 70000) + "\n\n" + strings.Repeat("b", 60000),
		},
		"base64":          {"Content-Transfer-Encoding: base64\n" + inCharset("utf-8", "77u/R3LD\nvMOfZQ==\n"), "Grüße"},
		"Windows-1252":    {inCharset("windows-1252", "\x93\x80 5\x94"), "“€ 5”"},
		"Shift_JIS":       {inCharset("Shift_JIS", "\x93\xfa\x96\x7b"), "日本"},
		"ISO-2022-JP":     {inCharset("iso-2022-jp", "\x1b$BF|K\\\x1b(B"), "日本"},
		"GB2312":          {inCharset("gb2312", "\xd6\xd0\xce\xc4"), "中文"},
		"Big5":            {inCharset("big5", "\xa4\xa4\xa4\xe5"), "中文"},
		"Korean":          {inCharset("ks_c_5601-1987", "\xc7\xd1\xb1\xdb"), "한글"},
		"no charset":      {"Subject: caf\xe9\n\nGrüße", "café\n\nGrüße"},
		"encoded subject": {"Subject: =?utf-8?Q?caf=C3=A9?=\n =?gb2312?B?1tDOxA==?=\n\n", "café中文"},
		"flowed":          {inCharset("utf-8; format=flowed", "one \ntwo\nthree"), "one two\nthree"},
		"files as they were": {
			multipart("mixed", "b", "\nsee", "Content-Type: text/csv; charset=latin1\nContent-Disposition: attachment; filename*=utf-8''caf%C3%A9.csv\n\n\xe9",
				"Content-Type: image/png; name=\"=?utf-8?Q?../=C3=BC.png?=\"\nContent-Transfer-Encoding: base64\n\nUE5H", "\nthanks"),
			"see\n\nthanks + café.csv (text/csv; charset=latin1) \xe9 + ü.png (image/png) PNG",
		},
		"forwarded": {
			multipart("mixed", "b", "\nFYI", "Content-Type: message/rfc822\n\nFrom: dev@example.com\nSubject: Old\n\ninner"),
			"FYI\n\n---------- Forwarded message ----------\nFrom: dev@example.com\nSubject: Old\n\ninner",
		},
		"unknown charset": {inCharset("x-none", "hi"), `INVALID_INPUT: the mail's text is in the charset "x-none", which the hub cannot read; send it as UTF-8`},
		"broken base64":   {"Content-Transfer-Encoding: base64\n\n!!!", "INVALID_INPUT: a part of the mail is not valid base64"},
		"too deep":        {deep, "CONTEXT_OVERFLOW: the mail's parts are nested deeper than the limit of 16 levels"},
		"too many":        {multipart("mixed", "b", strings.Split(strings.Repeat("\nx,", 300), ",")...), "CONTEXT_OVERFLOW: the mail has more than the limit of 256 parts (--max-parts)"},
	} {
		t.Run(name, func(t *testing.T) { same(t, "parts", read(c.raw), c.want) })
	}
}

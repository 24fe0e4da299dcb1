package mail

import (
	"bytes"
	"io"
	"mime"
	netmail "net/mail"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"parley/models"
)

const (
	maxHeader     = 256 << 10
	maxMessageID  = 500
	maxReferences = 32
)

// head is the header of a mail that has one sender and is not automatic.
type head struct {
	netmail.Header
	from string
}

func malformed(format string, args ...any) error {
	return models.Errorf(models.InvalidInput, format, args...)
}

func automatic(kind string) error {
	return models.Errorf(models.Forbidden, "this is %s, and answering automatic mail could start a loop", kind)
}

var (
	headerEnd = regexp.MustCompile(`\n\r?\n`)
	// spacedName is an old way to write a field, "From :", which DKIM reads as that field and net/mail does not.
	spacedName = regexp.MustCompile(`(?m)^([!-9;-~]+)[ \t]+:`)
)

func readHead(raw []byte) (*head, error) {
	text := raw[:min(len(raw), maxHeader)]
	if end := headerEnd.FindIndex(text); end != nil {
		text = text[:end[1]]
	} else if len(raw) > maxHeader {
		return nil, models.Errorf(models.ContextOverflow, "the mail's header is larger than the limit of %s", models.FormatBytes(maxHeader))
	}
	message, err := netmail.ReadMessage(bytes.NewReader(spacedName.ReplaceAll(bytes.TrimPrefix(text, []byte(bom)), []byte("$1:"))))
	if err != nil {
		return nil, malformed("the mail's header cannot be read: %v", err)
	}
	h := &head{Header: message.Header}
	if h.from, err = h.sender(); err != nil {
		return nil, err
	}
	if kind := h.automaticKind(); kind != "" {
		return nil, automatic(kind)
	}
	return h, nil
}

// anyName reads addresses whatever the charset of the names beside them, which the hub does not use.
var anyName = netmail.AddressParser{WordDecoder: &mime.WordDecoder{
	CharsetReader: func(string, io.Reader) (io.Reader, error) { return strings.NewReader("name"), nil },
}}

func (h *head) sender() (string, error) {
	fields := h.Header["From"]
	if len(fields) == 0 {
		return "", malformed("the mail has no From header")
	}
	list, err := anyName.ParseList(strings.ToValidUTF8(fields[0], "\ufffd"))
	switch {
	case len(fields) > 1 || len(list) > 1:
		return "", malformed("the mail has more than one From address")
	case err != nil || len(list) == 0:
		return "", malformed("the From header, %s, is not an address", models.Quote(fields[0]))
	}
	address := list[0].Address
	if local, domain, ok := strings.Cut(address, "@"); ok {
		if ascii, err := idna.Lookup.ToASCII(domain); err == nil {
			address = local + "@" + ascii
		}
	}
	return models.ParseMailAddress("", address)
}

// keyword returns the first word of a field in lowercase, without parameters and comments.
func (h *head) keyword(name string) string {
	value := strings.ToLower(h.Get(name))
	if end := strings.IndexAny(value, " \t;("); end >= 0 {
		return value[:end]
	}
	return value
}

func (h *head) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return h.Get(name) != "" })
}

// automaticKind says what kind of machine's mail this is (RFC 3834 and what is seen beside it), or "".
func (h *head) automaticKind() string {
	submitted, precedence := h.keyword("Auto-Submitted"), h.keyword("Precedence")
	switch {
	case h.keyword("Content-Type") == "multipart/report", h.Get("Return-Path") == "<>", h.hasAny("X-Failed-Recipients"), strings.HasPrefix(h.from, "mailer-daemon@"):
		return "a bounce or a receipt"
	case submitted != "" && submitted != "no":
		return "an automatic mail (Auto-Submitted)"
	case precedence == "auto_reply", h.hasAny("X-Autoreply", "X-Autorespond"):
		return "an automatic reply"
	case precedence == "bulk", precedence == "list", precedence == "junk", h.hasAny("List-Id", "List-Post", "List-Unsubscribe"):
		return "list or bulk mail"
	}
	return ""
}

var bracketed = regexp.MustCompile(`<([^<>]*)>`)

// ids returns the usable message ids in a field, without their brackets.
func (h *head) ids(name string) (ids []string) {
	value := h.Get(name)
	found := bracketed.FindAllStringSubmatch(value, -1)
	if found == nil && strings.Contains(value, "@") { // some programs leave the brackets out
		found = [][]string{{value, value}}
	}
	for _, match := range found {
		id := strings.Join(strings.Fields(match[1]), "")
		if id != "" && models.CheckLine("", id, maxMessageID) == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

func (h *head) messageID() string {
	if ids := h.ids("Message-Id"); len(ids) > 0 {
		return ids[0]
	}
	return ""
}

// references returns the thread, ending with the mail that is answered. A long one keeps its first mail and its latest.
func (h *head) references() []string {
	ids := h.ids("References")
	if answered := h.ids("In-Reply-To"); len(answered) > 0 {
		ids = append(slices.DeleteFunc(ids, func(id string) bool { return id == answered[0] }), answered[0])
	}
	if extra := len(ids) - maxReferences; extra > 0 {
		ids = slices.Delete(ids, 1, 1+extra)
	}
	return ids
}

package mail

import (
	"bytes"
	"cmp"
	"errors"
	"mime"
	"path"
	"slices"
	"strings"

	"github.com/jhillyerd/enmime/v2"

	"parley/models"
)

const (
	// maxNesting counts multiparts and forwarded mails inside each other.
	maxNesting  = 16
	maxSubject  = 1000
	maxFilename = 255
)

// decode reads a mail's text and files. It has no recipient yet.
func decode(h *head, raw []byte, limits models.Limits) (models.Mail, error) {
	d := &decoder{limit: limits.Parts}
	root, err := d.parse(bytes.TrimPrefix(raw, []byte(bom)))
	if err != nil {
		return models.Mail{}, err
	}
	text, err := d.read(root, 0)
	return models.Mail{
		Subject: headerText(h.Get("Subject"), maxSubject), MessageID: h.messageID(), References: h.references(),
		Date: headerText(h.Get("Date"), maxSubject), Text: text, Files: d.files, Incidental: d.incidental,
	}, err
}

// decoder walks a mail's MIME tree.
type decoder struct {
	limit, parts int
	files        []models.Part
	incidental   []int
}

// parse leaves content encoded: enmime would convert attached text files to UTF-8, and they must arrive as they were.
func (d *decoder) parse(raw []byte) (*enmime.Part, error) {
	parser := enmime.NewParser(enmime.RawContent(true), enmime.MaxMIMEParts(d.limit), enmime.MaxStoredPartErrors(1), enmime.MultipartWOBoundaryAsSinglePart(true))
	root, err := parser.ReadParts(bytes.NewReader(raw))
	if _, tooMany := errors.AsType[*enmime.TooManyPartsError](err); tooMany {
		return nil, d.tooManyParts()
	}
	if err != nil {
		return nil, malformed("the mail's MIME structure cannot be read: %s", models.Shorten(err.Error(), 200))
	}
	return root, nil
}

func (d *decoder) tooManyParts() error {
	return models.Errorf(models.ContextOverflow, "the mail has more than the limit of %d parts (--max-parts)", d.limit)
}

// read returns the text of a part, and keeps the files in it.
func (d *decoder) read(p *enmime.Part, depth int) (string, error) {
	if d.parts++; d.parts > d.limit {
		return "", d.tooManyParts()
	}
	switch kind := cmp.Or(p.ContentType, "text/plain"); {
	case depth > maxNesting:
		return "", models.Errorf(models.ContextOverflow, "the mail's parts are nested deeper than the limit of %d levels", maxNesting)
	case kind == "multipart/encrypted", strings.HasSuffix(kind, "pkcs7-mime") && p.Parent == nil:
		return "", malformed("the mail is encrypted or sealed, and the hub cannot open it")
	case strings.HasPrefix(kind, "multipart/"):
		return d.readMultipart(p, depth)
	case kind == "message/rfc822", kind == "message/global":
		return d.readForwarded(p, depth)
	case (kind == "text/plain" || kind == "text/html") && p.Disposition != "attachment" && p.FileName == "":
		return textOf(p)
	}
	return "", d.keepFile(p)
}

func (d *decoder) readMultipart(p *enmime.Part, depth int) (string, error) {
	var children []*enmime.Part
	for child := p.FirstChild; child != nil; child = child.NextSibling {
		children = append(children, child)
	}
	if len(children) == 0 {
		return "", malformed("a %s part of the mail has no parts: its boundary is missing or wrong", p.ContentType)
	}
	if p.ContentType == "multipart/signed" { // the rest is the signature
		children = children[:1]
	}
	var texts []string
	for _, child := range children {
		text, err := d.read(child, depth+1)
		if err != nil {
			return "", err
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	if p.ContentType == "multipart/alternative" { // the plainest comes first; files may be in any of them
		return cmp.Or(texts...), nil
	}
	return strings.Join(texts, "\n\n"), nil
}

// readForwarded writes a mail inside the mail as programs write one that is forwarded inline.
func (d *decoder) readForwarded(p *enmime.Part, depth int) (string, error) {
	raw, err := contentOf(p)
	if err != nil {
		return "", err
	}
	inner, err := d.parse(raw)
	if err != nil {
		return "", err
	}
	lines := []string{"---------- Forwarded message ----------"}
	for _, name := range []string{"From", "Date", "Subject", "To"} {
		if value := inner.Header.Get(name); value != "" {
			lines = append(lines, name+": "+headerText(value, maxSubject))
		}
	}
	text, err := d.read(inner, depth+1)
	return strings.TrimSpace(strings.Join(append(lines, "", text), "\n")), err
}

func (d *decoder) keepFile(p *enmime.Part) error {
	content, err := contentOf(p)
	if err != nil {
		return err
	}
	file := models.Part{Raw: append(models.Bytes{}, content...), MediaType: "application/octet-stream"}
	if p.FileName != "" {
		file.Filename = path.Base(strings.ReplaceAll(headerText(p.FileName, maxFilename), `\`, "/"))
	}
	if slices.Contains([]string{".", "..", "/"}, file.Filename) {
		file.Filename = ""
	}
	parameters := map[string]string{}
	if p.Charset != "" && !slices.Contains([]string{"utf-8", "us-ascii"}, strings.ToLower(p.Charset)) {
		parameters["charset"] = p.Charset
	}
	if kind := mime.FormatMediaType(p.ContentType, parameters); strings.Contains(p.ContentType, "/") && kind != "" && len(kind) <= maxFilename {
		file.MediaType = kind
	}
	if isIncidental(p) {
		d.incidental = append(d.incidental, len(d.files))
	}
	d.files = append(d.files, file)
	return nil
}

// incidentalTypes are what some programs attach to every mail: the sender's card, key and signature, and Outlook's winmail.dat.
var incidentalTypes = []string{
	"text/vcard", "text/x-vcard", "text/directory", "application/pgp-keys", "application/pgp-signature",
	"application/pkcs7-signature", "application/x-pkcs7-signature", "application/ms-tnef", "application/vnd.ms-tnef",
}

// isIncidental reports whether a file came with the text rather than being attached by the writer: one of
// incidentalTypes, another form of the text such as text/watch-html, or an image that the HTML shows by its Content-ID.
func isIncidental(p *enmime.Part) bool {
	within := func(kind string) bool { return p.Parent != nil && p.Parent.ContentType == kind }
	otherForm := within("multipart/alternative") && p.FileName == "" && p.Disposition != "attachment"
	inline := within("multipart/related") || p.Disposition != "attachment" && strings.HasPrefix(p.ContentType, "image/")
	return slices.Contains(incidentalTypes, p.ContentType) || otherForm || inline && p.ContentID != ""
}

package models

import (
	"cmp"
	"fmt"
	"mime"
	"path"
	"slices"
	"strings"
)

const (
	// LetterBytes bounds a letter's content. Encoded, it stays below the 10 MB that many relays take.
	LetterBytes = 7 << 20
	// letterText bounds the body. Text past it is attached.
	letterText = 256 << 10
	// letterFiles bounds the number of attachments.
	letterFiles = 100
	// letterReferences bounds how many earlier mails a letter names.
	letterReferences = 20
)

// Letter is an outgoing mail: its headers, text and attachments, before it is encoded for the relay.
type Letter struct {
	// ID, InReplyTo and References are Message-IDs without their angle brackets.
	ID         string
	InReplyTo  string
	References []string

	From, FromName string
	To             string
	Subject        string
	Date           Time
	// Reply says that the letter answers a mail.
	Reply bool

	Text  string
	Files []LetterFile

	size    int
	leftOut []string
	// footer is the end of Text, which names the task.
	footer string
}

// LetterFile is an attachment.
type LetterFile struct {
	Name, MediaType string
	Content         []byte
}

// Answer makes the letter a reply in the thread of a mail.
func (l *Letter) Answer(subject, messageID string, references []string) {
	l.Reply, l.Subject = true, replySubject(subject)
	l.InReplyTo = citableID(messageID)
	for _, id := range slices.Concat(references, []string{messageID}) {
		if id = citableID(id); id != "" {
			l.References = append(l.References, id)
		}
	}
	if extra := len(l.References) - letterReferences; extra > 0 {
		l.References = slices.Delete(l.References, 1, 1+extra) // the first names the thread
	}
}

func replySubject(subject string) string {
	if subject = cmp.Or(oneLine(subject, 400), "Your mail"); strings.HasPrefix(strings.ToLower(subject), "re:") {
		return subject
	}
	return "Re: " + subject
}

// citableID returns a Message-ID without its brackets, or "" when a header cannot hold it.
func citableID(id string) string {
	id = strings.Trim(id, "<> ")
	if len(id) > 900 || strings.ContainsFunc(id, func(r rune) bool { return r <= ' ' || r > '~' || r == '<' || r == '>' }) {
		return ""
	}
	return id
}

// Say adds a paragraph to the body.
func (l *Letter) Say(text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	if l.Text != "" {
		l.Text += "\n"
	}
	l.Text += strings.TrimRight(text, "\r\n") + "\n"
	l.size += len(text)
}

// Report writes how a task stands: the worker's words, its artifacts, and what a reply will do.
func (l *Letter) Report(task *TaskView) {
	worker := task.Metadata.Worker
	switch task.Status.State {
	case Failed:
		l.Say(worker + " could not finish this task.")
	case Rejected:
		l.Say("This task was not accepted.")
	case Canceled:
		l.Say("This task was cancelled.")
	}
	if task.Status.Message != nil {
		l.enclose("message", task.Status.Message.Parts)
	}
	if question := task.Question(); question != nil {
		l.Say("Please " + question.Expects())
	}
	for _, artifact := range task.Artifacts {
		l.enclose(cmp.Or(artifact.Name, "result"), artifact.JoinedParts())
	}
	next := "A reply starts a new task."
	if task.Status.State.Interrupted() {
		next = "Reply to this mail to continue it."
		if l.Text == "" {
			l.Say(worker + " needs your answer to go on.")
		}
	} else if l.Text == "" {
		l.Say(worker + " has finished this task.")
	}
	if n := len(l.leftOut); n > 0 {
		names := strings.Join(l.leftOut[:min(n, letterFiles)], ", ")
		if n > letterFiles {
			names += fmt.Sprintf(" and %d more", n-letterFiles)
		}
		l.Say("Too large for this mail, and kept with the task: " + names + ".")
	}
	l.footer = "-- \nTask " + task.ID + ". " + next + "\n"
	l.Say(l.footer)
}

// enclose puts plain text and links in the body, and attaches the rest under a name unless it has its own.
func (l *Letter) enclose(name string, parts []Part) {
	for _, part := range parts {
		text, isText := part.prose()
		if isText && len(l.Text)+len(text) <= letterText {
			l.Say(text)
			continue
		}
		if part.URL != "" {
			part = TextPart(text)
		}
		file := part.letterFile(name)
		if l.size+len(file.Content) > LetterBytes || len(l.Files) == letterFiles {
			l.leftOut = append(l.leftOut, fmt.Sprintf("%s (%s)", file.Name, FormatBytes(int64(len(file.Content)))))
			continue
		}
		l.Files, l.size = append(l.Files, file), l.size+len(file.Content)
	}
}

// prose returns the part as text for a body, if it is that.
func (p Part) prose() (string, bool) {
	switch kind := p.ContentType(); {
	case p.URL != "":
		return strings.TrimSpace(p.Filename + " " + p.URL), true
	case p.Text != nil && p.Filename == "" && (kind == "text/plain" || kind == "text/markdown"):
		return *p.Text, true
	}
	return "", false
}

func (p Part) letterFile(fallback string) LetterFile {
	file := LetterFile{MediaType: p.ContentType(), Content: p.Raw}
	name := oneLine(cmp.Or(p.Filename, fallback), 1024)
	extension := path.Ext(name)
	if len(extension) > 10 {
		extension = ""
	}
	// An encoded name has to fit one header line.
	file.Name = cmp.Or(Shorten(strings.TrimSuffix(name, extension), 50), "file") + cmp.Or(extension, extensionOf(file.MediaType))
	switch {
	case p.Text != nil:
		file.Content, file.MediaType = []byte(*p.Text), file.MediaType+"; charset=utf-8"
	case p.Data != nil:
		file.Content = p.Data
	}
	if strings.HasPrefix(file.MediaType, "multipart/") || strings.HasPrefix(file.MediaType, "message/") {
		file.MediaType = "application/octet-stream" // a reader would take its content for headers
	}
	return file
}

// extensionOf returns the usual ending of a media type's files, or "".
func extensionOf(mediaType string) string {
	known, _ := mime.ExtensionsByType(mediaType) // a type that it cannot read has none
	_, subtype, _ := strings.Cut(mediaType, "/")
	switch {
	case mediaType == "text/plain":
		return ".txt"
	case mediaType == "text/markdown":
		return ".md"
	case slices.Contains(known, "."+subtype):
		return "." + subtype
	case len(known) == 1:
		return known[0]
	}
	return ""
}

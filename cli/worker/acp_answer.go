package worker

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/coder/acp-go-sdk"

	"parley/models"
)

// answer turns a coding agent's messages into artifacts: one for the text, and one for each file.
type answer struct {
	text      *output
	files     []models.Chunk
	fileBytes int
	messageID acp.MessageId
	// newParagraph says that something came between the text so far and the next.
	newParagraph bool
}

func newAnswer(j *job) *answer {
	return &answer{text: &output{job: j, id: outputID(j.task), abort: func(error) {}}} // add returns the error
}

func (a *answer) endParagraph() { a.newParagraph = true }

func (a *answer) add(chunk *acp.SessionUpdateAgentMessageChunk) error {
	if id := chunk.MessageId; id != nil && *id != a.messageID {
		a.messageID, a.newParagraph = *id, true
	}
	switch c := chunk.Content; {
	case c.Image != nil:
		return a.addFile(c.Image.Data, models.Part{MediaType: c.Image.MimeType})
	case c.Audio != nil:
		return a.addFile(c.Audio.Data, models.Part{MediaType: c.Audio.MimeType})
	case c.Resource != nil && c.Resource.Resource.BlobResourceContents != nil:
		blob := c.Resource.Resource.BlobResourceContents
		return a.addFile(blob.Blob, models.Part{Filename: safeFilename(path.Base(blob.Uri))})
	}
	text := strings.ReplaceAll(textOfBlock(chunk.Content), "\x00", "")
	if text == "" {
		return nil
	}
	if written := a.text.written; a.newParagraph && len(written) > 0 && !bytes.HasSuffix(written, []byte("\n\n")) {
		text = "\n\n" + text
	}
	a.newParagraph = false
	_, err := io.WriteString(a.text, text)
	return err
}

func (a *answer) addFile(encoded string, file models.Part) (err error) {
	if file.Raw, err = base64.StdEncoding.DecodeString(encoded); err != nil {
		return fmt.Errorf("the agent sent a file that is not base64: %w", err)
	}
	if a.fileBytes += len(file.Raw); a.fileBytes > maxOutput {
		return fmt.Errorf("the agent sent files of more than the limit of %s", models.FormatBytes(maxOutput))
	}
	if file.MediaType == "" {
		file.MediaType = fileType(file.Raw)
	}
	id := fmt.Sprint(a.text.id, "-file-", len(a.files)+1)
	a.files = append(a.files, models.Chunk{Artifact: models.Artifact{ArtifactID: id, Name: id, Parts: []models.Part{file}}, LastChunk: true})
	return nil
}

// stream posts the new text, unless all of it waits for the final update.
func (a *answer) stream() error {
	if !a.text.job.streams() {
		return nil
	}
	return a.text.flush(0)
}

func (a *answer) finalChunks() []models.Chunk { return append(a.text.finalChunks(), a.files...) }

// textOfBlock returns a block's text, a link's address, or "".
func textOfBlock(block acp.ContentBlock) string {
	switch {
	case block.Text != nil:
		return block.Text.Text
	case block.ResourceLink != nil:
		return block.ResourceLink.Uri
	case block.Resource != nil && block.Resource.Resource.TextResourceContents != nil:
		return block.Resource.Resource.TextResourceContents.Text
	}
	return ""
}

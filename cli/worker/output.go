package worker

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"parley/cli/client"
	"parley/models"
)

const (
	// streamInterval gathers a program's small writes into one chunk.
	streamInterval = 250 * time.Millisecond
	chunkBytes     = 256 << 10
	// maxOutput bounds the memory of a run. All output is kept, as its last byte may show that it is a file.
	maxOutput = 64 << 20
)

// outputID names the artifact of a task's next turn.
func outputID(task *models.TaskView) string {
	if earlier := len(task.Artifacts); earlier > 0 {
		return fmt.Sprint("output-", earlier+1)
	}
	return "output"
}

// output turns a command's standard output, or a coding agent's answer, into one artifact.
type output struct {
	job   *job
	id    string
	abort context.CancelCauseFunc
	typed outputType

	mu      sync.Mutex
	written []byte

	// sent is how many bytes the hub has, and posted whether it has the artifact at all.
	sent   int
	posted bool
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.written)+len(p) > maxOutput {
		err := fmt.Errorf("its command wrote more than the limit of %s", models.FormatBytes(maxOutput))
		o.abort(err)
		return 0, err
	}
	o.written = append(o.written, p...)
	return len(p), nil
}

// writer returns where the program's bytes go. Text in a charset becomes UTF-8, with U+FFFD for what is invalid.
func (o *output) writer() io.WriteCloser {
	if o.typed.charset == nil {
		return transform.NewWriter(o, transform.Nop)
	}
	return transform.NewWriter(o, unicode.BOMOverride(o.typed.charset.NewDecoder()))
}

// stream posts text as it is written. Once stop returns, at most one chunk of text is left.
func (o *output) stream() (stop func() error) {
	if !o.job.streams() {
		return func() error { return nil }
	}
	running, end := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() {
		err := o.flushUntil(running)
		if err != nil {
			o.abort(err)
		}
		result <- err
	}()
	return func() error {
		end()
		return <-result
	}
}

// flushUntil posts new text every streamInterval until ctx ends, and then all but the last chunk.
func (o *output) flushUntil(ctx context.Context) error {
	for client.Sleep(ctx, streamInterval) == nil {
		if err := o.flush(0); err != nil {
			return err
		}
	}
	return o.flush(chunkBytes)
}

// flush posts whole characters until no more than leave bytes are unsent, or the next are not text.
func (o *output) flush(leave int) error {
	o.mu.Lock()
	written := o.written
	o.mu.Unlock()
	for len(written)-o.sent > leave {
		piece := wholeCharacters(written[o.sent:min(len(written), o.sent+chunkBytes)])
		if len(piece) == 0 || !o.typed.takesAsText(piece) {
			return nil
		}
		if err := o.job.progress(nil, o.textChunk(piece)); err != nil {
			return err
		}
		o.sent, o.posted = o.sent+len(piece), true
	}
	return nil
}

// finalChunks returns what the final update must carry, once the program and the stream have ended.
func (o *output) finalChunks() []models.Chunk {
	unsent := o.written[o.sent:]
	if len(unsent) == 0 && !o.posted {
		return nil
	}
	last := o.textChunk(unsent)
	if !o.typed.takesAsText(unsent) {
		last = o.chunk(o.typed.wholePart(o.written, o.id))
	}
	last.LastChunk = true
	return []models.Chunk{last}
}

// textChunk returns the chunk for the text that follows what was sent.
func (o *output) textChunk(text []byte) models.Chunk {
	chunk := o.chunk(models.Part{Text: new(string(text)), MediaType: o.typed.mediaType})
	if o.sent > 0 {
		return chunk.Continuing()
	}
	return chunk
}

func (o *output) chunk(part models.Part) models.Chunk {
	return models.Chunk{Artifact: models.Artifact{ArtifactID: o.id, Name: o.id, Parts: []models.Part{part}}}
}

// fileType is the media type of content that is not UTF-8 text, whatever its start looks like.
func fileType(content []byte) string {
	if detected := http.DetectContentType(content); !strings.HasPrefix(detected, "text/") {
		return detected
	}
	return "application/octet-stream"
}

func isText(p []byte) bool { return utf8.Valid(p) && bytes.IndexByte(p, 0) < 0 }

// wholeCharacters leaves out a character that has only begun at the end.
func wholeCharacters(p []byte) []byte {
	for n := len(p) - 1; n >= 0 && n > len(p)-utf8.UTFMax; n-- {
		if utf8.RuneStart(p[n]) && !utf8.FullRune(p[n:]) {
			return p[:n]
		}
	}
	return p
}

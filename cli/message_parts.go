package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"parley/cli/client"
	"parley/cli/taskfiles"
	"parley/contracts"
	"parley/models"
)

// partFlags give the content of a message.
type partFlags struct {
	Text     []string `arg:"" optional:"" sep:"none" help:"The text, or - for standard input. Without any part, standard input is the text."`
	JSONPart []string `name:"json-part" sep:"none" placeholder:"JSON" help:"Add a data part: JSON, @FILE, or - for standard input. Repeatable."`
	Part     []string `sep:"none" placeholder:"JSON" help:"Add a whole A2A part, such as one with metadata: JSON, @FILE, or - for standard input. Repeatable."`
	File     []string `sep:"none" placeholder:"PATH" help:"Attach a file, or all the files in a folder. Repeatable."`
}

// bodyLimit returns the size of the largest request that the hub takes. If the hub does not say, it alone refuses what is too large.
func bodyLimit(ctx context.Context, remote *client.Client) int64 {
	var limits struct {
		MaxBodyBytes int64 `json:"maxBodyBytes"`
	}
	_ = remote.Do(ctx, client.Request{Method: "GET", Path: "/v1/limits"}, &limits)
	return cmp.Or(limits.MaxBodyBytes, noLimit/jsonShrinkage)
}

// jsonShrinkage is how many times smaller JSON may become when it is sent without its indentation.
const jsonShrinkage = 4

// read returns the text, then the data parts, the whole parts and the files. It reads little more than fits in a request of that size.
func (f partFlags) read(ctx context.Context, console Console, limit int64) (parts []models.Part, err error) {
	parts, err = f.readWithin(ctx, console, limit)
	if errors.Is(err, errTooLong) {
		return nil, fmt.Errorf("nothing was sent: %w for a request of at most %s (the hub's --max-body); send less, or a URL", err, models.FormatBytes(limit))
	}
	if err == nil && len(parts) == 0 {
		return nil, errors.New("the message is empty; give some text, --json-part or --file")
	}
	return parts, err
}

func (f partFlags) readWithin(ctx context.Context, console Console, limit int64) (parts []models.Part, err error) {
	text := strings.Join(f.Text, " ")
	if text == "-" || len(f.Text)+len(f.JSONPart)+len(f.Part)+len(f.File) == 0 && !console.interactive() {
		content, err := readInputAtMost(ctx, console, "-", limit)
		if err != nil {
			return nil, fmt.Errorf("standard input: %w", err)
		}
		if text = string(content); !utf8.ValidString(text) {
			return nil, errors.New("standard input is not UTF-8 text; convert it, or attach it with --file")
		}
	}
	if text != "" {
		parts = append(parts, models.TextPart(text))
	}
	for _, given := range f.JSONPart {
		data, err := readJSON(ctx, console, "--json-part", given, limit*jsonShrinkage)
		if err != nil {
			return nil, err
		}
		parts = append(parts, models.Part{Data: data})
	}
	for _, given := range f.Part {
		whole, err := readJSON(ctx, console, "--part", given, limit*jsonShrinkage)
		if err != nil {
			return nil, err
		}
		var part models.Part
		if err := contracts.Decode("part", whole, &part, contracts.Options{MaxDepth: anyDepth}); err != nil {
			return nil, fmt.Errorf("--part: %w", err)
		}
		parts = append(parts, part)
	}
	room := max(0, limit-int64(len(text))) / 4 * 3 // files travel as base64
	for _, path := range f.File {
		files, err := readFiles(ctx, console, path, room)
		if err != nil {
			return nil, fmt.Errorf("--file: %w", err)
		}
		for _, part := range files {
			parts, room = append(parts, part), room-int64(len(part.Raw))
		}
	}
	return parts, nil
}

// maxFolderFiles guards against a mistyped --file, such as a home folder. The hub's --max-parts is usually lower.
const maxFolderFiles = 10_000

// readFiles reads a file, or the regular files in a folder and below it.
func readFiles(ctx context.Context, console Console, path string, limit int64) ([]models.Part, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		part, err := readFilePart(ctx, path, limit)
		return []models.Part{part}, err
	}
	folder, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	parts, skipped, err := taskfiles.ReadFolder(folder, taskfiles.Limits{Files: maxFolderFiles, Bytes: limit})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, name := range skipped {
		console.notef("Left out %s, which is a link or not a regular file.", filepath.Join(path, name))
	}
	return parts, nil
}

// readFilePart refuses a file by its size, or if it has none, as a pipe, once it has read past the limit.
func readFilePart(ctx context.Context, path string, limit int64) (models.Part, error) {
	file, err := os.Open(path)
	if err != nil {
		return models.Part{}, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return models.Part{}, fmt.Errorf("%s has %s, and as base64 %w", path, models.FormatBytes(info.Size()), errTooLong)
	}
	content, err := readAtMost(ctx, file, limit)
	if err != nil {
		return models.Part{}, fmt.Errorf("%s: %w", path, err)
	}
	return taskfiles.Part(filepath.Base(path), content), nil
}

// describeParts writes text and data in full, and a line for each file.
func describeParts(parts []models.Part) string {
	lines := make([]string, len(parts))
	for n, part := range parts {
		switch {
		case part.Text != nil:
			lines[n] = strings.TrimRight(*part.Text, "\r\n")
		case part.Data != nil:
			lines[n] = indentJSON(part.Data)
		case part.URL != "":
			lines[n] = fmt.Sprintf("[link %s]", strings.TrimSpace(part.Filename+" "+part.URL))
		default:
			lines[n] = fmt.Sprintf("[file %s, %s, %s]", cmp.Or(part.Filename, "without a name"), part.ContentType(), humanize.Bytes(uint64(len(part.Raw))))
		}
	}
	return strings.Join(lines, "\n")
}

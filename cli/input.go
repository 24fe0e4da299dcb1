package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"parley/models"
)

// readText reads to the end. It drops a byte order mark, and converts UTF-16 if the mark says so.
func readText(ctx context.Context, in io.Reader) ([]byte, error) {
	return readAtMost(ctx, asUTF8(in), noLimit)
}

func asUTF8(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

const noLimit = math.MaxInt64 - 1

var errTooLong = errors.New("it is too long")

// readAtMost reads to the end, or returns errTooLong as soon as there is more than the limit.
func readAtMost(ctx context.Context, in io.Reader, limit int64) ([]byte, error) {
	content, err := interruptibly(ctx, func() ([]byte, error) { return io.ReadAll(io.LimitReader(in, limit+1)) })
	if int64(len(content)) > limit {
		return nil, errTooLong
	}
	return content, err
}

// readInput reads the text of a file, or of standard input for "-".
func readInput(ctx context.Context, console Console, path string) ([]byte, error) {
	return readInputAtMost(ctx, console, path, noLimit)
}

func readInputAtMost(ctx context.Context, console Console, path string, limit int64) ([]byte, error) {
	if path == "-" {
		return readAtMost(ctx, asUTF8(console.In), limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAtMost(ctx, asUTF8(file), limit)
}

// interruptibly lets Ctrl-C end a wait for a terminal.
func interruptibly[T any](ctx context.Context, read func() (T, error)) (none T, _ error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}

// anyDepth leaves the limit on nesting to the hub.
const anyDepth = 10_000

// readJSON reads the value of a flag that takes JSON, @FILE, or - for standard input.
func readJSON(ctx context.Context, console Console, flag, given string, limit int64) (content models.JSON, err error) {
	content = models.JSON(given)
	if path, isFile := strings.CutPrefix(given, "@"); isFile || given == "-" {
		if content, err = readInputAtMost(ctx, console, path, limit); err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
	}
	if err := models.CheckJSON("", content, anyDepth); err != nil {
		return nil, fmt.Errorf("%s %s: %w", flag, models.Quote(given), err)
	}
	return content, nil
}

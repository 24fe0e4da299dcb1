package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"unicode/utf16"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/mattn/go-isatty"

	"parley/models"
)

// escapeHidden replaces with their codes the characters that could control a terminal or hide text.
func escapeHidden(text string) string {
	return models.Reveal(strings.ReplaceAll(text, "\r\n", "\n"), "[", "]")
}

// escapeHiddenJSON escapes the same characters in JSON, which keeps its meaning.
func escapeHiddenJSON(text []byte) string {
	var out strings.Builder
	for _, r := range string(text) {
		if r <= '~' || escapeHidden(string(r)) == string(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}

// notef tells the person something that is not the command's result.
func (c Console) notef(format string, args ...any) {
	fmt.Fprintln(c.Err, escapeHidden(fmt.Sprintf(format, args...)))
}

// indent starts each line with a prefix, so that a peer's text cannot pass for the command's own.
func indent(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimRight(text, "\r\n"), "\n", "\n"+prefix)
}

func indentJSON(value models.JSON) string {
	value = value.Clone()
	_ = value.Indent(jsontext.WithIndent("  ")) // what is not JSON stays as it is
	return string(value)
}

// table lines up rows in columns. Each cell stays on one line, and a row whose last cell is empty is left out.
func table(rows ...[]string) string {
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	flatten := strings.NewReplacer("\n", " ", "\t", " ")
	for _, row := range rows {
		if row[len(row)-1] == "" {
			continue
		}
		cells := make([]string, len(row))
		for n, cell := range row {
			cells[n] = flatten.Replace(escapeHidden(cell))
		}
		fmt.Fprintln(columns, strings.Join(cells, "\t"))
	}
	_ = columns.Flush() // it writes to memory
	return strings.TrimSuffix(out.String(), "\n")
}

func localTime(t models.Time) string {
	if t == 0 {
		return ""
	}
	return t.Std().Local().Format("2006-01-02 15:04:05")
}

func (c Console) interactive() bool {
	in, ok := c.In.(*os.File)
	return ok && (isatty.IsTerminal(in.Fd()) || isatty.IsCygwinTerminal(in.Fd()))
}

// confirmFlags are those of a command that asks before it writes.
type confirmFlags struct {
	Yes bool `short:"y" help:"Go ahead without asking. Needed when standard input is not a terminal."`
}

// confirm prints what a write will do and asks. It returns nil if the write may go ahead.
func (f confirmFlags) confirm(ctx context.Context, console Console, restated, question string) error {
	console.notef("%s\n", restated)
	if f.Yes {
		return nil
	}
	if !console.interactive() {
		return errors.New("nothing was done: there is no terminal to ask on; add --yes to go ahead")
	}
	fmt.Fprintf(console.Err, "%s [y/N] ", question)
	answer, err := interruptibly(ctx, func() (string, error) { return bufio.NewReader(console.In).ReadString('\n') })
	if answer = strings.ToLower(strings.TrimSpace(answer)); err != nil || answer != "y" && answer != "yes" {
		return errors.New("nothing was done")
	}
	return nil
}

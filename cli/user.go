package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"parley/models"
	"parley/models/hub"
)

type userCommands struct {
	Add userAddCommand `cmd:"" help:"Add an account."`
}

type userAddCommand struct {
	Email         string             `arg:"" help:"The address to sign in with."`
	Role          models.AccountRole `required:"" placeholder:"ROLE" help:"admin, supervisor or viewer."`
	Identity      []string           `placeholder:"HANDLE" help:"An identity assigned to a supervisor or viewer. May be repeated."`
	PasswordStdin bool               `help:"Read the password from standard input. Required."`
	Hub           hubFlags           `embed:""`
	Output        outputFlags        `embed:""`
}

func (c *userAddCommand) Run(ctx context.Context, console Console) error {
	if !c.PasswordStdin {
		return errors.New("give --password-stdin and pipe the password in; as an argument, other users of this machine could read it")
	}
	password, err := readPassword(ctx, console.In)
	if err != nil {
		return err
	}
	in := models.AccountInput{Email: c.Email, Password: password, Role: c.Role, Identities: c.Identity}
	account, err := administer(ctx, c.Hub, (*hub.Hub).CreateAccount, in)
	if err != nil {
		return err
	}
	return c.Output.print(console, account, fmt.Sprintf("Added the %s %s to %s.", account.Role, account.Email, c.Hub.folder()))
}

// readPassword reads one line as any editor or shell may write it: with either
// line ending or none, and with a byte order mark, which may announce UTF-16.
func readPassword(ctx context.Context, in io.Reader) (string, error) {
	const longest = 64 << 10
	var text []byte
	read := make(chan error, 1)
	go func() { // so that Ctrl-C ends a wait for a terminal
		var err error
		text, err = io.ReadAll(transform.NewReader(io.LimitReader(in, longest), unicode.BOMOverride(transform.Nop)))
		read <- err
	}()
	select {
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case err := <-read:
		if err != nil {
			return "", fmt.Errorf("read the password: %w", err)
		}
	}
	switch password := strings.TrimRight(string(text), "\r\n"); {
	case password == "":
		return "", errors.New("standard input holds no password")
	case strings.ContainsAny(password, "\r\n"):
		return "", errors.New("standard input holds several lines, and a password is one")
	case !models.Storable(password):
		return "", errors.New("the password is not UTF-8 text")
	default:
		return password, nil
	}
}

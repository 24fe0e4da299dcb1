package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"parley/models"
	"parley/models/hub"
)

type userCommands struct {
	Add           userAddCommand    `cmd:"" help:"Add an account."`
	List          userListCommand   `cmd:"" help:"List the accounts."`
	ResetPassword userResetCommand  `cmd:"" help:"Give an account a new password, remove its passkeys and end its sessions."`
	Unlink        userUnlinkCommand `cmd:"" help:"Forget which company account an account belongs to."`
}

type userAddCommand struct {
	Email    string             `arg:"" help:"The address to sign in with."`
	Role     models.AccountRole `required:"" placeholder:"ROLE" help:"admin, supervisor or viewer."`
	Identity []string           `placeholder:"HANDLE" help:"An identity assigned to a supervisor or viewer. May be repeated."`
	Password passwordFlags      `embed:""`
	Hub      hubFlags           `embed:""`
	Output   outputFlags        `embed:""`
}

func (c *userAddCommand) Run(ctx context.Context, console Console) error {
	password, err := c.Password.read(ctx, console)
	if err != nil {
		return err
	}
	in := models.AccountInput{Email: c.Email, Password: password, Role: c.Role, Identities: c.Identity}
	account, err := administer(ctx, c.Hub, (*hub.Hub).CreateAccount, in)
	if err != nil {
		return err
	}
	return c.Output.print(console, account, fmt.Sprintf("Added the %s %s to %s.", account.Role, account.Email, c.Hub.place()))
}

type userListCommand struct {
	Hub    hubFlags    `embed:""`
	Output outputFlags `embed:""`
}

func (c *userListCommand) Run(ctx context.Context, console Console) error {
	accounts, err := inspect(ctx, c.Hub, (*hub.Hub).Accounts)
	if err != nil {
		return err
	}
	type record struct {
		models.Account
		Status models.AccountStatus `json:"status"`
	}
	var records []record
	rows := [][]string{{"EMAIL", "ROLE", "STATUS", "IDENTITIES"}}
	for _, a := range accounts {
		records = append(records, record{*a, a.Status()})
		rows = append(rows, []string{a.Email, string(a.Role), string(a.Status()), cmp.Or(strings.Join(a.Identities, ","), "-")})
	}
	return c.Output.print(console, records, table(rows...))
}

type userResetCommand struct {
	Email     string        `arg:"" help:"The account's address."`
	MakeAdmin bool          `help:"Also make it an admin."`
	Password  passwordFlags `embed:""`
	Hub       hubFlags      `embed:""`
	Output    outputFlags   `embed:""`
}

func (c *userResetCommand) Run(ctx context.Context, console Console) error {
	password, err := c.Password.read(ctx, console)
	if err != nil {
		return err
	}
	account, err := administer(ctx, c.Hub, (*hub.Hub).ResetPassword, hub.PasswordReset{Email: c.Email, Password: password, MakeAdmin: c.MakeAdmin})
	if err != nil {
		return err
	}
	line := "Reset the password of " + account.Email + " and ended its sessions. Any passkeys that it had are removed."
	if account.IsLinked() {
		line += " Its role is " + string(account.Role) + " until it next signs in through the provider with a group that has one."
	}
	if account.Status() == models.AccountDisabled {
		line += " It is disabled, and cannot sign in until an admin enables it."
	}
	return c.Output.print(console, account, line)
}

type userUnlinkCommand struct {
	Email  string      `arg:"" help:"The account's address."`
	Hub    hubFlags    `embed:""`
	Output outputFlags `embed:""`
}

func (c *userUnlinkCommand) Run(ctx context.Context, console Console) error {
	account, err := administer(ctx, c.Hub, (*hub.Hub).UnlinkAccount, c.Email)
	if err != nil {
		return err
	}
	return c.Output.print(console, account, "Unlinked "+account.Email+". The next company sign-in with that verified address takes the account.")
}

// passwordFlags are those of a command that takes a password.
type passwordFlags struct {
	PasswordStdin bool `help:"Read the password from standard input. Required."`
}

func (c passwordFlags) read(ctx context.Context, console Console) (string, error) {
	if !c.PasswordStdin {
		return "", errors.New("give --password-stdin and pipe the password in; as an argument, other users of this machine could read it")
	}
	return readPassword(ctx, console.In)
}

// readPassword reads one line as any editor or shell may write it: with either
// line ending or none, and with a byte order mark, which may announce UTF-16.
func readPassword(ctx context.Context, in io.Reader) (string, error) {
	const longest = 64 << 10
	text, err := readText(ctx, io.LimitReader(in, longest))
	if err != nil {
		return "", fmt.Errorf("read the password: %w", err)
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

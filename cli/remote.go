package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"parley/cli/client"
	"parley/cli/keystore"
	"parley/cli/steps"
	"parley/models"
	"parley/models/hub"
	"parley/web"
)

// remoteFlags say which running hub a command calls, and as whom.
type remoteFlags struct {
	URL string  `name:"url" placeholder:"URL" help:"The hub's address. Default: that of the key which parley join stored, or else http://127.0.0.1:8080."`
	Key *string `placeholder:"KEY" help:"A key. Prefer the variable: other users of this machine can see a command's arguments."`
	As  string  `placeholder:"HANDLE" help:"The identity that acts, for a key that has several."`

	use keystore.Use
}

// credential returns the key, or else the task token that "parley worker --delegate" gives its command.
func (f remoteFlags) credential() (key string, isToken bool) {
	if f.Key != nil && strings.TrimSpace(*f.Key) != "" {
		return strings.TrimSpace(*f.Key), false
	}
	key = strings.TrimSpace(os.Getenv(steps.TaskKeyVariable))
	return key, key != ""
}

// storedKey returns the flags of a command that chooses among stored keys for another use than to act.
func (f remoteFlags) storedKey(use keystore.Use) remoteFlags {
	f.use = use
	return f
}

// localHub is where "parley serve" listens unless it is told otherwise.
const localHub = "http://127.0.0.1:8080"

// clientWithOptionalKey returns a client that may have no key. Without a credential it takes the key that "parley join" stored.
func (f remoteFlags) clientWithOptionalKey() (*client.Client, error) {
	address, err := web.ParsePublicURL(cmp.Or(f.URL, localHub))
	if err != nil {
		return nil, fmt.Errorf("--url: %w", err)
	}
	key, isToken := f.credential()
	if strings.ContainsFunc(key+f.As, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("--key and --as may hold no spaces or special characters; copy them again")
	}
	remote := &client.Client{URL: address, Key: key, TaskToken: isToken, Caller: f.As, Trace: client.InheritedTrace()}
	if key != "" || f.Key != nil { // an empty --key asks for none
		return remote, nil
	}
	keys, err := keystore.All()
	if err != nil {
		return nil, err
	}
	if f.URL == "" {
		address = "" // any hub
	}
	handle, _, _ := strings.Cut(f.As, "@")
	stored, err := keystore.Choose(keys, address, handle, f.use)
	if stored != nil {
		remote.URL, remote.Key, remote.KeyFile = stored.URL, stored.Secret, stored.File
	}
	return remote, err
}

var errNoKey = errors.New(`this needs a key: run "parley join URL", or set PARLEY_KEY, or pass --key; "parley key add --identity HANDLE" makes one`)

// client returns a client with a key.
func (f remoteFlags) client() (*client.Client, error) {
	remote, err := f.clientWithOptionalKey()
	if err != nil || remote.Key != "" {
		return remote, err
	}
	if others, _ := keystore.All(); len(others) > 0 && f.Key == nil { // which has just been read without an error
		return nil, fmt.Errorf("%w. No stored key is for %s; there is %s", errNoKey, remote.URL, keystore.Describe(others))
	}
	return nil, errNoKey
}

// callAttempts is how often a command tries a call before it gives up.
const callAttempts = 4

// attemptsFor is callAttempts, or no limit under a task token: a hub that is away must not fail the
// task, and the worker ends the command at its time limit or when the lease is lost.
func attemptsFor(remote *client.Client) int {
	if remote.TaskToken {
		return 0
	}
	return callAttempts
}

// retrying returns a retry policy that prints each failure. With 0 attempts it never gives up.
func retrying(console Console, attempts int) client.Retry {
	return client.Retry{Attempts: attempts, Notify: func(failure *models.Error, wait time.Duration) {
		console.notef("%s; trying again in %s", failure.Message(), wait.Round(100*time.Millisecond))
	}}
}

// call makes a call that is safe to repeat, a few times if need be.
func call(ctx context.Context, console Console, remote *client.Client, request client.Request, into any) error {
	return remote.DoRetrying(ctx, retrying(console, attemptsFor(remote)), request, into)
}

// inDoubt reports whether a write that ended in err may have happened, or may work if repeated.
func inDoubt(err error) bool {
	code := models.CodeOf(err)
	return code == models.Internal || code != "" && code.Entry().Retryable
}

func newID(prefix string) string { return models.NewID(prefix, models.TimeOf(time.Now())) }

var meRequest = client.Request{Method: "GET", Path: "/v1/auth/me"}

func handlesOf(me *hub.Me) []string {
	handles := make([]string, len(me.Identities))
	for n, identity := range me.Identities {
		handles[n] = identity.Handle
	}
	return handles
}

// actingHandle returns the identity that a key writes as.
func actingHandle(me *hub.Me, as string) (string, error) {
	handles := handlesOf(me)
	switch {
	case len(handles) == 0:
		return "", errors.New(`this key owns no identity to act as; make one that does with "parley key add --identity HANDLE"`)
	case as == "" && len(handles) == 1:
		return handles[0], nil
	case as == "":
		return "", &models.Error{Code: models.CallerRequired, Choices: handles}
	}
	if n := slices.IndexFunc(me.Identities, func(i hub.OwnedIdentity) bool { return as == i.Handle || as == i.EmailAddress }); n >= 0 {
		return handles[n], nil
	}
	return "", fmt.Errorf("--as: this key does not own %s; it owns %s", models.Quote(as), strings.Join(handles, ", "))
}

// pendingApproval returns the approval that a write waits for, or nil.
func pendingApproval(err error) *models.Approval {
	if refusal, ok := errors.AsType[*models.Error](err); ok && refusal.Code == models.ApprovalRequired {
		return refusal.Approval
	}
	return nil
}

package cli

import (
	"errors"
	"fmt"
	"strings"

	"parley/cli/client"
	"parley/web"
)

// remoteFlags say which running hub a command calls, and as whom.
type remoteFlags struct {
	URL string `name:"url" default:"http://127.0.0.1:8080" help:"The hub's address."`
	Key string `placeholder:"KEY" help:"A key. Prefer the variable: other users of this machine can see a command's arguments."`
	As  string `placeholder:"HANDLE" help:"The identity that acts, for a key that has several."`
}

// anyone returns a client that may have no key.
func (f remoteFlags) anyone() (*client.Client, error) {
	address, err := web.ParsePublicURL(f.URL)
	if err != nil {
		return nil, fmt.Errorf("--url: %w", err)
	}
	key := strings.TrimSpace(f.Key)
	if strings.ContainsFunc(key+f.As, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("--key and --as may hold no spaces or special characters; copy them again")
	}
	return &client.Client{URL: address, Key: key, Caller: f.As}, nil
}

var errNoKey = errors.New(`this needs a key: set PARLEY_KEY, or pass --key; "parley key add --identity HANDLE" makes one`)

// client returns a client with a key.
func (f remoteFlags) client() (*client.Client, error) {
	if strings.TrimSpace(f.Key) == "" {
		return nil, errNoKey
	}
	return f.anyone()
}

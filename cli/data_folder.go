package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"parley/models"
	"parley/models/hub"
)

// hubFlags say where a hub's data is and what its addresses are. Serve and the
// commands that open the data share them, so one environment suits them all.
type hubFlags struct {
	Data        dataFolder `placeholder:"DIR" help:"The data folder. Default: parley-data, or parley-data-demo with --demo."`
	DatabaseURL string     `placeholder:"URL" help:"A PostgreSQL database to use instead of the data folder, such as postgres://parley@db/parley."`
	Demo        bool       `help:"Use the demo: its own data folder and, for serve, its agents."`
	PublicURL   publicURL  `placeholder:"URL" help:"Where callers reach the hub. Default: the address it listens on."`
	MailDomain  mailDomain `placeholder:"DOMAIN" help:"The domain of identities' mail addresses. Default: the public URL's host name."`
}

func (f hubFlags) folder() string {
	switch {
	case f.Data != "":
		return string(f.Data)
	case f.Demo:
		return "parley-data-demo"
	}
	return "parley-data"
}

// place says where the data is, without a database's password.
func (f hubFlags) place() string {
	if f.DatabaseURL != "" {
		return "the PostgreSQL database"
	}
	return f.folder()
}

func (f hubFlags) options() hub.Options {
	return hub.Options{DataDir: f.folder(), DatabaseURL: f.DatabaseURL, PublicURL: string(f.PublicURL), MailDomain: string(f.MailDomain)}
}

func (f hubFlags) isNewFolder() bool {
	return f.DatabaseURL == "" && !hub.Exists(f.folder())
}

// runOnNewFolder runs a command on an empty hub in a scratch folder, so that a refusal leaves no
// data folder behind, and then renames that folder into place. It reports false when it could not,
// as when the data folder exists but is empty; the command must then run on the data folder itself.
func runOnNewFolder(options hub.Options, run func(hub.Options) error) (done bool, _ error) {
	folder := filepath.Clean(options.DataDir)
	for _, parent := range []string{filepath.Dir(folder), os.TempDir()} {
		scratch, err := os.MkdirTemp(parent, ".parley-")
		if err != nil {
			continue
		}
		defer os.RemoveAll(scratch)
		options.DataDir = scratch
		if err := run(options); err != nil {
			return false, err
		}
		_, err = os.Lstat(folder)
		return errors.Is(err, fs.ErrNotExist) && os.Rename(scratch, folder) == nil, nil
	}
	return false, nil
}

// administer runs one use case as the operator, on the data itself, whether or not a hub serves it.
func administer[In, Out any](ctx context.Context, f hubFlags, useCase func(*hub.Hub, context.Context, models.Actor, In) (Out, error), in In) (out Out, err error) {
	run := func(options hub.Options) error {
		h, err := hub.Open(ctx, options)
		if err != nil {
			return err
		}
		out, err = useCase(h, ctx, models.Operator(), in)
		return errors.Join(err, h.Close())
	}
	if f.isNewFolder() {
		done, err := runOnNewFolder(f.options(), run)
		if err != nil {
			return out, fmt.Errorf("%w (there is no hub in %s yet; another is named with --data, and the demo's with --demo)", err, f.folder())
		}
		if done {
			return out, nil
		}
	}
	if err = run(f.options()); err != nil && f.DatabaseURL == "" {
		// The usual surprise is a folder other than the one the hub runs on.
		return out, fmt.Errorf("%w (data folder %s)", err, f.folder())
	}
	return out, err
}

// inspect is administer for a use case that only reads, and so needs a hub that exists.
func inspect[Out any](ctx context.Context, f hubFlags, read func(*hub.Hub, context.Context, models.Actor) (Out, error)) (out Out, _ error) {
	if f.isNewFolder() {
		return out, fmt.Errorf("there is no hub in %s; name its folder with --data, or the demo's with --demo", f.folder())
	}
	return administer(ctx, f, func(h *hub.Hub, ctx context.Context, actor models.Actor, _ struct{}) (Out, error) {
		return read(h, ctx, actor)
	}, struct{}{})
}

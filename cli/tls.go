package cli

import (
	"crypto/tls"
	"errors"
	"log/slog"
	"strings"

	"parley/web"
)

// tlsFlags make the hub end TLS itself.
type tlsFlags struct {
	Cert string `name:"tls-cert" placeholder:"FILE" help:"Serve HTTPS with this PEM certificate and its chain. A renewed one needs no restart."`
	Key  string `name:"tls-key" placeholder:"FILE" help:"The certificate's private key, in PEM."`
}

func (f tlsFlags) check(public publicURL) error {
	switch {
	case (f.Cert == "") != (f.Key == ""):
		return errors.New("--tls-cert and --tls-key go together; if one file holds both, name it twice")
	case f.Cert != "" && strings.HasPrefix(string(public), "http:"):
		return errors.New("with --tls-cert the hub speaks only HTTPS, so --public-url must start with https://")
	}
	return nil
}

// config is nil without the flags.
func (f tlsFlags) config(log *slog.Logger) (config *tls.Config, err error) {
	if f.Cert != "" {
		config, err = web.LoadTLS(f.Cert, f.Key, log)
	}
	return config, err
}

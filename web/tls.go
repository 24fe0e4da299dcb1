package web

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"
)

// LoadTLS returns a server's TLS configuration for a certificate and its key in
// PEM files. Each new connection gets what the files hold then, so a renewal
// needs no restart. It names no application protocol: any listener may share it.
func LoadTLS(certFile, keyFile string, log *slog.Logger) (*tls.Config, error) {
	files := &certificateFiles{certFile: certFile, keyFile: keyFile, log: log}
	if err := files.load(); err != nil {
		return nil, err
	}
	return &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: files.current}, nil
}

// certificateFiles keeps the last usable certificate that two files held.
type certificateFiles struct {
	certFile, keyFile string
	log               *slog.Logger

	mu              sync.Mutex
	certificate     *tls.Certificate
	certPEM, keyPEM []byte
	lastFault       string
}

// current never fails: a renewal replaces the files one at a time, and between the two they do not match.
func (f *certificateFiles) current(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.load(); err == nil {
		f.lastFault = ""
	} else if err.Error() != f.lastFault {
		f.lastFault = err.Error()
		f.log.Warn("keeping the earlier TLS certificate", "error", err)
	}
	return f.certificate, nil
}

// load compares contents, which costs little beside a handshake and holds however the files were replaced.
func (f *certificateFiles) load() error {
	certPEM, certErr := os.ReadFile(f.certFile)
	keyPEM, keyErr := os.ReadFile(f.keyFile)
	switch {
	case certErr != nil:
		return fmt.Errorf("cannot read --tls-cert: %w", certErr)
	case keyErr != nil:
		return fmt.Errorf("cannot read --tls-key: %w", keyErr)
	case f.certificate != nil && bytes.Equal(certPEM, f.certPEM) && bytes.Equal(keyPEM, f.keyPEM):
		return nil
	}
	bom := []byte("\ufeff")
	certificate, err := tls.X509KeyPair(bytes.TrimPrefix(certPEM, bom), bytes.TrimPrefix(keyPEM, bom))
	if err != nil {
		return fmt.Errorf("--tls-cert %s and --tls-key %s must be a certificate and its unencrypted key, in PEM: %w", f.certFile, f.keyFile, err)
	}
	f.certificate, f.certPEM, f.keyPEM = &certificate, certPEM, keyPEM
	if leaf := certificate.Leaf; time.Now().After(leaf.NotAfter) {
		f.log.Warn("the TLS certificate has expired, so clients will refuse it", "file", f.certFile, "expired", leaf.NotAfter)
	} else {
		f.log.Info("loaded a TLS certificate", "names", leaf.DNSNames, "expires", leaf.NotAfter)
	}
	return nil
}

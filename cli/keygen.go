package cli

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"parley/contracts"
	"parley/models"
)

// privateKeyBlock is the PEM label of PKCS #8.
const privateKeyBlock = "PRIVATE KEY"

type keygenCommand struct {
	File string `arg:"" help:"Where to write the private key. It must not exist."`
}

func (c *keygenCommand) Run(console Console) error {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	if err := writeSigningKey(c.File, private); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and a key is never overwritten; choose another name", c.File)
	} else if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(console.Out, models.SigningKeyOf(public)); err != nil {
		return err
	}
	console.notef("That is the public key. An admin adds it to your identity's signingKeys, under Admin > Identities > Access.")
	console.notef("Keep %s secret, and sign with: parley send HANDLE TEXT --sign-with %s", c.File, shellWord(c.File))
	return nil
}

func writeSigningKey(path string, key ed25519.PrivateKey) (err error) {
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer func() {
		if err = errors.Join(err, file.Close()); err != nil {
			err = errors.Join(err, os.Remove(path))
		}
	}()
	if err := pem.Encode(file, &pem.Block{Type: privateKeyBlock, Bytes: der}); err != nil {
		return err
	}
	return file.Sync()
}

// readSigningKey reads a key that keygen or openssl wrote. No path gives no key.
func readSigningKey(path string) (ed25519.PrivateKey, error) {
	if path == "" {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok { // the path is left out, in case it is the key itself
		return nil, fmt.Errorf("--sign-with takes the path of a key file: %w", failed.Err)
	} else if err != nil {
		return nil, err
	}
	if block, _ := pem.Decode(contracts.TrimBOM(text)); block != nil && block.Type == privateKeyBlock {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes) // nil when it is damaged
		if key, ok := parsed.(ed25519.PrivateKey); ok {
			return key, nil
		}
	}
	return nil, fmt.Errorf("--sign-with: %s is not an unencrypted Ed25519 private key in PKCS #8 PEM; make one with: parley keygen FILE", path)
}

package outbound

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// sign adds the headers of Standard Webhooks, with a signature by each of the secrets.
// Each also goes under the prefix svix-, which Svix's libraries read.
func sign(header http.Header, secrets []string, id, body string) error {
	now := time.Now()
	signatures := make([]string, len(secrets))
	for n, secret := range secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return err
		}
		if signatures[n], err = signer.Sign(id, now, []byte(body)); err != nil {
			return err
		}
	}
	for _, prefix := range []string{"webhook-", "svix-"} {
		header.Set(prefix+"id", id)
		header.Set(prefix+"timestamp", strconv.FormatInt(now.Unix(), 10))
		header.Set(prefix+"signature", strings.Join(signatures, " "))
	}
	return nil
}

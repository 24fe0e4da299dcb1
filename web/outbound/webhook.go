package outbound

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"parley/models"
)

// postWebhook posts an event, signed as Standard Webhooks with each of the target's secrets.
func (c *Client) postWebhook(ctx context.Context, target models.Target, delivery *models.Delivery) models.Attempt {
	now := time.Now()
	cannotSign := models.Attempt{Error: "the webhook's secret cannot sign; rotate it"}
	signatures := make([]string, len(target.Secrets))
	for n, secret := range target.Secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return cannotSign
		}
		if signatures[n], err = signer.Sign(delivery.EventID, now, []byte(delivery.Body)); err != nil {
			return cannotSign
		}
	}
	header := http.Header{"Content-Type": {"application/json"}}
	for _, prefix := range []string{"webhook-", "svix-"} {
		header.Set(prefix+"id", delivery.EventID)
		header.Set(prefix+"timestamp", strconv.FormatInt(now.Unix(), 10))
		header.Set(prefix+"signature", strings.Join(signatures, " "))
	}
	return c.Post(ctx, target.URL, header, delivery.Body)
}

package outbound

import (
	"context"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
)

// poster posts people's notices and the calls of webhooks.
type poster struct {
	client *Client
	hub    *hub.Hub
}

func (p poster) post(ctx context.Context, target models.Target, delivery *models.Delivery) models.Attempt {
	header, body := http.Header{"Content-Type": {"application/json"}}, delivery.Body
	if encode := noticeEncoders[target.Format]; encode != nil {
		notice, err := p.hub.Notice(ctx, delivery)
		if err == nil && notice == nil {
			return models.Attempt{Empty: true}
		}
		if err == nil {
			body, err = encode(notice, header)
		}
		if err != nil {
			return models.Attempt{Error: "the hub could not write the notice"}
		}
	}
	if delivery.Kind == models.DeliverWebhook && sign(header, target.Secrets, delivery.EventID, body) != nil {
		return models.Attempt{Error: "the webhook's secret cannot sign; rotate it"}
	}
	return p.client.Post(ctx, target.URL, header, body)
}

// noticeEncoders return the body of a notice in each format that is for people, and set its headers.
var noticeEncoders = map[models.WebhookFormat]func(*models.Notice, http.Header) (string, error){
	models.FormatSlack: encodeSlack,
	models.FormatNtfy:  encodeNtfy,
}

// slackMessage has only what Slack, Mattermost and Discord read alike. Each of them links the bare address.
type slackMessage struct {
	Text        string `json:"text"`
	UnfurlLinks bool   `json:"unfurl_links"`
}

var slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func encodeSlack(notice *models.Notice, _ http.Header) (string, error) {
	body, err := json.Marshal(slackMessage{Text: slackEscapes.Replace(notice.Title + "\n" + notice.Body())})
	return string(body), err
}

// encodeNtfy puts only the hub's own words in headers, which is where ntfy takes links and buttons from.
func encodeNtfy(notice *models.Notice, header http.Header) (string, error) {
	header.Set("Content-Type", "text/plain; charset=utf-8")
	header.Set("X-Title", notice.Title)
	header.Set("X-Click", notice.URL)
	if notice.Urgent {
		header.Set("X-Priority", "high")
	}
	return notice.Body(), nil
}

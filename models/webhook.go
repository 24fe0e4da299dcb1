package models

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// MaxWebhooks is how many webhooks one key may have.
	MaxWebhooks = 20
	// SecretOverlap is how long a replaced secret still signs, unless the caller says otherwise.
	SecretOverlap  = 24 * time.Hour
	longestOverlap = 7 * 24 * time.Hour
)

// GivenUp starts the DisabledReason of a webhook that the hub switched off because its receiver failed.
const GivenUp = "a delivery was given up: "

// WebhookEventTypes are the types that a webhook may ask for.
var WebhookEventTypes = []EventType{
	EventTaskCreated, EventTaskMessage, EventTaskCanceled, EventTaskRequeued, EventSentTaskUpdated,
	EventApprovalRequested, EventApprovalDecided, EventIdentityUpdated,
}

// WebhookFormat says how an event is posted.
type WebhookFormat string

// The formats. The first is the event as JSON, and the others are its Notice.
const (
	FormatStandard WebhookFormat = "standard"
	FormatSlack    WebhookFormat = "slack"
	FormatNtfy     WebhookFormat = "ntfy"
)

var webhookFormats = []WebhookFormat{FormatStandard, FormatSlack, FormatNtfy}

// Webhook is an address to which the hub posts a key's events.
type Webhook struct {
	ID    string `json:"id" gorm:"column:id"`
	KeyID string `json:"keyId" gorm:"column:key_id"`
	// Identity is whose events it gets. It is empty for an admin key's webhook that gets everyone's.
	Identity string        `json:"identity,omitzero" gorm:"column:identity"`
	URL      string        `json:"url" gorm:"column:url"`
	Format   WebhookFormat `json:"format" gorm:"column:format"`
	// EventTypes is empty for every type.
	EventTypes     []EventType `json:"eventTypes" gorm:"column:event_types;serializer:json"`
	Enabled        bool        `json:"enabled" gorm:"column:enabled"`
	DisabledReason string      `json:"disabledReason,omitzero" gorm:"column:disabled_reason"`
	CreatedAt      Time        `json:"createdAt" gorm:"column:created_at"`

	// The secrets are stored as they are, because the hub signs with them.
	Secret                  string `json:"-" gorm:"column:secret"`
	PreviousSecret          string `json:"-" gorm:"column:previous_secret"`
	PreviousSecretExpiresAt Time   `json:"previousSecretExpiresAt,omitzero" gorm:"column:previous_secret_expires_at"`

	// These are set while the receiver fails. Attempting says that an attempt is under way.
	FailingSince  Time   `json:"failingSince,omitzero" gorm:"-"`
	NextAttemptAt Time   `json:"nextAttemptAt,omitzero" gorm:"-"`
	LastError     string `json:"lastError,omitzero" gorm:"-"`
	Attempting    bool   `json:"-" gorm:"-"`

	Key *Key `json:"-" gorm:"-"`
}

// WebhookInput asks for a webhook.
type WebhookInput struct {
	URL        string      `json:"url"`
	EventTypes []EventType `json:"eventTypes,omitzero"`
	// Format defaults to FormatStandard.
	Format WebhookFormat `json:"format,omitzero"`
}

// WebhookPatch changes the fields that it has.
type WebhookPatch struct {
	URL        *string        `json:"url,omitzero"`
	EventTypes *[]EventType   `json:"eventTypes,omitzero"`
	Enabled    *bool          `json:"enabled,omitzero"`
	Format     *WebhookFormat `json:"format,omitzero"`
}

// Rotation asks for a new secret.
type Rotation struct {
	// OverlapSeconds is how long the old secret signs too.
	OverlapSeconds *int `json:"overlapSeconds,omitzero"`
}

// NewWebhook checks the input and makes a key's webhook for the events of an identity.
func NewWebhook(in WebhookInput, key *Key, identity string, now Time) (*Webhook, error) {
	w := &Webhook{ID: NewID("whk", now), KeyID: key.ID, Key: key, Identity: identity, Enabled: true, CreatedAt: now, Secret: newWebhookSecret()}
	_, err := w.Apply(WebhookPatch{URL: &in.URL, EventTypes: &in.EventTypes, Format: new(cmp.Or(in.Format, FormatStandard))}, now)
	return w, err
}

func newWebhookSecret() string {
	var random [32]byte
	_, _ = rand.Read(random[:]) // never fails
	return "whsec_" + base64.StdEncoding.EncodeToString(random[:])
}

// Apply checks and makes a change, and describes it for the audit trail.
func (w *Webhook) Apply(patch WebhookPatch, now Time) (changes Changes, err error) {
	was := *w
	if patch.URL != nil {
		if w.URL, err = ParseTargetURL("/url", *patch.URL); err != nil {
			return nil, err
		}
		if w.URL != was.URL {
			changes = append(changes, ChangeOf("url", was.Origin(), w.Origin()))
		}
	}
	if patch.Format != nil {
		if w.Format = *patch.Format; !slices.Contains(webhookFormats, w.Format) {
			return nil, Invalid("/format", "must be one of %s", join(webhookFormats))
		}
		if w.Format != was.Format {
			changes = append(changes, ChangeOf("format", was.Format, w.Format))
		}
	}
	if err := w.Format.checkURL(w.URL); err != nil {
		return nil, err
	}
	if patch.EventTypes != nil {
		if w.EventTypes, err = parseEventTypes(*patch.EventTypes); err != nil {
			return nil, err
		}
		if !slices.Equal(w.EventTypes, was.EventTypes) {
			changes = append(changes, ChangeOf("eventTypes", was.EventTypes, w.EventTypes))
		}
	}
	if patch.Enabled != nil && *patch.Enabled != w.Enabled {
		if why := w.Ended(now); why != "" && *patch.Enabled {
			return nil, Invalid("/enabled", "this webhook cannot be switched on: %s", why)
		}
		w.Enabled, w.DisabledReason = *patch.Enabled, ""
		changes = append(changes, ChangeOf("enabled", was.Enabled, w.Enabled))
	}
	return changes, nil
}

func parseEventTypes(asked []EventType) ([]EventType, error) {
	for n, kind := range asked {
		if !slices.Contains(WebhookEventTypes, kind) {
			return nil, Invalid(fmt.Sprintf("/eventTypes/%d", n), "%s is not an event type; they are %s", Quote(string(kind)), join(WebhookEventTypes))
		}
	}
	return slices.DeleteFunc(slices.Clone(WebhookEventTypes), func(kind EventType) bool { return !slices.Contains(asked, kind) }), nil
}

// ParseTargetURL checks an address that the hub is to call. A refusal does not repeat it, since it may hold a secret.
func ParseTargetURL(pointer, text string) (string, error) {
	text = strings.TrimSpace(text)
	if err := CheckLine(pointer, text, 2000); err != nil {
		return "", err
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.ContainsAny(text, "# ") {
		return "", Invalid(pointer, "must be an http or https address such as https://example.com/events, with no space or fragment")
	}
	if port, err := strconv.ParseUint(u.Port(), 10, 16); u.Port() != "" && (err != nil || port == 0) {
		return "", Invalid(pointer, "its port must be from 1 to 65535")
	}
	return text, nil
}

// Origin is the address without its user, path and query, any of which may be a secret.
func (w *Webhook) Origin() string { return originOf(w.URL) }

func originOf(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" {
		return ""
	}
	return u.Scheme + "://" + u.Host
}

// Ended says why the webhook's key no longer works, which ends the webhook for good, or is "".
func (w *Webhook) Ended(now Time) string {
	switch {
	case w.Key.RevokedAt != 0:
		return "its key was revoked"
	case w.Key.CheckLive(now) != nil:
		return "its key has expired"
	case w.Identity != "" && !slices.Contains(w.Key.Identities, w.Identity):
		return "its identity is retired"
	}
	return ""
}

// MaySendAgain reports why none of the webhook's deliveries can be sent again now, or nil.
func (w *Webhook) MaySendAgain() error {
	if !w.Enabled {
		return Errorf(InvalidInput, "this webhook is switched off; switch it on first")
	}
	return nil
}

// Wants reports whether an event for the webhook's identity is to be posted to it.
func (w *Webhook) Wants(event *Event) bool {
	return (len(w.EventTypes) == 0 || slices.Contains(w.EventTypes, event.Type)) && w.Ended(event.OccurredAt) == ""
}

// Rotate replaces the secret. Any secret older than the replaced one stops at once.
func (w *Webhook) Rotate(in Rotation, now Time) error {
	overlap := SecretOverlap
	if seconds, most := in.OverlapSeconds, int(longestOverlap.Seconds()); seconds != nil {
		if *seconds < 0 || *seconds > most {
			return Invalid("/overlapSeconds", "must be from 0 to %d", most)
		}
		overlap = time.Duration(*seconds) * time.Second
	}
	w.Secret, w.PreviousSecret, w.PreviousSecretExpiresAt = newWebhookSecret(), w.Secret, now.Add(overlap)
	return nil
}

// Target returns the address and the secrets that sign now.
func (w *Webhook) Target(now Time) *Target {
	target := &Target{URL: w.URL, Format: w.Format, Secrets: []string{w.Secret}}
	if now < w.PreviousSecretExpiresAt {
		target.Secrets = append(target.Secrets, w.PreviousSecret)
	}
	return target
}

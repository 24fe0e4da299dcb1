package models

import (
	"cmp"
	"regexp"
	"strings"
)

// Dialect is the version of A2A in which a push configuration was made, and so in which it is pushed to.
type Dialect string

// DialectLegacy is A2A 0.3. The zero value is 1.0.
const DialectLegacy Dialect = "0.3"

// How many push configurations a task may have.
const (
	MaxPushConfigs          = 10
	MaxAnonymousPushConfigs = 3
)

// PushConfig says where to post a task's updates, in the form of A2A 1.0.
type PushConfig struct {
	ID     string `json:"id" gorm:"column:id"`
	TaskID string `json:"taskId" gorm:"column:task_id"`
	URL    string `json:"url" gorm:"column:url"`
	// Token and the credentials are stored as they are, because the hub sends them.
	Token          string             `json:"token,omitzero" gorm:"column:token"`
	Authentication PushAuthentication `json:"authentication,omitzero" gorm:"embedded"`

	Dialect Dialect `json:"-" gorm:"column:dialect"`
	// Destination names the configuration in the delivery queue. The caller chooses ID, but not this.
	Destination string `json:"-" gorm:"column:destination;primaryKey"`
	// KeyID is the key that made it, and with which it ends; "" for a caller without one.
	KeyID string `json:"-" gorm:"column:key_id"`
}

// PushAuthentication is the Authorization header of each push.
type PushAuthentication struct {
	Scheme      string `json:"scheme" gorm:"column:scheme"`
	Credentials string `json:"credentials,omitzero" gorm:"column:credentials"`
}

const maxPushSecret = 8 << 10

var (
	headerText = regexp.MustCompile(`^[ -~]*$`)
	schemeName = regexp.MustCompile(`^[A-Za-z0-9._~+-]{1,64}$`)
)

// For checks the configuration and returns it as it is kept for a task. No refusal repeats a secret.
func (c PushConfig) For(task *Task) (_ *PushConfig, err error) {
	if c.TaskID != "" && c.TaskID != task.ID {
		return nil, Invalid("/taskId", "is not the task of this message; leave it out")
	}
	if c.URL, err = ParseTargetURL("/url", c.URL); err != nil {
		return nil, err
	}
	auth := &c.Authentication
	c.TaskID, c.Token = task.ID, strings.TrimSpace(c.Token)
	auth.Scheme, auth.Credentials = strings.TrimSpace(auth.Scheme), strings.TrimSpace(auth.Credentials)
	if *auth != (PushAuthentication{}) && !schemeName.MatchString(auth.Scheme) {
		return nil, Invalid("/authentication/scheme", "must be one word, such as Bearer or Basic")
	}
	// The same request again must replace, not add, so a missing id is never random.
	if c.ID == "" && c.Dialect == DialectLegacy {
		c.ID = task.ID // where 0.3 clients look for it
	} else if c.ID == "" {
		c.ID = "cfg_" + Hash(task.ID + " " + c.URL)[:22]
	}
	return &c, cmp.Or(
		CheckLine("/id", c.ID, maxIDLength), checkHeaderText("/token", c.Token), checkHeaderText("/authentication/credentials", auth.Credentials),
	)
}

func checkHeaderText(pointer, text string) error {
	if len(text) > maxPushSecret || !headerText.MatchString(text) {
		return Invalid(pointer, "travels in a header, so it must be at most %d printable ASCII characters", maxPushSecret)
	}
	return nil
}

// Origin is the address without its user, path and query, any of which may be a secret.
func (c *PushConfig) Origin() string { return originOf(c.URL) }

// ReadBack returns the configuration as its task's requester may read it. A task sent
// without a key is open to all who know its id, its worker too, so there the secrets stay out.
func (c PushConfig) ReadBack() *PushConfig {
	if c.KeyID == "" {
		c.Token, c.Authentication.Credentials = "", ""
	}
	return &c
}

// CheckPushRoom reports that a task with so many push configurations can take no other, or nil.
func (t *Task) CheckPushRoom(has int) error {
	limit := MaxPushConfigs
	if t.Requester == Anonymous {
		limit = MaxAnonymousPushConfigs
	}
	if has >= limit {
		return Errorf(InvalidInput, "this task already has the limit of %d push configurations; delete one first", limit)
	}
	return nil
}

package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parley/models"
)

type retentionFlags struct {
	KeepEvents age `default:"30d" help:"How long events are kept; 0 keeps them for ever."`
	KeepTasks  age `default:"0" help:"How long finished tasks are kept; 0 keeps them for ever."`
	KeepAudit  age `default:"0" help:"How long the audit trail is kept; 0 keeps it for ever."`
}

func (f retentionFlags) retention() models.Retention {
	return models.Retention{Events: time.Duration(f.KeepEvents), Tasks: time.Duration(f.KeepTasks), Audit: time.Duration(f.KeepAudit)}
}

func (f retentionFlags) check() error {
	if f.KeepTasks != 0 && time.Duration(f.KeepTasks) < 2*models.ReplayWindow {
		return errors.New("--keep-tasks: must be 10m or more, since a message counts as a repeat only while its task is kept")
	}
	return nil
}

// age is a duration that may also be written in whole days.
type age time.Duration

func (a *age) UnmarshalText(text []byte) error {
	written := strings.ToLower(strings.TrimSpace(string(text)))
	if days, err := strconv.ParseUint(strings.TrimSuffix(written, "d"), 10, 32); err == nil && strings.HasSuffix(written, "d") {
		written = fmt.Sprintf("%dh", 24*days)
	}
	d, err := time.ParseDuration(written)
	if err != nil || d != 0 && d < time.Second {
		return fmt.Errorf("%q is not a time of a second or more, such as 30d or 12h", text)
	}
	*a = age(d)
	return nil
}

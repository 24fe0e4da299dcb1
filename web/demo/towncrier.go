package demo

import (
	"context"
	"strings"

	"parley/models"
)

// proclaim shouts what was written. The hub has had each message approved by then.
func proclaim(ctx context.Context, j *job) error {
	notice := strings.TrimSpace(strings.Join(j.requests(), " "))
	if notice == "" {
		return j.update(ctx, models.InputRequired, "What shall I proclaim? Send it as text.")
	}
	return j.update(ctx, models.Completed, "Hear ye, hear ye! "+strings.ToUpper(notice))
}

package demo

import (
	"context"
	"strings"
	"time"

	"parley/models"
)

// reviewPace is long enough for a person who has just approved the edit to see the review begin.
const reviewPace = 1500 * time.Millisecond

// review gives the verdict on the coder's diff, and for any other request the cases that the fix must get right.
func review(ctx context.Context, j *job) error {
	if !strings.Contains(strings.Join(j.requests(), "\n"), fixedLine) {
		return j.update(ctx, models.Completed, "The fix must get these right:\n\n"+
			"- A coupon for less than the goods is taken off in full.\n"+
			"- A coupon for more makes the goods free.\n"+
			"- Shipping is always paid.\n\n"+
			"This list is scripted. I can review only the diff of the demo's coder.")
	}
	if err := pause(ctx, reviewPace); err != nil {
		return err
	}
	return j.update(ctx, models.Completed, "Looks good. The coupon is capped at the price of the goods, and shipping is still paid. This review is scripted.")
}

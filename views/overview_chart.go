package views

import (
	"fmt"
	"strings"
	"time"

	"parley/models"
	"parley/views/ui"
)

// chartOutcomes are stacked from the bottom up. Failures come first, where they are easiest to compare.
var chartOutcomes = []struct {
	state models.State
	tone  string
}{
	{models.Failed, "tone-" + string(ui.Danger)},
	{models.Rejected, "tone-" + string(ui.Warning)},
	{models.Canceled, "tone-" + string(ui.Neutral)},
	{models.Completed, "tone-" + string(ui.Success)},
}

// chart is a period's outcomes as stacked bars. Its shapes are placed in
// percent and its words are HTML, so both stay sharp and legible at any width.
type chart struct {
	*models.Overview
	sum models.Bin
	// top is the count at the top of the scale.
	top int
}

func newChart(o *models.Overview) chart {
	c := chart{Overview: o, sum: models.Bin{Tasks: map[models.State]int{}}}
	highest := 0
	for _, bin := range o.Series {
		highest = max(highest, bin.Total)
		c.sum.Total += bin.Total
		for state, tasks := range bin.Tasks {
			c.sum.Tasks[state] += tasks
		}
	}
	c.top = roundScale(highest)
	return c
}

// roundScale returns a round, even number that is at least n.
func roundScale(n int) int {
	for unit := 1; ; unit *= 10 {
		for _, step := range []int{2, 4, 6, 10} {
			if step*unit >= n {
				return step * unit
			}
		}
	}
}

type chartBlock struct{ tone, x, y, width, height string }

func (c chart) blocks(n int) (blocks []chartBlock) {
	percent := func(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }
	slot, y := 1/float64(len(c.Series)), 1.0
	for _, outcome := range chartOutcomes {
		if tasks := c.Series[n].Tasks[outcome.state]; tasks > 0 {
			height := max(float64(tasks)/float64(c.top), 0.01) // one failure among thousands still shows
			y -= height
			blocks = append(blocks, chartBlock{outcome.tone, percent((float64(n) + 0.15) * slot), percent(y), percent(0.7 * slot), percent(height)})
		}
	}
	return blocks
}

// when names a bin by its start.
func (c chart) when(n int) string {
	if c.Period.Bin >= 24*time.Hour {
		return c.Series[n].Start.Std().Format("2 Jan")
	}
	return c.Series[n].Start.Std().Format("2 Jan 15:04")
}

func binInWords(bin models.Bin) string {
	var counts []string
	for _, outcome := range chartOutcomes {
		if tasks := bin.Tasks[outcome.state]; tasks > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", tasks, outcome.state.Short()))
		}
	}
	return strings.Join(counts, ", ")
}

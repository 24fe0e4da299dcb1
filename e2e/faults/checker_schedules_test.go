//go:build unix

package faults

// scheduledRuns: each due time made exactly one task. Tasks are counted by their text, so one with a wrong message id counts too.
func (c *checker) scheduledRuns() {
	tasks, messages, due := map[string]int{}, map[string]bool{}, map[string]int{}
	for _, t := range c.stored.tasks {
		tasks[t.text]++
	}
	for _, m := range c.stored.messages {
		messages[m.ID] = true
	}
	for _, f := range c.told {
		if d := f.Due; d != nil {
			due[d.Text]++
			c.want(messages[d.messageID()], "lost run: no task has the message %s", d.messageID())
		}
	}
	for text, times := range due {
		c.seen[scheduledRun] += tasks[text]
		c.want(tasks[text] <= times, "doubled run: %q came due %d times, and made %d tasks", text, times, tasks[text])
	}
}

package hub

import "parley/models/internal/jobs"

// JobsOf lets a test run one background job by itself.
func JobsOf(h *Hub) []jobs.Job { return h.allJobs() }

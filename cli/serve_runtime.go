package cli

import (
	"os"
	"runtime"
	"runtime/debug"

	"parley/models"
)

// memoryPerBody is the soft limit of the heap, in largest bodies.
const memoryPerBody = 48

// limitMemory sets a soft limit on the heap, so that a flood of large bodies keeps a hub
// with the default limits under 1 GiB. GOMEMLIMIT overrides it.
func limitMemory(limits models.Limits) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryPerBody * max(limits.BodyBytes, models.DefaultLimits().BodyBytes))
	}
}

// minThreads is how many goroutines may run at once on a machine with fewer cores.
const minThreads = 8

// addThreads keeps short requests from waiting behind long ones on a small machine. Go lets a busy goroutine
// keep its thread for 10 ms or more, while the system runs a thread that wakes at once. GOMAXPROCS overrides it.
func addThreads() {
	if os.Getenv("GOMAXPROCS") == "" && runtime.NumCPU() < minThreads {
		runtime.GOMAXPROCS(minThreads)
	}
}

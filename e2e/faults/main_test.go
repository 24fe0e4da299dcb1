//go:build unix

// Package faults kills real hubs, workers and databases while clients use them,
// and then checks what the clients were told against what is stored.
package faults

import (
	"os"
	"testing"

	"parley/e2e/harness"
)

func TestMain(m *testing.M) {
	if orders := os.Getenv(workerVariable); orders != "" {
		runWorker(orders)
		return
	}
	harness.Main(m)
}

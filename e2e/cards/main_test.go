// Package e2e tests the whole program from outside, as its users meet it.
package cards

import (
	"testing"

	"parley/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

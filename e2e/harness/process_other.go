//go:build !linux

package harness

import "os/exec"

// dieWithParent can do nothing here: only Linux ties a process's life to its parent's.
func dieWithParent(*exec.Cmd) {}

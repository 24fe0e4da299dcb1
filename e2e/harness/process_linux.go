package harness

import (
	"os/exec"
	"syscall"
)

// dieWithParent ends the process even when the tests panic or time out, and no cleanup runs.
func dieWithParent(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
}

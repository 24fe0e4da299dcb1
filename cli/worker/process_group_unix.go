//go:build unix

package worker

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
)

// guardScript kills its process group when its standard input closes, which happens however
// the worker dies. It is the only text that the worker gives to a shell.
const guardScript = `trap '' TERM HUP INT; read -r line; kill -s KILL 0`

// startGroup starts a command in a process group that cannot outlive the
// worker. Cancelling the command asks the group to end; end kills what is left.
func startGroup(cmd *exec.Cmd) (end func(), err error) {
	guard := exec.Command("/bin/sh", "-c", guardScript)
	guard.Env, guard.SysProcAttr = []string{}, &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	leader := guard
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	switch err := guard.Start(); {
	case err == nil:
		cmd.SysProcAttr.Pgid = guard.Process.Pid
	case errors.Is(err, os.ErrNotExist): // an image without a shell, where the container's end does the guard's job
		leader = cmd
	default:
		return nil, err
	}
	cmd.Cancel = func() error { return syscall.Kill(-leader.Process.Pid, syscall.SIGTERM) }
	end = func() {
		if leader.Process != nil {
			_ = syscall.Kill(-leader.Process.Pid, syscall.SIGKILL) // the group may be empty already
		}
		_ = lifeline.Close()
		_ = guard.Wait() // it was killed
	}
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	return end, nil
}

package worker

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Agent is a coding agent that speaks the Agent Client Protocol (ACP) on its standard input and output.
//
// Each conversation has one session of the agent, in a process of its own, so that ending one
// ends nobody else's work. A turn is one prompt in a session, and all that the agent does for it.
type Agent struct {
	Args []string
	// Dir is the folder that the agent works in; "" is the current one.
	Dir string
	// Mode is the id of the agent's mode; "" chooses one that asks before it acts.
	Mode string
	// StartTimeout bounds the start of a process and the opening of its session.
	StartTimeout time.Duration
	// IdleAgents is how many processes are kept between tasks, and IdleTimeout for how long.
	IdleAgents  int
	IdleTimeout time.Duration
	// MaxSessions is how many sessions are remembered, so that a new process can resume them.
	MaxSessions int
	// CacheDir is the folder under which they are recorded; "" is the user's cache folder.
	CacheDir string
	// Stderr gets a copy of the agent's standard error.
	Stderr io.Writer
}

// agentBackend does tasks with a coding agent.
type agentBackend struct {
	Agent
	pool  *sessionPool
	store sessionStore
}

// RunAgent does tasks with a coding agent until ctx ends.
func (w *Worker) RunAgent(ctx context.Context, a Agent) error {
	b, err := newAgentBackend(w, a)
	if err != nil {
		return err
	}
	defer b.pool.close()
	return w.serve(ctx, b)
}

func newAgentBackend(w *Worker, a Agent) (*agentBackend, error) {
	program, err := findProgram(a.Args[0])
	if err != nil {
		return nil, err
	}
	if a.Dir, err = existingFolder(a.Dir); err != nil {
		return nil, fmt.Errorf("--dir: %w", err)
	}
	store, err := openSessionStore(a.CacheDir, a.MaxSessions, w.Hub.URL, a.Dir, a.Args[0])
	if err != nil {
		return nil, fmt.Errorf("cannot keep the agent's sessions: %w", err)
	}
	a.Args = slices.Concat([]string{program}, a.Args[1:]) // a relative path would be looked for in Dir
	return &agentBackend{Agent: a, store: store, pool: newSessionPool(w, a.IdleAgents, a.IdleTimeout)}, nil
}

func (b *agentBackend) ready(context.Context) error {
	_, err := findProgram(b.Args[0])
	return err
}

func (b *agentBackend) begin(j *job) runner {
	return &agentRunner{agentBackend: b, job: j, answer: newAnswer(j), deniedByPerson: map[string]bool{}}
}

// existingFolder returns a folder's absolute path.
func existingFolder(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", path)
	}
	return path, nil
}

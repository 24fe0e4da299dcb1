package core

import (
	"sync"
	"time"

	"parley/models"
)

// connections counts each caller's streams, sockets and waiting requests.
type connections struct {
	mu       sync.Mutex
	byCaller map[string]*callerConnections
}

type callerConnections struct {
	open int
	// reading is locked while one of them reads what it was woken for.
	reading sync.Mutex
}

// Connection is one of the streams, sockets and waiting requests that a caller may have at once. Close it.
// A nil one stands for a request that does not wait.
type Connection struct {
	all     *connections
	caller  string
	shared  *callerConnections
	closing sync.Once
}

// Connect counts one more connection of the actor, or refuses it.
func (c *Core) Connect(actor models.Actor) (*Connection, error) {
	all, caller, limit := &c.connections, actor.Caller(), c.Limits().Connections
	all.mu.Lock()
	defer all.mu.Unlock()
	shared := all.byCaller[caller]
	if shared == nil {
		shared = &callerConnections{}
		all.byCaller[caller] = shared
	}
	if limit != 0 && shared.open >= limit {
		return nil, models.Errorf(models.RateLimited, "this caller already has the limit of %d streams, sockets and waiting requests (--max-connections)", limit).After(5 * time.Second)
	}
	shared.open++
	return &Connection{all: all, caller: caller, shared: shared}, nil
}

// Close stops counting the connection. Closing again does nothing.
func (c *Connection) Close() {
	if c == nil {
		return
	}
	c.closing.Do(func() {
		c.all.mu.Lock()
		defer c.all.mu.Unlock()
		if c.shared.open--; c.shared.open == 0 {
			delete(c.all.byCaller, c.caller)
		}
	})
}

// InTurn runs a read when no other connection of the same caller is reading. One event can wake
// them all, and they would otherwise take every connection to the database. The read must not wait.
func InTurn[T any](c *Connection, read func() (T, error)) (T, error) {
	if c != nil {
		c.shared.reading.Lock()
		defer c.shared.reading.Unlock()
	}
	return read()
}

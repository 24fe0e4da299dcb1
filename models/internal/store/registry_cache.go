package store

import "sync"

// memo caches the registry: the identities, keys and accounts that every
// request needs and few change. Records from it are shared; copy one to change it.
//
// Each change raises the registry's version. The writer looks at the version
// as each transaction starts, so writes never see a stale record; readers
// forget at once after a change by this process, and at the hub's next tick
// after one by another.
type memo struct {
	mu      sync.RWMutex
	version int64
	// epoch counts the times the memo was emptied, so that a read which raced a change is not kept.
	epoch   int64
	records map[memoKey]any
}

type memoKey struct{ kind, name string }

func remember[T any](m *memo, kind, name string, load func() (*T, error)) (*T, error) {
	key := memoKey{kind, name}
	m.mu.RLock()
	record, ok := m.records[key].(*T)
	epoch := m.epoch
	m.mu.RUnlock()
	if ok {
		return record, nil
	}
	record, err := load()
	if record == nil || err != nil {
		return nil, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.epoch == epoch {
		if m.records == nil {
			m.records = map[memoKey]any{}
		}
		m.records[key] = record
	}
	return record, nil
}

func (m *memo) forget() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.records, m.version = nil, 0
	m.epoch++
}

// RegistryVersion returns the registry's version, and drops what was cached from an older one.
func (r *Reader) RegistryVersion() (int64, error) {
	version, err := r.number("SELECT version FROM registry")
	if err != nil {
		return 0, err
	}
	m := r.memo
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.version != version {
		m.records, m.version = nil, version
		m.epoch++
	}
	return version, nil
}

// changeRegistry follows a write to the registry, whose error it takes.
func (tx *Tx) changeRegistry(err error) error {
	if err != nil {
		return err
	}
	tx.registryChanged = true
	tx.memo.forget()
	return tx.exec("UPDATE registry SET version = version + 1")
}

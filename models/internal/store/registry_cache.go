package store

import "sync"

// registryCache caches the registry: the identities, keys and accounts that every
// request needs and few change. Records from it are shared; copy one to change it.
//
// Each change raises the registry's version. The writer looks at the version
// as each transaction starts, so writes never see a stale record; readers
// clear their cache at once after a change by this process, and within 200 ms
// of one by another.
type registryCache struct {
	mu      sync.RWMutex
	version int64
	// epoch counts the times the cache was emptied, so that a read which raced a change is not kept.
	epoch   int64
	records map[cacheKey]any
}

type cacheKey struct{ kind, name string }

func cached[T any](m *registryCache, kind, name string, load func() (*T, error)) (*T, error) {
	key := cacheKey{kind, name}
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
			m.records = map[cacheKey]any{}
		}
		m.records[key] = record
	}
	return record, nil
}

func (m *registryCache) clear() {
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
	m := r.cache
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.version != version {
		m.records, m.version = nil, version
		m.epoch++
	}
	return version, nil
}

// changeRegistry takes the error of a write to the registry. If that is nil, it raises the version and clears the cache.
func (tx *Tx) changeRegistry(err error) error {
	if err != nil {
		return err
	}
	tx.registryChanged = true
	tx.cache.clear()
	return tx.exec("UPDATE registry SET version = version + 1")
}

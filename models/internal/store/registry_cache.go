package store

import (
	"slices"
	"sync"
)

// registryCache caches the registry: the identities, keys, accounts and rules that every
// request needs and few change. Records from it are shared; copy one to change it.
//
// Each change raises the registry's version, and is listed in registry_changes. The writer
// looks at the version as each transaction starts, so writes never see a stale record;
// readers drop what changed at once if this process changed it, and within 200 ms if another did.
type registryCache struct {
	mu      sync.RWMutex
	version int64
	entries map[cacheKey]*cacheEntry
	// listing is held while a list of identities is read, so that callers who miss it together read it once.
	listing sync.Mutex
}

// cacheKey names a cached record. Its kind is stored in registry_changes.
type cacheKey struct{ kind, name string }

// The kinds of cached record.
const (
	cachedIdentity     = "identity"
	cachedIdentityList = "identities"
	cachedAccount      = "account"
	cachedKey          = "key"
	cachedKeyID        = "key id"
	cachedWebhooks     = "webhooks"
	cachedRules        = "rules"
	cachedCardKey      = "card key"
)

// cacheEntry is added before its record is read. If a change drops it
// meanwhile, the record, which may be stale, goes into an entry that nobody finds.
type cacheEntry struct{ record any }

func cached[T any](m *registryCache, kind, name string, load func() (*T, error)) (*T, error) {
	key := cacheKey{kind, name}
	if record, ok := m.get(key).(*T); ok {
		return record, nil
	}
	entry := m.entry(key)
	record, err := load()
	if record == nil || err != nil {
		m.drop(key)
		return nil, err
	}
	m.fill(entry, record)
	return record, nil
}

func (m *registryCache) get(key cacheKey) any {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if entry := m.entries[key]; entry != nil {
		return entry.record
	}
	return nil
}

func (m *registryCache) entry(key cacheKey) *cacheEntry {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries = map[cacheKey]*cacheEntry{}
	}
	if m.entries[key] == nil {
		m.entries[key] = &cacheEntry{}
	}
	return m.entries[key]
}

func (m *registryCache) fill(entry *cacheEntry, record any) {
	m.mu.Lock()
	defer m.mu.Unlock()
	entry.record = record
}

func (m *registryCache) drop(keys ...cacheKey) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, key := range keys {
		delete(m.entries, key)
	}
}

func (m *registryCache) dropAll() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.entries = nil
}

// dropChanged drops the records that have changed, and the lists that held them.
func (m *registryCache) dropChanged(changed ...cacheKey) {
	m.drop(changed...)
	for _, key := range changed {
		switch key.kind {
		case cachedIdentity:
			m.drop(Visitors.cacheKey(), Members.cacheKey(), Admins.cacheKey())
		case cachedKey: // each webhook comes with its key
			m.drop(cacheKey{kind: cachedWebhooks})
		}
	}
}

// keptChanges is how many rows registry_changes keeps. A cache that is further behind is emptied.
const keptChanges = 1000

// RegistryVersion returns the registry's version, and drops from the cache what has changed since it last looked.
// What the writer learns goes for the readers too, so that a read after a write is never older than the write.
func (r *Reader) RegistryVersion() (int64, error) {
	return r.followRegistry(func() (int64, error) { return r.number("SELECT version FROM registry") })
}

// followRegistry is RegistryVersion for a caller that reads the version along with other things.
func (r *Reader) followRegistry(readVersion func() (int64, error)) (int64, error) {
	caches := slices.Compact([]*registryCache{r.cache, r.store.cache})
	known := make([]int64, len(caches))
	for n, m := range caches {
		m.mu.RLock()
		known[n] = m.version
		m.mu.RUnlock()
	}
	version, err := readVersion()
	for n := 0; n < len(caches) && err == nil; n++ {
		err = r.catchUp(caches[n], known[n], version)
	}
	return version, err
}

// catchUp drops from a cache what changed between two versions.
func (r *Reader) catchUp(m *registryCache, known, version int64) error {
	if version == known {
		return nil
	}
	changes, err := rows(r, func(key *cacheKey) []any { return []any{&key.kind, &key.name} },
		"SELECT kind, name FROM registry_changes WHERE version > ? AND version <= ?", known, version)
	if err != nil {
		return err
	}
	for _, key := range changes {
		m.dropChanged(*key)
	}
	if int64(len(changes)) != version-known {
		m.dropAll()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.version == known {
		m.version = version
	}
	return nil
}

// changeRegistry takes the error of a write to a record of the registry. If that is nil, it raises
// the version and drops the record from the cache. The zero key is for a change of nothing that is cached.
func (tx *Tx) changeRegistry(key cacheKey, err error) error {
	if err != nil {
		return err
	}
	tx.changed = append(tx.changed, key)
	tx.cache.dropChanged(key)
	version, err := tx.number("UPDATE registry SET version = version + 1 RETURNING version")
	if err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM registry_changes WHERE version <= ?", version-keptChanges); err != nil {
		return err
	}
	return tx.exec("INSERT INTO registry_changes (version, kind, name) VALUES (?, ?, ?)", version, key.kind, key.name)
}

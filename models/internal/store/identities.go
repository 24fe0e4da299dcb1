package store

import (
	"slices"

	"parley/models"
)

var sightingColumns = columnsOf[models.Sighting]()

// Identity returns the identity with that handle.
func (r *Reader) Identity(handle string) (*models.Identity, error) {
	return cached(r.cache, cachedIdentity, handle, func() (*models.Identity, error) {
		return find[models.Identity](r, "handle = ?", handle)
	})
}

// Audience selects the identities that a caller may list.
type Audience string

// The audiences, narrowest first.
const (
	Visitors Audience = "a2a_enabled AND publicly_discoverable"
	Members  Audience = "a2a_enabled"
	Admins   Audience = "1 = 1"
)

func (a Audience) cacheKey() cacheKey { return cacheKey{cachedIdentityList, string(a)} }

// Identities returns, by handle, the identities listed for an audience, with whatever another process has just changed.
func (r *Reader) Identities(audience Audience) ([]*models.Identity, error) {
	r.cache.listing.Lock()
	defer r.cache.listing.Unlock()
	if r.cache == r.store.cache { // the writer has caught up as its transaction began
		if _, err := r.RegistryVersion(); err != nil {
			return nil, err
		}
	}
	list, err := cached(r.cache, cachedIdentityList, string(audience), func() (*[]*models.Identity, error) {
		handles, err := column[string](r, "SELECT handle FROM identities WHERE "+string(audience)+" ORDER BY handle")
		if err != nil {
			return nil, err
		}
		list, err := r.identitiesOf(handles)
		return &list, err
	})
	if err != nil {
		return nil, err
	}
	return *list, nil
}

// identitiesPerQuery keeps a query's arguments inside what both databases take.
const identitiesPerQuery = 500

// identitiesOf returns identities in the order of their handles, and reads only those that are not cached.
func (r *Reader) identitiesOf(handles []string) ([]*models.Identity, error) {
	list, places := make([]*models.Identity, len(handles)), map[string]int{}
	var missing []string
	for n, handle := range handles {
		if list[n], _ = r.cache.get(cacheKey{cachedIdentity, handle}).(*models.Identity); list[n] == nil {
			missing, places[handle] = append(missing, handle), n
		}
	}
	for some := range slices.Chunk(missing, identitiesPerQuery) {
		entries := map[string]*cacheEntry{}
		for _, handle := range some {
			entries[handle] = r.cache.entry(cacheKey{cachedIdentity, handle})
		}
		found, err := all[models.Identity](r.db().Where("handle IN ?", some))
		if err != nil {
			return nil, err
		}
		for _, identity := range found {
			r.cache.fill(entries[identity.Handle], identity)
			list[places[identity.Handle]] = identity
		}
	}
	return slices.DeleteFunc(list, func(identity *models.Identity) bool { return identity == nil }), nil // deleted meanwhile
}

// SaveIdentity adds or replaces an identity.
func (tx *Tx) SaveIdentity(identity *models.Identity) error {
	return tx.changeRegistry(cacheKey{cachedIdentity, identity.Handle}, tx.db().Save(identity).Error)
}

// WorkersSeen returns when the workers of those identities were last recorded.
func (r *Reader) WorkersSeen(handles []string) ([]*models.Sighting, error) {
	return all[models.Sighting](r.db().Where("handle IN ?", handles))
}

// SaveWorkerSeen records that a worker was seen, unless it was seen later. It forgets
// the identity's sightings that are too much older to count.
func (tx *Tx) SaveWorkerSeen(s *models.Sighting) error {
	if err := tx.exec("DELETE FROM sightings WHERE handle = ? AND seen_at < ?", s.Handle, int64(s.SeenAt.Add(-models.PresenceWindow))); err != nil {
		return err
	}
	const orUpdate = " ON CONFLICT (handle, key_id) DO UPDATE SET seen_at = excluded.seen_at WHERE sightings.seen_at < excluded.seen_at"
	return tx.exec(sightingColumns.insert+orUpdate, sightingColumns.values(s)...)
}

// SigningCardKey returns the key that signs cards.
func (r *Reader) SigningCardKey() (*models.CardKey, error) {
	return cached(r.cache, cachedCardKey, "", func() (*models.CardKey, error) {
		return find[models.CardKey](r, "published_until = 0")
	})
}

// CardKeys returns, newest first, the keys that are published.
func (r *Reader) CardKeys(now models.Time) ([]*models.CardKey, error) {
	return all[models.CardKey](r.db().Omit("seed").Where("published_until = 0 OR published_until > ?", now).Order("created_at DESC"))
}

// AddCardKey stores the key that signs. It fails while another does.
func (tx *Tx) AddCardKey(key *models.CardKey) error {
	return tx.changeRegistry(cacheKey{kind: cachedCardKey}, tx.db().Create(key).Error)
}

// RetireCardKeys erases the signing key's private half, and has no key published
// past until. It deletes those that are no longer published.
func (tx *Tx) RetireCardKeys(until, now models.Time) error {
	err := tx.exec("UPDATE card_keys SET seed = NULL, published_until = ? WHERE published_until = 0 OR published_until > ?", int64(until), int64(until))
	if err == nil {
		err = tx.exec("DELETE FROM card_keys WHERE published_until <= ?", int64(now))
	}
	return tx.changeRegistry(cacheKey{kind: cachedCardKey}, err)
}

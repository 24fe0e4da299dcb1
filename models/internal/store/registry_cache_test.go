package store

import (
	"errors"
	"strconv"
	"testing"

	"golang.org/x/sync/errgroup"

	"parley/models"
)

// cachedRecords reads some records. One that comes from the cache is the same pointer each time.
type cachedRecords struct {
	alice, bob, listedBob *models.Identity
	key                   *models.Key
}

func readCached(t *testing.T, r *Reader) (c cachedRecords) {
	t.Helper()
	ok(t, failure(r.RegistryVersion()))
	listed, err := r.Identities(Admins)
	ok(t, err)
	c.listedBob = listed[1]
	c.alice, err = r.Identity("alice")
	ok(t, err)
	c.bob, err = r.Identity("bob")
	ok(t, err)
	c.key, err = r.KeyByHash("hash")
	ok(t, err)
	if listed[0] != c.alice {
		t.Errorf("the list has %+v", listed[0])
	}
	return c
}

func TestAChangeDropsOnlyItsOwnRecordFromEveryCache(t *testing.T) {
	dir := t.TempDir()
	s, other := open(t, Options{Dir: dir}), open(t, Options{Dir: dir})
	rename := func(tx *Tx, handle, name string) error {
		identity := &models.Identity{ID: handle, Handle: handle}
		identity.Name = name
		return tx.SaveIdentity(identity)
	}
	ok(t, s.Write(t.Context(), func(tx *Tx) error {
		return errors.Join(rename(tx, "alice", ""), rename(tx, "bob", ""), tx.SaveKey(&models.Key{ID: "key_1", Hash: "hash"}))
	}))
	inWriter := func(s *Store) func() cachedRecords {
		return func() (c cachedRecords) {
			ok(t, s.Write(t.Context(), func(tx *Tx) error { c = readCached(t, &tx.Reader); return nil }))
			return c
		}
	}
	for name, read := range map[string]func() cachedRecords{
		"readers":                   func() cachedRecords { return readCached(t, s.Read(t.Context())) },
		"another process's readers": func() cachedRecords { return readCached(t, other.Read(t.Context())) },
		"the writer":                inWriter(s),
		"another process's writer":  inWriter(other),
	} {
		before := read()
		ok(t, s.Write(t.Context(), func(tx *Tx) error { return rename(tx, "alice", name) }))
		after := read()
		if before.alice = after.alice; after.alice.Name != name || after != before {
			t.Errorf("%s: alice is named %q, and the other records went from %+v to %+v", name, after.alice.Name, before, after)
		}

		ok(t, s.Write(t.Context(), func(tx *Tx) error { // more than a cache can follow
			err := rename(tx, "bob", name)
			for range keptChanges {
				err = tx.changeRegistry(cacheKey{}, err)
			}
			return err
		}))
		if got := read().bob.Name; got != name {
			t.Errorf("%s: after many changes bob is named %q", name, got)
		}
	}
}

func TestAListHasWhatAnotherProcessHasJustAdded(t *testing.T) {
	dir := t.TempDir()
	s, other := open(t, Options{Dir: dir}), open(t, Options{Dir: dir})
	for n, handle := range []string{"alice", "bob"} {
		ok(t, other.Write(t.Context(), func(tx *Tx) error { return tx.SaveIdentity(&models.Identity{ID: handle, Handle: handle}) }))
		if listed, err := s.Read(t.Context()).Identities(Admins); err != nil || len(listed) != n+1 {
			t.Errorf("after %s the list has %d: %v", handle, len(listed), err)
		}
	}
}

func TestCallersWhoMissAListTogetherShareOneRead(t *testing.T) {
	s := open(t, Options{Dir: t.TempDir()})
	ok(t, s.Write(t.Context(), func(tx *Tx) (err error) {
		for n := 0; n < 200 && err == nil; n++ {
			err = tx.SaveIdentity(&models.Identity{ID: strconv.Itoa(n), Handle: strconv.Itoa(n)})
		}
		return err
	}))
	lists := make([][]*models.Identity, 16)
	var reading errgroup.Group
	for n := range lists {
		reading.Go(func() (err error) {
			lists[n], err = s.Read(t.Context()).Identities(Admins)
			return err
		})
	}
	ok(t, reading.Wait())
	for n, list := range lists {
		if len(list) != 200 || &list[0] != &lists[0][0] {
			t.Errorf("caller %d read a list of its own, of %d", n, len(list))
		}
	}
}

func TestARecordThatChangedWhileItWasReadIsNotKept(t *testing.T) {
	var cache registryCache
	key := cacheKey{cachedIdentity, "alice"}
	ok(t, failure(cached(&cache, key.kind, key.name, func() (*string, error) {
		cache.dropChanged(key)
		return new("stale"), nil
	})))
	if kept := cache.get(key); kept != nil {
		t.Errorf("the cache keeps %v", kept)
	}
}

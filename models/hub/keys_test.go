package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestKeyWithSeveralIdentitiesNamesTheCaller(t *testing.T) {
	s := newScene(t)
	s.AddIdentity("carol")
	both := s.AddKey(models.KeyInput{Identities: []string{"alice", "carol", "alice@localhost"}})
	me, err := s.Me(t.Context(), both)
	ok(t, err)
	equal(t, "permissions", me.Permissions, models.DefaultPermissions)
	equal(t, "addresses", each(me.Identities, func(i hub.OwnedIdentity) string { return i.EmailAddress }), []string{"alice@localhost", "carol@localhost"})

	unnamed := hubtest.Refused(t, refusal(s.Send(t.Context(), both, hubtest.To("bob", hubtest.Text("x")))), models.CallerRequired, "alice, carol")
	equal(t, "choices", unnamed.Choices, []string{"alice", "carol"})
	hubtest.Refused(t, refusal(s.Send(t.Context(), hubtest.As(both, "bob"), hubtest.To("bob", hubtest.Text("x")))), models.Forbidden)
	hubtest.Refused(t, refusal(s.ActAs(both, "Carol")), models.InvalidInput, "/callerHandle")
	carol, err := s.ActAs(both, "carol@LOCALHOST")
	ok(t, err)
	equal(t, "requester", s.MustSend(carol, "bob", hubtest.Text("x")).Metadata.Requester, "carol")
}

func TestRevokedAndExpiredKeysStopAtOnce(t *testing.T) {
	s := newScene(t)
	for why, end := range map[string]func(id string){
		"revoked": func(id string) { ok(t, refusal(s.RevokeKey(t.Context(), models.Operator(), id))) },
		"expired": func(string) { s.Skip(time.Hour) },
	} {
		secret := s.AddSecret(models.KeyInput{Identities: []string{"alice"}, ExpiresAt: s.Now().Add(time.Hour)})
		actor, err := s.Authenticate(t.Context(), secret)
		ok(t, err)
		s.MustSend(actor, "bob", hubtest.Text("in time"))
		end(actor.Key.ID)
		hubtest.Refused(t, refusal(s.Authenticate(t.Context(), secret)), models.Unauthenticated, why)
		hubtest.Refused(t, refusal(s.Send(t.Context(), actor, hubtest.To("bob", hubtest.Text("authenticated before")))), models.Unauthenticated, why)
	}
	ok(t, refusal(s.Beside().RevokeKey(t.Context(), models.Operator(), s.alice.Key.ID)))
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", hubtest.Text("revoked by a command")))), models.Unauthenticated)
	for _, secret := range []string{"", s.bob.Key.ID, s.bob.Key.Hash} {
		hubtest.Refused(t, refusal(s.Authenticate(t.Context(), secret)), models.Unauthenticated)
	}
}

func TestBadKeysAreNamed(t *testing.T) {
	s := newScene(t)
	bob := []string{"bob"}
	for pointer, in := range map[string]models.KeyInput{
		"/identities:":   {},
		"/identities/1":  {Identities: []string{"bob", "nobody"}},
		"/permissions:":  {Identities: bob, Permissions: []models.Permission{}},
		"/permissions/0": {Identities: bob, Permissions: []models.Permission{"root"}},
		"/expiresAt":     {Identities: bob, ExpiresAt: s.Now()},
		"/name":          {Identities: bob, Name: "two\nlines"},
	} {
		hubtest.Refused(t, refusal(s.CreateKey(t.Context(), models.Operator(), in)), models.InvalidInput, pointer)
	}
	hubtest.Refused(t, refusal(s.RevokeKey(t.Context(), models.Operator(), "key_none")), models.NotFound)
}

func TestRepeatedKeyRequestGivesTheSameSecret(t *testing.T) {
	s := newScene(t)
	s.Skip(time.Second)
	admin := hubtest.Idempotent(s.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}}), "once")
	s.Skip(time.Second)
	issued := race(t, 5, func(int) (*hub.IssuedKey, error) {
		return s.CreateKey(t.Context(), admin, models.KeyInput{Identities: []string{"bob"}})
	})
	equal(t, "secrets", distinct(each(issued, func(k *hub.IssuedKey) string { return k.Secret })), 1)
	ok(t, refusal(s.Authenticate(t.Context(), issued[0].Secret)))
	s.Reopen()

	first, err := s.Keys(t.Context(), admin, models.Paging{PageSize: 3})
	ok(t, err)
	rest, err := s.Keys(t.Context(), admin, models.Paging{PageToken: first.NextPageToken})
	ok(t, err)
	keys := each(append(first.Items, rest.Items...), func(k *models.Key) string { return k.ID })
	equal(t, "keys", []any{len(keys), distinct(keys), keys[0], keys[1]}, []any{4, 4, issued[0].Key.ID, admin.Key.ID})
	equal(t, "last use", first.Items[0].LastUsedAt, s.Now())
}

package keystore

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

func TestTheKeyIsChosenByHubAndIdentityAndNeverGuessed(t *testing.T) {
	t.Setenv(Variable, t.TempDir())
	store, err := Create()
	if err != nil {
		t.Fatal(err)
	}
	var path string
	for n, text := range []string{"https://a alice", "https://a alice", "https://a bob", "https://a bob carol", "https://a/hub alice"} {
		words := strings.Fields(text)
		var replaced string
		path, replaced, err = store.Save(Key{URL: words[0], Identities: words[1:], ID: fmt.Sprint("key", n), Secret: "secret", JoinedAt: time.Unix(int64(n), 0)})
		if err != nil || (replaced == "key0") != (n == 1) {
			t.Fatalf("%s replaced %q, %v", text, replaced, err)
		}
	}
	keys, err := All()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ url, handle, want string }{
		{"https://a", "alice", "key1"},
		{"https://a/hub", "", "key4"},
		{"", "bob", "key3"},
		{"https://b", "alice", "<nil> <nil>"},
		{"http://a", "", "<nil> <nil>"},
		{"https://a", "", "choose an identity with --as"},
		{"", "alice", "choose one with --url"},
		{"https://a/hub", "bob", "no stored key acts as bob; there is alice at https://a/hub"},
	} {
		if got := fmt.Sprint(Choose(keys, c.url, c.handle, ToAct)); !strings.Contains(got, c.want) {
			t.Errorf("%+v gives %s", c, got)
		}
	}

	if err := os.WriteFile(path, []byte(`{"secret": "hidden`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := All(); err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), "hidden") {
		t.Errorf("a damaged file gives %v", err)
	}
}

func TestACommandGetsTheKeyThatSuitsIt(t *testing.T) {
	admin, alice, bob := Key{ID: "admin", Admin: true}, Key{ID: "alice", Identities: []string{"alice"}}, Key{ID: "bob", Identities: []string{"bob"}}
	for _, c := range []struct {
		keys []Key
		use  Use
		// want is "" where it must not guess.
		want string
	}{
		{[]Key{admin, alice}, ToAct, "alice"},
		{[]Key{alice, admin}, ToAdminister, "admin"},
		{[]Key{admin}, ToAct, "admin"},
		{[]Key{bob, alice}, ToLookUp, "bob"},
		{[]Key{admin, alice, bob}, ToAct, ""},
		{[]Key{alice, {URL: "https://other", Admin: true}}, ToAdminister, ""},
	} {
		if got, err := Choose(c.keys, "", "", c.use); (err != nil) != (c.want == "") || err == nil && got.ID != c.want {
			t.Errorf("%+v gives %+v, %v", c, got, err)
		}
	}
}

func TestAHomeThatIsNoFolderHasNoKeys(t *testing.T) {
	t.Setenv(Variable, os.DevNull)
	if keys, err := All(); keys != nil || err != nil {
		t.Errorf("got %v, %v", keys, err)
	}
}

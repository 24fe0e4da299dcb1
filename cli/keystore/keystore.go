// Package keystore keeps the keys that "parley join" gets, for the other commands to find.
// Each has a file of its own, so two joins at once cannot lose each other's key.
package keystore

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const (
	// Variable names the folder to use in place of "parley" in the user's configuration folder.
	Variable = "PARLEY_CONFIG_DIR"
	// Off is the entry of an environment in which no key is stored or found.
	Off = Variable + "=" + none

	none = "none"
)

// Key is a stored key.
type Key struct {
	// URL is the hub that issued it, and the only one that it is sent to.
	URL        string    `json:"url"`
	Identities []string  `json:"identities"`
	Admin      bool      `json:"admin,omitzero"`
	ID         string    `json:"id"`
	Secret     string    `json:"secret"`
	JoinedAt   time.Time `json:"joinedAt"`
	// File is where it was read from.
	File string `json:"-"`
}

// Names says whom the key acts as.
func (k Key) Names() string { return cmp.Or(strings.Join(k.Identities, ", "), "an admin") }

// Store is a folder of keys.
type Store struct{ dir string }

func locate() (Store, error) {
	switch dir := strings.TrimSpace(os.Getenv(Variable)); dir {
	case none:
		return Store{}, errors.New(Off + " turns stored keys off, as it does under a worker")
	case "":
		config, err := os.UserConfigDir()
		return Store{filepath.Join(config, "parley", "keys")}, err
	default:
		return Store{filepath.Join(dir, "keys")}, nil
	}
}

// Create returns the store, with its folder made and closed to other users.
func Create() (Store, error) {
	s, err := locate()
	if err != nil {
		return s, err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return s, err
	}
	return s, os.Chmod(s.dir, 0o700)
}

// Save stores a key whole or not at all. It returns its file, and the id of the key for the same hub and identities that it replaced, if any.
func (s Store) Save(key Key) (path, replaced string, err error) {
	name := sha256.Sum256(fmt.Append(nil, key.URL, slices.Sorted(slices.Values(key.Identities))))
	path = filepath.Join(s.dir, fmt.Sprintf("%x.json", name[:8]))
	earlier, _ := read(path) // a damaged file is replaced as well

	file, err := os.CreateTemp(s.dir, "new-") // for its owner alone
	if err != nil {
		return "", "", err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := json.MarshalWrite(file, key, jsontext.WithIndent("  ")); err != nil {
		return "", "", err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return "", "", err
	}
	return path, earlier.ID, os.Rename(file.Name(), path)
}

func read(path string) (key Key, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return key, err
	}
	if json.Unmarshal(text, &key) != nil || key.URL == "" || key.Secret == "" { // its error could quote the secret
		return Key{}, fmt.Errorf("%s is not a stored key; delete it, and run parley join again", path)
	}
	key.File = path
	return key, nil
}

// All returns the stored keys, newest first. Where there is no store that this user may read, there are none.
func All() (keys []Key, _ error) {
	s, off := locate()
	if off != nil {
		return nil, nil
	}
	entries, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) && !errors.Is(err, syscall.ENOTDIR) {
		return nil, err
	}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".json" {
			continue
		}
		key, err := read(filepath.Join(s.dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	slices.SortFunc(keys, func(a, b Key) int { return b.JoinedAt.Compare(a.JoinedAt) })
	return keys, nil
}

// Use is what a command does with its key. It decides among several of one hub.
type Use int

// The uses.
const (
	// ToAct prefers a key that has an identity.
	ToAct Use = iota
	// ToAdminister prefers an admin key.
	ToAdminister
	// ToLookUp takes the newest, since it does nothing in anyone's name.
	ToLookUp
)

func (u Use) preferred(keys []Key) []Key {
	if u == ToLookUp {
		return keys[:1]
	}
	suited := slices.DeleteFunc(slices.Clone(keys), func(k Key) bool {
		return u == ToAct && len(k.Identities) == 0 || u == ToAdminister && !k.Admin
	})
	if len(suited) == 0 {
		return keys
	}
	return suited
}

// Choose returns the key for a hub and an identity, either of which may be "". It returns nil when none
// of the keys is for that hub, and an error that names the choices when it would have to guess.
func Choose(keys []Key, url, handle string, use Use) (*Key, error) {
	atHub := slices.DeleteFunc(slices.Clone(keys), func(k Key) bool { return url != "" && k.URL != url })
	fitting := slices.DeleteFunc(slices.Clone(atHub), func(k Key) bool { return handle != "" && !slices.Contains(k.Identities, handle) })
	switch {
	case len(atHub) == 0:
		return nil, nil
	case len(fitting) == 0:
		return nil, fmt.Errorf("no stored key acts as %s; there is %s", handle, Describe(atHub))
	case slices.ContainsFunc(fitting, func(k Key) bool { return k.URL != fitting[0].URL }):
		return nil, fmt.Errorf("you have joined several hubs; choose one with --url or PARLEY_URL: %s", Describe(fitting))
	}
	if fitting = use.preferred(fitting); len(fitting) > 1 && handle == "" {
		return nil, fmt.Errorf("you have joined this hub several times; choose an identity with --as or PARLEY_AS: %s", Describe(fitting))
	}
	return &fitting[0], nil
}

// Describe lists keys without their secrets.
func Describe(keys []Key) string {
	var texts []string
	for _, key := range keys {
		texts = append(texts, key.Names()+" at "+key.URL)
	}
	return strings.Join(texts, "; ")
}

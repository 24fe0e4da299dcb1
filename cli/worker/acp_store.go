package worker

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/coder/acp-go-sdk"
	"github.com/go-json-experiment/json"

	"parley/models"
)

// sessionRecord is what a new process needs to go on with a session.
type sessionRecord struct {
	ID acp.SessionId `json:"id"`
	// Given says for each task how many of its requester's messages the session has had.
	Given map[string]int `json:"given"`
	// TurnEnded has the tasks whose latest turn the agent ended by itself, and ToldEnded their children whose end it was told of. Both need --delegate.
	TurnEnded map[string]bool `json:"turnEnded"`
	ToldEnded map[string]bool `json:"toldEnded"`
	// Cost is the session's running total, as far as the hub has been told.
	Cost models.Cost `json:"cost"`
}

// sessionStore has a folder for each conversation, with its record and its attached files. It is
// on this machine and not in the hub, since the agent's own copy of a session is on this machine too.
type sessionStore struct {
	root  string
	limit int
}

const recordFile = "session.json"

// openSessionStore opens the store of one agent, in one working folder, for one hub.
func openSessionStore(cache string, limit int, hubURL, dir, program string) (_ sessionStore, err error) {
	if cache == "" {
		if cache, err = os.UserCacheDir(); err != nil {
			return sessionStore{}, err
		}
	}
	root := filepath.Join(cache, "parley", "sessions", shortDigest(hubURL, dir, program))
	return sessionStore{root, limit}, os.MkdirAll(root, 0o700)
}

// shortDigest stands for a list of names in a file's name.
func shortDigest(names ...string) string { return models.Digest(names)[:32] }

// conversationOf names the conversation that a task is part of. Requesters choose their context ids,
// so the context alone is not enough. All callers without a key have one name, so each of their tasks
// stands alone. Anyone can write a mail's address, so unverified mail does not join verified mail.
func conversationOf(task *models.TaskView) string {
	requester := task.Metadata.Requester
	if requester == models.Anonymous {
		requester += task.ID
	}
	if task.Metadata.MailTrust == models.MailVerified {
		requester = "verified " + requester
	}
	return shortDigest(task.Metadata.Worker, requester, task.ContextID)
}

func (s sessionStore) folder(conversation string) string { return filepath.Join(s.root, conversation) }

// load returns an empty record for a conversation that has none.
func (s sessionStore) load(conversation string) (record sessionRecord, err error) {
	text, err := os.ReadFile(filepath.Join(s.folder(conversation), recordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return record, nil
	}
	if err != nil {
		return record, err
	}
	if err := json.Unmarshal(text, &record); err != nil {
		return sessionRecord{}, err
	}
	return record, nil
}

func (s sessionStore) save(conversation string, record sessionRecord) error {
	text, err := json.Marshal(record)
	if err != nil {
		return err
	}
	path := filepath.Join(s.folder(conversation), recordFile)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", text, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path) // which also dates the folder, for prune
}

// prune removes the conversations that are over the limit, least recently used first.
func (s sessionStore) prune() error {
	entries, err := os.ReadDir(s.root)
	if err != nil {
		return err
	}
	used := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil { // otherwise it has just been removed
			used[entry.Name()] = info.ModTime()
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return used[b.Name()].Compare(used[a.Name()]) })
	for _, entry := range entries[min(s.limit, len(entries)):] {
		err = cmp.Or(err, os.RemoveAll(s.folder(entry.Name())))
	}
	return err
}

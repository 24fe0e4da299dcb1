package released_test

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

const adminEmail = "admin@example.com"

var (
	// dump is a database that the release wrote, with work in progress. Its first line holds the facts.
	dump = sync.OnceValue(func() string { return testdata("hub.sql") })
	// answers has what the release answered on that database, by the name of each case.
	answers = sync.OnceValue(func() string { return testdata("answers.json") })
)

// facts are what the hub's callers knew when the dump was made.
type facts struct {
	Clock time.Time `json:"now"`
	// Secrets has keys, tokens and cookies, and IDs has the ids of tasks and other records.
	Secrets map[string]string `json:"secrets"`
	IDs     map[string]string `json:"ids"`
}

// oldHub is a hub that was opened on the dump, and so has migrated it.
type oldHub struct {
	*hubtest.Fixture
	facts
	ctx   context.Context
	db    *sql.DB
	admin models.Actor
}

func openDump(t *testing.T) *oldHub {
	dir := t.TempDir()
	first, _, _ := strings.Cut(dump(), "\n")
	h := &oldHub{facts: decode[facts]([]byte(strings.TrimPrefix(first, "-- "))), ctx: t.Context()}
	h.db = must(sql.Open("sqlite3", filepath.Join(dir, "parley.db")))
	must(h.db.Exec("BEGIN;\n" + dump() + "COMMIT"))
	check(h.db.Close())
	h.Fixture = hubtest.New(t, func(o *hub.Options) {
		o.DataDir, o.DatabaseURL, o.MailDomain, o.MailsOut = dir, "", "hub.example.com", true
		o.Now = func() time.Time { return h.Clock }
	})
	h.db = must(sql.Open("sqlite3", filepath.Join(dir, "parley.db")))
	t.Cleanup(func() { check(h.db.Close()) })
	h.admin = must(h.SignedIn(h.ctx, h.IDs["admin"], 0, hubtest.SessionToken(adminEmail)))
	return h
}

// key returns the actor of one of the dump's keys.
func (h *oldHub) key(name string) models.Actor {
	actor := must(h.Authenticate(h.ctx, h.Secrets[name]))
	actor.Surface = models.SurfaceAPI
	return actor
}

// rowCounts returns the number of rows in each table.
func (h *oldHub) rowCounts() map[string]int {
	var tables string
	check(h.db.QueryRow("SELECT group_concat(name, ' ') FROM pragma_table_list WHERE type = 'table'").Scan(&tables))
	counts := map[string]int{}
	for table := range strings.FieldsSeq(tables) {
		var count int
		check(h.db.QueryRow("SELECT count(*) FROM " + table).Scan(&count))
		counts[table] = count
	}
	return counts
}

// object is a case's answer that has several parts.
type object = map[string]any

// answer returns a call's result, or the parts of its refusal that programs read.
func answer[T any](result T, err error) any {
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		return object{"refused": refusal.Code, "approval": refusal.Approval, "messages": refusal.Messages}
	}
	return must(result, err)
}

// fields returns a record's fields that are not zero, by their Go names and whatever their tags.
func fields(record any) object {
	found, value := object{}, reflect.Indirect(reflect.ValueOf(record))
	for _, field := range reflect.VisibleFields(value.Type()) {
		if v := value.FieldByIndex(field.Index); field.IsExported() && !field.Anonymous && !v.IsZero() {
			found[field.Name] = v.Interface()
		}
	}
	return found
}

var (
	anyID      = regexp.MustCompile(`\b([a-z]{3})_[0-9a-z]{32}\b`)
	anyMember  = regexp.MustCompile(`"([^"]+)":`)
	hubsNotice = regexp.MustCompile(`^"(msg_new|apr_)`)

	releasedAnswers = sync.OnceValue(func() map[string]models.JSON { return decode[map[string]models.JSON]([]byte(answers())) })
	releasedMembers = sync.OnceValue(func() map[string]bool {
		names := map[string]bool{}
		for _, match := range anyMember.FindAllStringSubmatch(dump()+answers(), -1) {
			names[match[1]] = true
		}
		return names
	})
)

// normalise encodes an answer without what may differ from the release: ids that
// are not in the dump, members that are not known, and the words of the hub's own messages.
func normalise(value any, known func(member string) bool) models.JSON {
	text := anyID.ReplaceAllStringFunc(string(must(json.Marshal(value))), func(id string) string {
		if strings.Contains(dump(), id) {
			return id
		}
		return id[:4] + "new"
	})
	var prune func(models.JSON) models.JSON
	prune = func(value models.JSON) models.JSON {
		switch value.Kind() {
		case '[':
			items := decode[[]models.JSON](value)
			for n := range items {
				items[n] = prune(items[n])
			}
			return must(json.Marshal(items))
		case '{':
			members := decode[map[string]models.JSON](value)
			byHub := hubsNotice.Match(members["messageId"])
			maps.DeleteFunc(members, func(name string, _ models.JSON) bool { return !known(name) || byHub && name == "parts" })
			for name := range members {
				members[name] = prune(members[name])
			}
			return must(json.Marshal(members, json.Deterministic(true)))
		}
		return value
	}
	return prune(models.JSON(text))
}

// wantAnswer compares an answer with the release's. It may have more members, under names that the release did not use.
func wantAnswer(t *testing.T, name string, value any) {
	t.Helper()
	got, want := string(normalise(value, func(member string) bool { return releasedMembers()[member] })), string(releasedAnswers()[name])
	if got == want {
		return
	}
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	from := max(same-200, 0)
	t.Errorf("%s differs from answers.json at byte %d:\n got …%.500s\nwant …%.500s", name, same, got[from:], want[from:])
}

package models

import (
	"cmp"
	"encoding/base64"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// Paging asks for one page of a list.
type Paging struct {
	PageSize  int    `json:"pageSize,omitzero"`
	PageToken string `json:"pageToken,omitzero"`
}

// The bounds of a page.
const (
	DefaultPageSize = 50
	MaxPageSize     = 100
)

// Bounds returns where the page starts and how many items it holds.
func (p Paging) Bounds() (after Position, size int, err error) {
	if p.PageSize < 0 || p.PageSize > MaxPageSize {
		return after, 0, Invalid("/pageSize", "must be from 1 to %d", MaxPageSize)
	}
	after, err = p.position()
	return after, cmp.Or(p.PageSize, DefaultPageSize), err
}

// Position is a place in a list: the sort keys of the last item before it.
// The zero value is the start.
type Position struct {
	At   Time
	Seq  int64
	Name string
}

// Token writes the position as a page token.
func (p Position) Token() string {
	return base64.RawURLEncoding.EncodeToString([]byte(strconv.FormatInt(int64(p.At), 36) + "." + strconv.FormatInt(p.Seq, 36) + "." + p.Name))
}

func (p Paging) position() (Position, error) {
	if p.PageToken == "" {
		return Position{}, nil
	}
	text, err := base64.RawURLEncoding.DecodeString(p.PageToken)
	if fields := strings.SplitN(string(text), ".", 3); err == nil && len(fields) == 3 && Storable(fields[2]) {
		at, atErr := strconv.ParseInt(fields[0], 36, 64)
		seq, seqErr := strconv.ParseInt(fields[1], 36, 64)
		if atErr == nil && seqErr == nil {
			return Position{Time(at), seq, fields[2]}, nil
		}
	}
	return Position{}, Invalid("/pageToken", "is not a nextPageToken that this hub gave")
}

// Position is the task's place in a list.
func (t *Task) Position() Position { return Position{At: t.StatusAt, Seq: t.Seq} }

// Page is part of a list. NextPageToken is empty on the last one.
type Page[T any] struct {
	Items         []T
	NextPageToken string
}

// PageByName cuts a page from items that are sorted by name.
func PageByName[T any](items []T, paging Paging, name func(T) string) (Page[T], error) {
	return PageOfMatches(items, paging, name, func(T) bool { return true })
}

// PageOfMatches is PageByName for the items that match. It looks no further than the first match of the next page.
func PageOfMatches[T any](items []T, paging Paging, name func(T) string, matches func(T) bool) (Page[T], error) {
	after, size, err := paging.Bounds()
	if err != nil {
		return Page[T]{}, err
	}
	page := Page[T]{Items: []T{}}
	for n := sort.Search(len(items), func(n int) bool { return name(items[n]) > after.Name }); n < len(items) && len(page.Items) <= size; n++ {
		if matches(items[n]) {
			page.Items = append(page.Items, items[n])
		}
	}
	if len(page.Items) > size {
		page.Items, page.NextPageToken = page.Items[:size], Position{Name: name(page.Items[size-1])}.Token()
	}
	return page, nil
}

// TaskQuery filters a list of tasks. Empty fields match everything.
type TaskQuery struct {
	// Role keeps the tasks in which the caller is on that side. For a caller
	// who sees every task, it is the side that Agent is on.
	Role      Party
	Worker    string
	Requester string
	// Agent keeps the tasks that have this handle on either side.
	Agent     string
	State     State
	ContextID string
	MessageID string
	// ParentID keeps the tasks that the caller delegated for that one.
	ParentID string
	// Search keeps the tasks that hold all of its words, or that it names by
	// task id, message id or context. It orders the list by creation, newest first.
	Search string
	// ChangedSince keeps the tasks whose status is no older than this.
	ChangedSince Time
	Paging
}

// Check checks the filters other than handles.
func (q *TaskQuery) Check() error {
	if q.Role != "" && q.Role != PartyWorker && q.Role != PartyRequester {
		return Invalid("/role", "must be worker or requester")
	}
	if q.State != "" && !slices.Contains(States, q.State) {
		return Invalid("/state", "must be one of %s", join(States))
	}
	return cmp.Or(checkSearch(q.Search), CheckLine("/contextId", q.ContextID, maxIDLength), CheckLine("/messageId", q.MessageID, maxIDLength),
		CheckLine("/parentTaskId", q.ParentID, maxIDLength))
}

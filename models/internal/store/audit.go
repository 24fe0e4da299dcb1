package store

import (
	"math"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
)

const (
	auditColumns = "at, action, actor, actor_id, surface, address, identity, target, task_id, approval_id, detail, changes"

	// The conditions of the partial indexes, to the letter.
	auditOfTask   = "task_id <> ''"
	auditIsRare   = "action <> 'task.sent' AND action <> 'task.updated'"
	auditOfPeople = "surface = 'browser'"
)

var auditLedger = newLedger("audit", auditColumns)

// auditWindow bounds the entries that one page looks through when no index
// serves its filters. More indexes would slow every send instead.
var auditWindow = 100_000

// AddAudit appends to the audit trail.
func (tx *Tx) AddAudit(e *models.AuditEntry) (err error) {
	var changes []byte
	if len(e.Changes) > 0 {
		if changes, err = json.Marshal(e.Changes); err != nil {
			return err
		}
	}
	tx.enter(auditLedger, int64(e.At), string(e.Action), e.Actor, e.ActorID, string(e.Surface), e.Address,
		e.Identity, e.Target, e.TaskID, e.ApprovalID, e.Detail, string(changes))
	return nil
}

type auditRow struct {
	models.AuditEntry
	changes string
}

func auditFields(e *auditRow) []any {
	return []any{&e.Seq, &e.At, &e.Action, &e.Actor, &e.ActorID, &e.Surface, &e.Address, &e.Identity, &e.Target, &e.TaskID, &e.ApprovalID, &e.Detail, &e.changes}
}

// Audit returns a page of the audit trail, newest first. The page may be short,
// or empty, and still have a next one.
func (r *Reader) Audit(q models.AuditQuery, after models.Position, size int) (page models.Page[*models.AuditEntry], err error) {
	if after.Seq == 0 {
		after = models.Position{At: math.MaxInt64}
	}
	if q.Until != 0 && q.Until <= after.At {
		after = models.Position{At: q.Until}
	}
	const inRange = "at >= ? AND at <= ? AND (at < ? OR seq < ?)"
	bounds := []any{int64(q.Since), int64(after.At), int64(after.At), after.Seq}
	filters, args, indexed := auditFilters(q)
	var edge *models.Position
	if !indexed {
		edge, err = first(rows(r, func(p *models.Position) []any { return []any{&p.At, &p.Seq} },
			"SELECT at, seq FROM audit WHERE "+inRange+" ORDER BY at DESC, seq DESC LIMIT 1 OFFSET ?", append(bounds, auditWindow)...))
		if err != nil {
			return page, err
		}
	}
	if edge != nil {
		bounds[0] = int64(edge.At)
		filters, args = filters+" AND (at > ? OR seq >= ?)", append(args, int64(edge.At), edge.Seq)
	}
	found, err := rows(r, auditFields, "SELECT seq, "+auditColumns+" FROM audit WHERE "+inRange+filters+" ORDER BY at DESC, seq DESC LIMIT ?",
		append(append(bounds, args...), size+1)...)
	if err != nil {
		return page, err
	}
	entries := make([]*models.AuditEntry, len(found))
	for n, row := range found {
		if entries[n] = &row.AuditEntry; row.changes != "" {
			if err := json.Unmarshal([]byte(row.changes), &row.Changes); err != nil {
				return page, err
			}
		}
	}
	page = paged(entries, size, func(e *models.AuditEntry) models.Position { return models.Position{At: e.At, Seq: e.Seq} })
	if page.NextPageToken == "" && edge != nil {
		page.NextPageToken = edge.Token()
	}
	return page, nil
}

// auditFilters returns the conditions other than time, and whether an index narrows them.
func auditFilters(q models.AuditQuery) (conditions string, args []any, indexed bool) {
	add := func(condition, value string) {
		if value == "" {
			return
		}
		conditions += " AND " + condition
		for range strings.Count(condition, "?") {
			args = append(args, value)
		}
	}
	rare := q.Action != "" && q.Action != models.AuditTaskSent && q.Action != models.AuditTaskUpdated
	person := strings.Contains(q.Actor, "@") && !strings.Contains(q.Actor, " ") && models.MailAddressOf(q.Actor) == "" // a key's name starts with "key "
	add(auditOfTask+" AND task_id = ?", q.TaskID)
	add("action = ?", string(q.Action))
	if rare {
		conditions += " AND " + auditIsRare
	}
	if person {
		add(auditOfPeople+" AND actor = ?", models.NormalEmail(q.Actor))
	} else {
		add("(actor = ? OR actor_id = ?)", q.Actor)
	}
	add("(identity = ? OR target = ?)", q.Identity)
	add("surface = ?", string(q.Surface))
	return conditions, args, conditions == "" || q.TaskID != "" || rare || person
}

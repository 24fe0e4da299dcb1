package store

import (
	"cmp"
	"math"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
)

const (
	// The conditions of the partial indexes, to the letter.
	auditOfTask   = "task_id <> ''"
	auditIsRare   = "action <> 'task.sent' AND action <> 'task.updated'"
	auditOfPeople = "surface = 'browser'"
)

// auditRow is an entry as it is stored: its changes are JSON, or "" for none.
type auditRow struct {
	models.AuditEntry
	ChangesJSON string `gorm:"column:changes"`
}

var (
	auditColumns    = columnsOf[auditRow]()
	newAuditColumns = auditColumns.withoutSeq()
	newAuditRows    = batchInserts(newAuditColumns)
)

// auditWindow bounds the entries that one page looks through when no index
// serves its filters. More indexes would slow every send instead.
var auditWindow = 100_000

// auditPageBytes is how many bytes of changed settings end a page early.
const auditPageBytes = 8 << 20

// AddAudit appends to the audit trail.
func (tx *Tx) AddAudit(e *models.AuditEntry) {
	row := auditRow{AuditEntry: *e}
	if len(e.Changes) > 0 {
		changes, err := json.Marshal(e.Changes)
		if err != nil {
			panic("store: audit of a value that was not checked: " + err.Error()) // fails this write alone
		}
		row.ChangesJSON = string(changes)
	}
	tx.insertAtCommit(newAuditRows, newAuditColumns.values(&row))
}

// AuditPage returns a page of the audit trail, newest first. The page may be short,
// or empty, and still have a next one.
func (r *Reader) AuditPage(q models.AuditQuery, after models.Position, size int) (page models.Page[*models.AuditEntry], err error) {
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
	bound := models.Bound{Rows: size + 1, Bytes: auditPageBytes}
	enough := func(row *auditRow) bool { bound.Spend(len(row.ChangesJSON)); return bound.Spent() }
	found, err := rowsUntil(r, auditColumns.pointers, enough, auditColumns.selectWhere+inRange+filters+" ORDER BY at DESC, seq DESC LIMIT ?", append(append(bounds, args...), size+1)...)
	if err != nil {
		return page, err
	}
	entries := make([]*models.AuditEntry, len(found))
	for n, row := range found {
		if entries[n] = &row.AuditEntry; row.ChangesJSON != "" {
			if err := json.Unmarshal([]byte(row.ChangesJSON), &row.Changes); err != nil {
				return page, err
			}
		}
	}
	position := func(e *models.AuditEntry) models.Position { return models.Position{At: e.At, Seq: e.Seq} }
	if page = paged(entries, size, position); bound.Bytes <= 0 {
		page.NextPageToken = position(page.Items[len(page.Items)-1]).Token()
	}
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
	if q.Identity != "" {
		conditions += " AND (identity = ? OR target IN (?, ?))"
		args = append(args, q.Identity, q.Identity, cmp.Or(q.Account, q.Identity))
	}
	add("surface = ?", string(q.Surface))
	return conditions, args, conditions == "" || q.TaskID != "" || rare || person
}

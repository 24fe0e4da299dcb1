package pages

import (
	"encoding/csv"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/unicode/norm"

	"parley/models"
	"parley/views"
)

func (p *Pages) listAudit(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	address := r.URL.Query()
	listing := views.AuditListing{Filters: url.Values{}, Later: address.Get("pageToken") != ""}
	q, err := models.ParseAuditQuery(func(name string) string {
		if value := address.Get(name); value != "" {
			listing.Filters.Set(name, value)
		}
		return address.Get(name)
	})
	if q.PageToken = address.Get("pageToken"); err == nil {
		listing.Page, err = p.hub.Audit(r.Context(), actor, q)
	}
	if listing.Errors = filterErrors(err); listing.Errors != nil {
		return p.render(w, r, http.StatusBadRequest, views.Audit(listing))
	}
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.Audit(listing))
}

// auditFormat is a kind of file that the audit trail is exported as.
type auditFormat struct {
	extension, mediaType, heading string
	write                         func(io.Writer, []*models.AuditEntry) error
}

var (
	auditAsLines = auditFormat{"jsonl", "application/jsonl", "", writeAuditLines}
	auditAsCSV   = auditFormat{
		"csv", "text/csv; charset=utf-8",
		// The mark tells spreadsheets that the file is UTF-8.
		"\ufeffid,at,action,actor,actorId,surface,address,identity,target,taskId,approvalId,detail,changes\r\n", writeAuditCSV,
	}
)

// exportAudit streams every entry that the address's filters match.
func (p *Pages) exportAudit(format auditFormat) handler {
	return func(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
		q, err := models.ParseAuditQuery(r.URL.Query().Get)
		if err != nil {
			return err
		}
		begun := false
		for entries, err := range p.hub.AuditBatches(r.Context(), actor, q) {
			if !begun {
				if err != nil {
					return err
				}
				begun = true
				w.Header().Set("Content-Type", format.mediaType)
				w.Header().Set("Content-Disposition", "attachment; filename=parley-audit-"+p.hub.Now().Std().Format("20060102-150405.")+format.extension)
				_, _ = io.WriteString(w, format.heading) // a failure shows in the next write
			}
			if err != nil {
				_ = p.gate.Explain(r, err) // logs it, unless it is only a refusal
			}
			if err != nil || format.write(w, entries) != nil {
				panic(http.ErrAbortHandler) // a part of the trail must not pass for the whole
			}
		}
		return nil
	}
}

func writeAuditLines(w io.Writer, entries []*models.AuditEntry) error {
	for _, entry := range entries {
		line, err := json.Marshal(entry)
		if err != nil {
			return err
		}
		if _, err := w.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return nil
}

func writeAuditCSV(w io.Writer, entries []*models.AuditEntry) (err error) {
	records := make([][]string, len(entries))
	for n, e := range entries {
		var changes []byte
		if len(e.Changes) > 0 {
			if changes, err = json.Marshal(e.Changes); err != nil {
				return err
			}
		}
		for _, cell := range []string{
			strconv.FormatInt(e.Seq, 10), e.At.String(), string(e.Action), e.Actor, e.ActorID, string(e.Surface), e.Address,
			e.Identity, e.Target, e.TaskID, e.ApprovalID, e.Detail, string(changes),
		} {
			records[n] = append(records[n], inert(cell))
		}
	}
	file := csv.NewWriter(w)
	file.UseCRLF = true
	return file.WriteAll(records)
}

// inert puts an apostrophe wherever a spreadsheet could start a formula: at the
// start of a cell, and after what some split cells or rows at instead of commas.
// Blanks and quotes before the sign do not hide it.
func inert(cell string) string {
	var text strings.Builder
	if strings.HasPrefix(cell, "\t") || strings.HasPrefix(cell, "\r") {
		text.WriteByte('\'')
	}
	for cell != "" {
		end := len(cell)
		if n := strings.IndexAny(cell, ";\t\r\n"); n >= 0 {
			end = n + 1
		}
		start := strings.TrimLeftFunc(norm.NFKC.String(cell[:end]), func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) || r == '"' })
		if strings.IndexAny(start, "=+-@\u2212") == 0 {
			text.WriteByte('\'')
		}
		text.WriteString(cell[:end])
		cell = cell[end:]
	}
	return text.String()
}

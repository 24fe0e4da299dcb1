package pages

import (
	"cmp"
	"mime"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
	"parley/models/hub"
)

func (p *Pages) downloadDraftPart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	draft, err := p.hub.Draft(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return servePart(w, r, draft.Action.Parts())
}

func (p *Pages) downloadMessagePart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	task, err := p.hub.Task(r.Context(), actor, hub.TaskRequest{ID: chi.URLParam(r, "id"), Content: models.Content{History: models.AllHistory}})
	if err != nil {
		return err
	}
	for _, message := range task.History {
		if strconv.Itoa(message.Revision) == chi.URLParam(r, "revision") {
			return servePart(w, r, message.Parts)
		}
	}
	return errNoSuchFile()
}

func (p *Pages) downloadArtifactPart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	task, err := p.hub.Task(r.Context(), actor, hub.TaskRequest{ID: chi.URLParam(r, "id"), Content: models.Content{Artifacts: true}})
	if err != nil {
		return err
	}
	artifact, err := itemAt(task.Artifacts, chi.URLParam(r, "artifact"))
	if err != nil {
		return err
	}
	return servePart(w, r, artifact.JoinedParts())
}

// downloadTask gives the whole task as agents see it.
func (p *Pages) downloadTask(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	task, err := p.hub.Task(r.Context(), actor, hub.TaskRequest{ID: chi.URLParam(r, "id"), Content: models.WholeTask(nil)})
	if err != nil {
		return err
	}
	text, err := json.Marshal(task, jsontext.WithIndent("  "))
	if err == nil {
		serveAttachment(w, task.ID+".json", text)
	}
	return err
}

func errNoSuchFile() error { return models.Errorf(models.NotFound, "there is no file at this address") }

func itemAt[T any](items []T, index string) (item T, err error) {
	n, err := strconv.Atoi(index)
	if err != nil || n < 0 || n >= len(items) {
		return item, errNoSuchFile()
	}
	return items[n], nil
}

// servePart answers with the one of parts that the route's {part} counts to.
func servePart(w http.ResponseWriter, r *http.Request, parts []models.Part) error {
	part, err := itemAt(parts, chi.URLParam(r, "part"))
	switch {
	case err != nil:
		return err
	case part.Text != nil:
		serveAttachment(w, cmp.Or(part.Filename, "part.txt"), []byte(*part.Text))
	case part.Data != nil:
		serveAttachment(w, cmp.Or(part.Filename, "part.json"), part.Data)
	case part.Raw != nil:
		serveAttachment(w, cmp.Or(part.Filename, "part"), part.Raw)
	default:
		return errNoSuchFile()
	}
	return nil
}

// serveAttachment hands over bytes that an agent chose. Their own media type is
// never repeated, so a browser can neither show them as a page nor load them as
// a script of the hub's origin.
func serveAttachment(w http.ResponseWriter, filename string, content []byte) {
	header := w.Header()
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
	header.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	header.Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // the browser has gone; there is nobody to tell
}

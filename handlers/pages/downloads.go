package pages

import (
	"cmp"
	"mime"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/views"
)

func (p *Pages) downloadDraftPart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	draft, err := p.hub.Draft(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return servePart(w, r, draft.Action.Parts())
}

// downloadDraft gives the write exactly as confirming would run it.
func (p *Pages) downloadDraft(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	draft, err := p.hub.Draft(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return serveJSON(w, draft.ID+".json", draft.Action)
}

// downloadCard gives an agent's card, whose own address may take a key.
func (p *Pages) downloadCard(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	published, err := p.hub.Card(r.Context(), actor, chi.URLParam(r, "handle"))
	if err != nil {
		return err
	}
	serveAttachment(w, "agent-card.json", published.Text)
	return nil
}

func (p *Pages) downloadMessagePart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	revision, err := strconv.Atoi(chi.URLParam(r, "revision"))
	if err != nil {
		return errNoSuchFile()
	}
	messages, err := p.hub.Conversation(r.Context(), actor, chi.URLParam(r, "id"), revision, 1)
	if err != nil {
		return err
	}
	if len(messages) == 0 || messages[0].Revision != revision {
		return errNoSuchFile()
	}
	return servePart(w, r, messages[0].Parts)
}

// wholeArtifacts returns the task's artifacts or, with ?lapse=, those that were set aside at that revision.
func (p *Pages) wholeArtifacts(r *http.Request, actor models.Actor) ([]models.Artifact, error) {
	query := handlers.NewPageQuery(r)
	request := hub.ArtifactsRequest{TaskID: chi.URLParam(r, "id"), Lapse: query.Int("lapse"), Whole: true}
	if err := query.Err(); err != nil {
		return nil, err
	}
	artifacts, _, err := p.hub.Artifacts(r.Context(), actor, request)
	return artifacts, err
}

func (p *Pages) downloadArtifactPart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	artifacts, err := p.wholeArtifacts(r, actor)
	if err != nil {
		return err
	}
	artifact, err := itemAt(artifacts, chi.URLParam(r, "artifact"))
	if err != nil {
		return err
	}
	return servePart(w, r, artifact.JoinedParts())
}

// downloadTask gives the whole task as agents see it, or the artifacts of a lapsed attempt.
func (p *Pages) downloadTask(w http.ResponseWriter, r *http.Request, actor models.Actor) (err error) {
	var content any
	id, suffix := chi.URLParam(r, "id"), ".json"
	if r.URL.Query().Has("lapse") {
		suffix = "-set-aside.json"
		content, err = p.wholeArtifacts(r, actor)
	} else {
		content, err = p.hub.Task(r.Context(), actor, hub.TaskRequest{ID: id, Content: models.WholeTask(nil)})
	}
	if err != nil {
		return err
	}
	return serveJSON(w, id+suffix, content)
}

// serveJSON answers with a value as a JSON file, laid out for reading unless that would multiply it.
func serveJSON(w http.ResponseWriter, filename string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	serveAttachment(w, filename, []byte(views.IndentedJSON(text)))
	return nil
}

func errNoSuchFile() error { return models.Errorf(models.NotFound, "there is no file at this address") }

func itemAt[T any](items []T, index string) (item T, err error) {
	n, err := strconv.Atoi(index)
	if err != nil || n < 0 || n >= len(items) {
		return item, errNoSuchFile()
	}
	return items[n], nil
}

// servePart answers with the part whose index is the route's {part}.
func servePart(w http.ResponseWriter, r *http.Request, parts []models.Part) error {
	part, err := itemAt(parts, chi.URLParam(r, "part"))
	switch {
	case err != nil:
		return err
	case part.Text != nil:
		serveAttachment(w, cmp.Or(part.Filename, "part.txt"), []byte(*part.Text))
	case part.Data != nil:
		serveAttachment(w, cmp.Or(part.Filename, "part.json"), part.Data)
	case r.URL.Query().Has("preview") && part.ImageType() != "":
		serveInert(w, part.ImageType(), part.Raw)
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
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
	serveInert(w, "application/octet-stream", content)
}

// serveInert answers with a media type that the hub chose, sandboxed so that the content cannot act in the hub's origin.
func serveInert(w http.ResponseWriter, mediaType string, content []byte) {
	header := w.Header()
	header.Set("Content-Type", mediaType)
	header.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	header.Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // the browser has gone; there is nobody to tell
}

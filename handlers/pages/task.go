package pages

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/handlers/live"
	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// How much of a task its page loads.
const (
	pageMessages = 50
	summarySteps = 8
	contextTasks = 8
	earlierTurns = 10
	// rawBytes is the size up to which the JSON tab has the task's content.
	rawBytes = 128 << 10
)

// taskPage serves a task's page and, at the same address, the socket that follows that one task.
func (p *Pages) taskPage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	query := handlers.NewPageQuery(r)
	reader := &taskReader{hub: p.hub, actor: actor, id: chi.URLParam(r, "id"), upTo: query.Int("upTo"), activityBefore: int64(query.Int("activityBefore"))}
	view := query.Text("view")
	if err := query.Err(); err != nil {
		return err
	}
	tab, err := views.ParseTaskTab(view)
	if err != nil {
		return err
	}
	reader.tab = tab
	if handlers.IsSocket(r) {
		return live.Serve(p.gate, w, r, actor, hub.WatchRequest{TaskID: reader.id}, func(ctx context.Context) (templ.Component, error) {
			detail, err := reader.read(ctx)
			return views.TaskFrame(detail), err
		})
	}
	reader.earlierTurns = earlierTurns
	detail, err := reader.read(r.Context())
	if err != nil {
		return err
	}
	detail.MessageID = p.newMessageID()
	return p.render(w, r, http.StatusOK, views.TaskPage(detail, r.URL.RequestURI()))
}

// taskReader reads what one tab of a task's page shows. Content can be large,
// so after the first time it reads only the content that has changed.
type taskReader struct {
	hub   *hub.Hub
	actor models.Actor
	id    string
	tab   views.TaskTab
	upTo  int
	// activityBefore, unless 0, is the entry at which the activity that is shown stops.
	activityBefore int64
	earlierTurns   int

	// What was read last time.
	revision, lastMessage int
	lastStep              int64
	chunks                *chunkMark
	asked                 *questionMark
	question              *models.Question
}

// questionMark changes whenever the form of a task's question does.
type questionMark struct {
	revision int
	paused   bool
}

// chunkMark changes whenever chunks are added or a lapse sets them aside.
type chunkMark struct {
	added, lease int
	state        models.State
}

func (t *taskReader) read(ctx context.Context) (d views.TaskDetail, err error) {
	outline, err := t.hub.Outline(ctx, t.actor, t.id, summarySteps+1)
	if err != nil {
		return d, err
	}
	task := outline.Task.Record
	d = views.TaskDetail{
		Task: outline.Task, Tab: t.tab, UpTo: t.upTo,
		MayCancel: t.actor.MayRequest(task) == nil, MayReply: t.actor.MayReply(task) == nil, MayWork: t.actor.MayWork(task) == nil,
		MayResend: t.hub.MayResend(ctx, t.actor, task) == nil, ReplyPaused: outline.NoReply != nil, AnswerPaused: outline.NoAnswer != nil,
	}
	d.WorkerRetired = outline.NoNext != nil
	d.MayErase = t.actor.MayErase(task) == nil && task.ErasedAt == 0
	if d.Purging, err = t.hub.IsPurging(ctx, task); err != nil {
		return d, err
	}
	if d.Tree, err = t.hub.Tree(ctx, t.actor, t.id); err != nil {
		return d, err
	}
	switch t.tab {
	case views.TimelineTab:
		err = t.readTimeline(ctx, &d, outline)
	case views.JSONTab:
		err = t.readRaw(ctx, &d)
	default:
		err = t.readSummary(ctx, &d, outline)
	}
	return d, err
}

func (t *taskReader) readSummary(ctx context.Context, d *views.TaskDetail, outline hub.Outline) (err error) {
	task := outline.Task.Record
	d.Steps = views.LatestSteps(outline.Steps, summarySteps)
	if last := min(cmp.Or(t.upTo, outline.LastMessage), outline.LastMessage); last != t.lastMessage || task.ErasedAt != 0 { // erasing changes earlier messages
		if d.Messages, err = t.hub.Conversation(ctx, t.actor, t.id, last, pageMessages); err != nil {
			return err
		}
		t.lastMessage = last
	}
	if mark := (chunkMark{task.ChunkRevision, task.LeaseRevision, task.State}); t.chunks == nil || mark != *t.chunks {
		if d.Artifacts, d.ArtifactsCut, err = t.hub.Artifacts(ctx, t.actor, hub.ArtifactsRequest{TaskID: t.id}); err != nil {
			return err
		}
		t.chunks = &mark
	}
	if task.Revision != t.revision && t.actor.SeesWorkOf(task.Worker) {
		work, err := readWorkLog(ctx, t.hub, t.actor, t.id, models.ActivityQuery{Before: t.activityBefore, Limit: taskEntries})
		if err != nil {
			return err
		}
		t.revision, d.Work = task.Revision, &work
	}
	if err := t.readQuestion(ctx, d); err != nil {
		return err
	}
	if d.Turns, err = t.hub.Turns(ctx, t.actor, t.id, t.earlierTurns); err != nil {
		return err
	}
	list, err := t.hub.Tasks(ctx, t.actor, hub.ListRequest{TaskQuery: models.TaskQuery{ContextID: task.ContextID, Paging: models.Paging{PageSize: contextTasks}}})
	if err != nil {
		return err
	}
	d.Context = list.Page
	return nil
}

func (t *taskReader) readQuestion(ctx context.Context, d *views.TaskDetail) error {
	if !d.MayReply {
		return nil
	}
	mark := questionMark{paused: d.ReplyPaused}
	if task := d.Task.Record; task.State == models.InputRequired {
		mark.revision = task.StatusRevision
	}
	if d.NewQuestion = t.asked == nil || mark != *t.asked; d.NewQuestion {
		t.asked, t.question = &mark, nil
		if mark.revision != 0 {
			task, err := t.hub.Task(ctx, t.actor, hub.TaskRequest{ID: t.id, Content: models.Content{Status: true}})
			if err != nil {
				return err
			}
			if task.Record.StatusRevision == mark.revision { // otherwise the next frame has it
				t.question = task.Question()
			}
		}
	}
	d.Question = t.question
	return nil
}

func (t *taskReader) readTimeline(ctx context.Context, d *views.TaskDetail, outline hub.Outline) (err error) {
	last := int64(-1)
	if n := len(outline.Steps); n > 0 {
		last = outline.Steps[n-1].Seq
	}
	if last == t.lastStep {
		return nil
	}
	steps, err := t.hub.TimelineUpTo(ctx, t.actor, t.id, t.upTo, views.PageSteps+1) // one more shows that there are earlier ones
	if err != nil {
		return err
	}
	t.lastStep, d.Steps = last, views.StepsUpTo(steps, t.upTo)
	d.Approvals, err = t.hub.TaskApprovals(ctx, t.actor, t.id)
	return err
}

func (t *taskReader) readRaw(ctx context.Context, d *views.TaskDetail) (err error) {
	task := d.Task.Record
	if task.Revision == t.revision {
		return nil
	}
	t.revision, d.Raw, d.RawCut = task.Revision, d.Task, task.Size > rawBytes
	if !d.RawCut {
		d.Raw, err = t.hub.Task(ctx, t.actor, hub.TaskRequest{ID: t.id, Content: models.WholeTask(nil)})
	}
	return err
}

// prepareCancel leads to the confirm page; it cancels nothing.
func (p *Pages) prepareCancel(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	task, err := p.hub.Task(r.Context(), actor, hub.TaskRequest{ID: chi.URLParam(r, "id")})
	if err != nil {
		return err
	}
	return p.askToConfirm(w, r, actor, models.Action{
		As: task.Metadata.Requester, Cancel: &models.CancelInput{TaskID: task.ID, Worker: task.Metadata.Worker, Tree: field(r, "tree") == "true"},
	})
}

func (p *Pages) prepareErase(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return p.askToConfirm(w, r, actor, models.Action{Erase: &models.EraseInput{ID: chi.URLParam(r, "id")}})
}

// prepareResend leads to the confirm page; it sends nothing.
func (p *Pages) prepareResend(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	draft, err := p.hub.PrepareResend(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return p.redirect(w, r, views.ConfirmPath(draft.ID)+"?again="+url.QueryEscape(chi.URLParam(r, "id")))
}

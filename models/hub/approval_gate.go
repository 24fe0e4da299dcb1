package hub

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// proposal is what an operation would do.
type proposal struct {
	// ask has no Hold; the gate chooses that.
	ask models.Ask
	// action is the whole write, content included. If it is held, this is what is stored and later run.
	action models.Action
	// task is the one that the write is about, or nil.
	task *models.Task
	// summary stands for the write in lists. It defaults to the start of the action's content.
	summary string
	// size is what an update or a follow-up counts for in its task's size while it is held.
	size int
	// early is the content as the rules have read it before the write, if they have.
	early *models.Request
	// answer is the value that a follow-up gives a question with a schema, if any.
	answer models.JSON
	// signer is who signed a message.
	signer models.Signer
	// repeatHash names the write when it comes again, if anything does, and digest fingerprints its content.
	repeatHash, digest string

	// exempt says that the write does nothing that a person could object to.
	exempt bool
	// recipient is set for a message, and untrustedMail if it came as a mail that its recipient does not take unchecked.
	recipient     *models.Identity
	untrustedMail bool
	// needsPerson says that no allow rule covers the write.
	needsPerson bool
	// needsAdmin says that a change of settings or of rules needs an admin's confirmation.
	needsAdmin bool

	// beforeHold, if set, is called before the write is held. Its error refuses the write instead.
	beforeHold func(models.Hold) error
}

// request returns the write as rules read it.
func (p *proposal) request() *models.Request {
	request := p.early
	if request == nil || p.answer != nil {
		request = &models.Request{}
	}
	request.Ask, request.Action, request.Answer, request.Untrusted = p.ask, p.action, p.answer, p.untrustedMail
	return request
}

// answer is what the gate says to a proposal.
type answer int

const (
	answerRun answer = iota
	answerHold
	answerDeny
	answerRefuse
)

type verdict struct {
	answer answer
	// hold is whom the write waits for, with answerHold. With answerDeny it is the first that the write has not passed, whose people may read it.
	hold models.Hold
	// earlier is the approval of the same write that still stands, with answerRefuse. Nobody is asked twice.
	earlier *models.Approval
	// allowing are the rules that let the write past a hold.
	allowing []*models.Rule
	// stopping is the rule that denies the write, or that sends it to a person.
	stopping *models.Rule
}

// passGate asks an operation what it would do, and then runs, holds or refuses it.
// approved is the approval that a person has just given it, or nil.
func passGate(w *core.Write, op operation, approved *models.Approval) (outcome, error) {
	p, err := op.propose(w)
	if err != nil {
		return outcome{}, err
	}
	v, err := gate(w, &p, approved)
	if err != nil {
		return outcome{}, err
	}
	result := outcome{task: p.task}
	switch v.answer {
	case answerRun:
		if p.ask.Write == models.WriteAction && approved == nil { // an approval is its reply
			result.approval, err = decideByRule(w, &p, v.allowing[0], models.HeldBySender)
		} else {
			err = op.apply(w)
		}
	case answerHold:
		result.approval, err = holdWrite(w, &p, v, approved)
	case answerDeny:
		if approved != nil {
			return outcome{}, &ruleDenial{v.stopping}
		}
		result.approval, err = decideByRule(w, &p, v.stopping, v.hold)
	case answerRefuse:
		result.approval = v.earlier
		return result, nil
	}
	if err != nil {
		return outcome{}, err
	}
	recordRuleUses(w, v, p.ask.Write, result)
	return result, nil
}

// gate is the one place that decides whether a write waits for a person. It changes nothing.
func gate(w *core.Write, p *proposal, approved *models.Approval) (v verdict, err error) {
	if p.exempt {
		return v, nil
	}
	holds := holdsOn(w.Actor, p)
	rules, err := rulesInForce(&w.Reader, p.ask.Sender, w.Now)
	if err != nil {
		return v, err
	}
	if rules, err = withoutOvertaking(w, p, rules); err != nil {
		return v, err
	}
	if p.needsPerson {
		rules = slices.DeleteFunc(rules, func(rule *models.Rule) bool { return rule.Effect == models.EffectAllow })
	}
	if v, err = judge(&w.Reader, p.request(), w.Actor.SenderAccountID(), rules, holds, holdsAfter(approved)); err != nil {
		return v, err
	}
	if v.answer == answerRun || p.repeatHash == "" {
		return v, nil
	}
	earlier, err := w.LatestApproval(p.repeatHash)
	if earlier != nil && earlier.Answers(w.Actor, w.Now, w.Core.Limits()) {
		v.answer, v.earlier = answerRefuse, earlier
	}
	return v, err
}

// everyHold is in the order in which a write passes them.
var everyHold = []models.Hold{models.HeldBySender, models.HeldByRecipient, models.HeldForAdmin}

// holdsAfter returns the holds that a write has yet to pass, once it has that approval or none.
func holdsAfter(approved *models.Approval) []models.Hold {
	if approved == nil {
		return everyHold
	}
	return everyHold[slices.Index(everyHold, approved.Hold)+1:]
}

// judge applies the rules to a request at each of the holds ahead. It meets those in holds, and any at which a rule
// asks for a person. senderID is the account that counts as its sender, if any.
func judge(r *store.Reader, request *models.Request, senderID string, rules []*models.Rule, holds, ahead []models.Hold) (v verdict, err error) {
	for _, hold := range ahead {
		var allowing []*models.Rule
		if v.stopping = request.Asking(rules, hold); v.stopping == nil {
			if !slices.Contains(holds, hold) {
				continue
			}
			if allowing, err = allowingRules(r, request, senderID, rules, hold); err != nil {
				return v, err
			}
		}
		if allowing == nil {
			v.answer, v.hold = answerHold, hold
			break
		}
		for _, rule := range allowing {
			if !slices.Contains(v.allowing, rule) {
				v.allowing = append(v.allowing, rule)
			}
		}
	}
	if denial := request.Denial(rules); denial != nil {
		return verdict{answer: answerDeny, hold: v.hold, stopping: denial}, nil
	}
	return v, nil
}

// holdsOn returns the holds that a write meets, whatever the rules say.
func holdsOn(actor models.Actor, p *proposal) (holds []models.Hold) {
	switch {
	case p.needsAdmin || p.ask.Write == models.WriteSettings && actor.IsSupervised():
		return []models.Hold{models.HeldForAdmin}
	case actor.IsSupervised() || p.ask.Write == models.WriteAction || p.action.Overrun != nil:
		holds = append(holds, models.HeldBySender)
	}
	if p.untrustedMail || p.recipient != nil && p.recipient.InboundApproval {
		holds = append(holds, models.HeldByRecipient)
	}
	return holds
}

// newApproval returns the pending approval of a write, which is not yet stored.
func newApproval(w *core.Write, p *proposal, hold models.Hold) (*models.Approval, error) {
	if p.beforeHold != nil {
		if err := p.beforeHold(hold); err != nil {
			return nil, err
		}
	}
	a := &models.Approval{
		ID: models.NewID("apr", w.Now), Status: models.Pending, CreatedAt: w.Now, ExpiresAt: w.Now.Add(w.Core.Limits().ApprovalLife),
		Ask: p.ask, Action: p.action, Preview: cmp.Or(p.summary, models.Preview(p.action.Parts())), Signer: p.signer, Repeat: p.repeatHash, Digest: p.digest,
	}
	a.Hold = hold
	if call := p.action.Call; call != nil {
		a.ExpiresAt, a.LeaseID, a.Tool = w.Now.Add(call.Life(w.Core.Limits())), call.LeaseID, call.Tool
	}
	if overrun := p.action.Overrun; overrun != nil {
		if err := tieToBudget(w, a, overrun); err != nil {
			return nil, err
		}
	}
	a.SetAsker(w.Actor)
	traceApproval(w, a, p.task)
	if update := p.action.Update; update != nil {
		a.State, a.LeaseID = update.State, update.LeaseID
	}
	if p.task != nil {
		a.TaskID = p.task.ID
	}
	return a, nil
}

// holdWrite stores the approval that a write now waits for, and tells those concerned.
func holdWrite(w *core.Write, p *proposal, v verdict, approved *models.Approval) (*models.Approval, error) {
	a, err := newApproval(w, p, v.hold)
	if err != nil {
		return nil, err
	}
	if approved == nil {
		if err := checkHeldPerTask(w, p); err != nil {
			return nil, err
		}
		if err := checkPendingLimit(w, p.ask); err != nil {
			return nil, err
		}
	}
	if a.Size = int64(p.size); v.stopping != nil {
		a.AskingRuleID = v.stopping.ID
	}
	if err := addPending(w, a, p.task); err != nil {
		return nil, err
	}
	if p.task == nil {
		return a, nil
	}
	e := newEdit(w, p.task)
	e.HeldSize += a.Size
	if err := e.refreshApprovals(); err != nil {
		return nil, err
	}
	e.addStep(models.StepHeld, fmt.Sprintf("The %s waits for %s.", a.Write.Noun(), a.Decider()))
	return a, e.save()
}

// addPending stores an approval that waits for a person, and tells its sender. task is its task, or nil.
func addPending(w *core.Write, a *models.Approval, task *models.Task) error {
	if err := w.AddApproval(a); err != nil {
		return err
	}
	auditApproval(w, a)
	return w.Emit(a.Event(models.EventApprovalRequested, task))
}

// checkHeldPerTask bounds what must be voided when a task ends. Each kind of write counts
// by itself, so that one side of the task cannot lock the other out. Actions have a limit of their own.
func checkHeldPerTask(w *core.Write, p *proposal) error {
	limit := w.Core.Limits().HeldPerTask
	if limit == 0 || p.task == nil || p.task.ApprovalID == "" || p.ask.Write == models.WriteAction {
		return nil
	}
	held, err := w.CountHeld(p.task.ID, p.ask.Write)
	if err == nil && held >= int64(limit) {
		return models.Errorf(models.AgentBusy, "task %s already has the limit of %d such writes waiting for a person (--max-held-per-task); wait until they are decided",
			p.task.ID, limit).After(time.Minute)
	}
	return err
}

// checkPendingLimit keeps one sender from burying people in approvals.
func checkPendingLimit(w *core.Write, ask models.Ask) error {
	if ask.Write == models.WriteAction {
		pending, err := w.CountPendingActions(ask.Sender)
		if err := cmp.Or(err, w.Core.Limits().CheckPendingActions(ask.Sender, pending)); err != nil {
			return err
		}
	}
	limit := w.Core.Limits().Backlog
	if limit == 0 {
		return nil
	}
	pending, err := w.CountAsked(ask.Sender, ask.Target)
	if err == nil && pending >= int64(limit) {
		return models.Errorf(models.AgentBusy, "%s already has the limit of %d approvals waiting for writes to %s (--max-backlog)", ask.Sender, limit, ask.Target).After(time.Minute)
	}
	return err
}

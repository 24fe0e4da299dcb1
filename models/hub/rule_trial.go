package hub

import (
	"context"
	"slices"

	"parley/models"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// recentRequests is how many of an identity's approvals, and how many of its other tasks, a new rule is tried on.
const recentRequests = 100

// TryRules works out what the rules that a change adds, beside those that stay, would have done. The person is taken as their author.
func (h *Hub) TryRules(ctx context.Context, actor models.Actor, in models.RulesInput) (*models.RuleTrial, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	op, err := h.planRules(in)
	if err != nil || len(in.Add) == 0 {
		return &models.RuleTrial{}, err
	}
	t := &trial{r: h.core.Read(ctx), identity: op.in.Add[0].Identity, held: map[string]bool{}}
	if t.rules, err = rulesInForce(t.r, t.identity, h.Now()); err != nil {
		return nil, err
	}
	t.rules = slices.DeleteFunc(t.rules, func(rule *models.Rule) bool { return slices.Contains(in.Remove, rule.ID) })
	for _, add := range op.in.Add {
		rule, err := add.Rule(actor.Account, h.Now())
		if err != nil {
			return nil, err
		}
		t.added = append(t.added, rule)
	}
	t.rules = slices.Concat(t.added, t.rules) // first, so that they are named where an old rule says the same
	if err := t.tryApprovals(actor.ApprovalScope()); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(op.in.Add, func(add models.RuleInput) bool { return add.Effect != models.EffectAllow && add.CoversMessages() }) {
		err = t.tryTasks(actor.ApprovalScope())
	}
	slices.SortStableFunc(t.Decided, func(a, b models.TriedRequest) int { return int(b.At - a.At) })
	return &t.RuleTrial, err
}

type trial struct {
	models.RuleTrial
	r            *store.Reader
	identity     string
	rules, added []*models.Rule
	// held has the tasks whose first message was tried as an approval.
	held map[string]bool
}

func (t *trial) tryApprovals(scope models.Scope) error {
	approvals, err := t.r.RecentRequests(scope, t.identity, recentRequests)
	if err != nil {
		return err
	}
	for _, a := range approvals {
		t.held[a.TaskID] = t.held[a.TaskID] || a.Write == models.WriteSend
		size, err := t.r.ActionSize(scope, a.ID)
		if err != nil {
			return err
		}
		if size > SmallContent {
			t.TooLarge++
			continue
		}
		if a, err = t.r.Approval(scope, a.ID); err != nil {
			return err
		} else if a == nil { // it was deleted meanwhile
			continue
		}
		request := &models.Request{Ask: a.Ask, Action: a.Action, Untrusted: a.Mail().Unverified()}
		request.Ask.Hold = ""
		shown := models.TriedRequest{ApprovalID: a.ID, Status: a.Status, Preview: a.Preview, At: a.CreatedAt}
		if err := t.try(request, a.SenderAccountID(), []models.Hold{a.Hold}, shown); err != nil {
			return err
		}
	}
	return nil
}

// tryTasks tries the first messages that nothing held, which a deny or ask rule would have stopped.
func (t *trial) tryTasks(scope models.Scope) error {
	page, err := t.r.Tasks(scope, models.TaskQuery{Requester: t.identity}, models.Position{}, recentRequests)
	if err != nil {
		return err
	}
	for _, task := range page.Items {
		size, err := t.r.ContentSize(task.Seq, 1, 1)
		switch {
		case err != nil:
			return err
		case t.held[task.ID] || task.Hold != "":
			continue
		case size > SmallContent:
			t.TooLarge++
			continue
		}
		first, err := taskview.Messages(t.r, task, 1, 1, 1)
		if err != nil {
			return err
		} else if len(first) == 0 { // it was deleted meanwhile
			continue
		}
		request := &models.Request{
			Ask:    models.Ask{Write: models.WriteSend, Sender: task.Requester, Target: task.Worker, Skill: task.Skill},
			Action: models.Action{Send: &models.SendInput{Message: first[0]}},
		}
		if err := t.try(request, "", nil, models.TriedRequest{TaskID: task.ID, Preview: task.Preview, At: task.CreatedAt}); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) try(request *models.Request, senderID string, holds []models.Hold, shown models.TriedRequest) error {
	v, err := judge(t.r, request, senderID, t.rules, holds, everyHold)
	isNew := func(rule *models.Rule) bool { return slices.Contains(t.added, rule) }
	switch t.Tried++; {
	case v.answer == answerDeny && isNew(v.stopping):
		shown.Effect = models.EffectDeny
	case v.answer == answerHold && isNew(v.stopping):
		shown.Effect = models.EffectAsk
	case v.answer == answerRun && slices.ContainsFunc(v.allowing, isNew):
		shown.Effect = models.EffectAllow
	default:
		return err
	}
	t.Decided = append(t.Decided, shown)
	return err
}

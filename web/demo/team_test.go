package demo_test

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
	"parley/web/demo"
)

// teamStage is a running team whose coder the test plays. The real one is run in package e2e.
type teamStage struct {
	stage
	coder   models.Actor
	opening string
	stop    func()
}

func withTeam(t *testing.T, test func(*testing.T, teamStage)) {
	synctest.Test(t, func(t *testing.T) { test(t, startTeam(t, hubtest.New(t, hubtest.RealTime))) })
}

func startTeam(t *testing.T, f *hubtest.Fixture) teamStage {
	s := teamStage{stage: stage{Fixture: f, t: t, you: hubtest.As(models.Operator(), demo.Person)}}
	ctx, cancel := context.WithCancel(t.Context())
	keys := make(chan string, 1)
	opening, wait, err := demo.StartTeam(ctx, f.Hub, slog.New(slog.NewTextHandler(t.Output(), nil)), func(_ context.Context, key string) error {
		keys <- key
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	s.opening, s.stop = opening, func() { cancel(); wait() }
	t.Cleanup(s.stop)
	if s.coder, err = f.Authenticate(ctx, <-keys); err != nil {
		t.Fatal(err)
	}
	synctest.Wait()
	return s
}

// answerAsCoder ends the coder's turn, and lets the rest of the team do all that it can.
func (s teamStage) answerAsCoder(state models.State, text string) {
	update := hubtest.Report(s.MustClaim(s.coder), state)
	update.Message = models.TextReply(text)
	s.MustUpdate(s.coder, update)
	<-time.After(time.Minute)
}

const codersDiff = "```diff\n+        price -= min(coupon.amount, price)\n```\n"

func TestThePlannerDelegatesWithItsTokenAndSleeps(t *testing.T) {
	withTeam(t, func(t *testing.T, s teamStage) {
		s.MustSend(s.you, demo.Planner, hubtest.FollowUp(s.opening, "Hurry up.")) // which wakes it, and doubles no child
		synctest.Wait()
		if task := s.MustGet(s.you, s.opening).Record; !task.AwaitsChildren || task.LeaseID != "" {
			t.Fatalf("the planner is not asleep: %+v", task)
		}

		s.answerAsCoder(models.Completed, "Done.\n\n"+codersDiff+"Anything else?")
		task := s.MustGet(s.you, s.opening)
		expect(t, task, models.Completed, "Reviewer says: Looks good.")
		if got := models.TextOf(task.Artifacts[0].Parts, ""); got != codersDiff {
			t.Errorf("the result is %q", got)
		}
		tree, err := s.Tree(t.Context(), models.Operator(), s.opening)
		if children := tree.Children[s.opening]; err != nil || len(children) != 3 ||
			slices.ContainsFunc(children, func(child *models.Task) bool { return !child.ByToken || child.State != models.Completed }) {
			t.Errorf("got %+v, %v", children, err)
		}
	})
}

func TestThePlannerSaysWhyThereIsNoFix(t *testing.T) {
	for state, want := range map[models.State]string{
		models.Completed:     "Coder says: No.",
		models.Failed:        "coder ended as failed",
		models.InputRequired: "no answer to the question of coder",
	} {
		withTeam(t, func(t *testing.T, s teamStage) {
			s.answerAsCoder(state, "No.")
			expect(t, s.MustGet(s.you, s.opening), models.Failed, want)
		})
	}
	withTeam(t, func(t *testing.T, s teamStage) {
		s.Configure(demo.Reviewer, models.SettingsPatch{A2AEnabled: new(false)})
		s.answerAsCoder(models.Completed, codersDiff)
		expect(t, s.MustGet(s.you, s.opening), models.Failed, "could not be delegated")
	})
}

func TestEachStartOpensOnOneTaskThatIsUnderWay(t *testing.T) {
	withTeam(t, func(t *testing.T, first teamStage) {
		second := startTeam(t, first.Fixture)
		if second.opening != first.opening || second.coder.KeyID() != first.coder.KeyID() {
			t.Errorf("a second demo has the task %s and the key %s, want those of the first", second.opening, second.coder.KeyID())
		}
		first.answerAsCoder(models.Completed, codersDiff)
		first.stop()
		second.stop()
		if _, err := first.RevokeKey(t.Context(), models.Operator(), first.coder.KeyID()); err != nil {
			t.Fatal(err)
		}

		third := startTeam(t, first.Fixture)
		expect(t, third.MustGet(third.you, third.opening), models.Working, "scripted")
		if tasks := third.MustList(models.Operator(), models.TaskQuery{Worker: demo.Planner}).Items; len(tasks) != 2 {
			t.Errorf("the planner has had %d tasks, want 2", len(tasks))
		}
	})
}

func TestTheTeamMakesNoKeyForAnIdentityThatItDidNotMake(t *testing.T) {
	f := hubtest.New(t)
	f.AddIdentity(demo.Coder)
	if _, _, err := demo.StartTeam(t.Context(), f.Hub, slog.Default(), nil); err == nil || !strings.Contains(err.Error(), demo.Coder) {
		t.Errorf("got %v", err)
	}
	if keys, err := f.Keys(t.Context(), models.Operator(), models.Paging{}); err != nil || len(keys.Items) != 0 {
		t.Errorf("got %+v, %v", keys.Items, err)
	}
}

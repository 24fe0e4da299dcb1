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
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web/demo"
)

type stage struct {
	*hubtest.Fixture
	t   *testing.T
	you models.Actor
}

// withDemo runs a test against the running demo, in time that passes only while everything waits.
func withDemo(t *testing.T, test func(*testing.T, stage)) {
	synctest.Test(t, func(t *testing.T) {
		f := hubtest.New(t, hubtest.RealTime)
		start(t, f)
		test(t, stage{f, t, f.AddKey(models.KeyInput{Identities: []string{demo.Person}})})
	})
}

func start(t *testing.T, f *hubtest.Fixture) {
	ctx, stop := context.WithCancel(t.Context())
	wait, err := demo.Start(ctx, f.Hub, slog.New(slog.NewTextHandler(t.Output(), nil)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		wait()
	})
}

// await sends a message and waits for the answer.
func (s stage) await(to string, message models.Message) *models.TaskView {
	s.t.Helper()
	request := hubtest.To(to, message)
	request.Wait = true
	sent, err := s.Send(s.t.Context(), s.you, request)
	if err != nil {
		s.t.Fatal(err)
	}
	return sent.Task
}

func expect(t *testing.T, task *models.TaskView, state models.State, says string) {
	t.Helper()
	said := ""
	if task.Status.Message != nil {
		said = models.TextOf(task.Status.Message.Parts, "")
	}
	if task.Status.State != state || !strings.Contains(said, says) {
		t.Fatalf("got %s %q, want %s %q", task.Status.State, said, state, says)
	}
}

func TestWordCounterReportsAsItReads(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		message := hubtest.Text("The cat sat. The cat didn't stay!")
		task := s.MustSend(s.you, demo.WordCounter, message)
		synctest.Wait()
		expect(t, s.MustGet(s.you, task.ID), models.Working, "passage 1 of 2")

		task = s.await(demo.WordCounter, message)
		expect(t, task, models.Completed, "7 words, 5 distinct")
		report := "- “The cat sat”: 3 words\n- “The cat didn't stay”: 4 words\n\n7 words, 5 distinct. The most frequent is “cat”.\n"
		if got := models.TextOf(task.Artifacts[0].Parts, ""); got != report {
			t.Errorf("report: %q", got)
		}
		if got := string(task.Artifacts[1].Parts[0].Data); !strings.HasPrefix(got, `{"words":7,"distinct":5,"mostFrequent":[{"word":"cat","count":2},`) {
			t.Errorf("totals: %s", got)
		}
	})
}

func TestWordCounterCountsWhatArrivesMeanwhile(t *testing.T) {
	for _, first := range []string{"one two", "one. two"} { // heard on finishing; heard with progress
		withDemo(t, func(t *testing.T, s stage) {
			task := s.MustSend(s.you, demo.WordCounter, hubtest.Text(first))
			synctest.Wait()
			more := hubtest.FollowUp(task.ID, "three")
			more.Parts = append(more.Parts, models.Part{Raw: []byte("four"), Filename: "more.txt"})
			task = s.await(demo.WordCounter, more)
			expect(t, task, models.Completed, "4 words")
			if report := models.TextOf(task.Artifacts[0].Parts, ""); strings.Count(report, "“one") != 1 {
				t.Errorf("the report repeats itself: %q", report)
			}
		})
	}
}

func TestWordCounterOutlivesCancelsAndEmptyInput(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		for range 5 {
			task := s.MustSend(s.you, demo.WordCounter, hubtest.Text("a. b. c."))
			synctest.Wait()
			s.MustCancel(s.you, task.ID)
		}
		expect(t, s.await(demo.WordCounter, hubtest.Text("?!")), models.Rejected, "no words")
		expect(t, s.await(demo.WordCounter, hubtest.Text(strings.Repeat("Go on. ", 1000))), models.Completed, "2000 words")
	})
}

func TestBillSplitterAsksForWhatIsMissing(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		for _, conversation := range [][]string{
			{"Split 84.50 for dinner.", "How many people", "4", "84.50 split 4 ways is 21.12 each. That leaves 2 cents"},
			{"Hello", "How much", "€1,200.5", "sharing the 1200.50", "0", "How many", "We are Three.", "400.16 each"},
			{"2 people", "How much", "-5", "How much", "1.234", "How much", "12,50", "6.25 each"},
			{"Split 100 between 3 people.", "33.33 each"},
			{`{"people": 2, "amount": 9}`, "4.50 each"},
		} {
			var task *models.TaskView
			for turn := range slices.Chunk(conversation, 2) {
				message := hubtest.Text(turn[0])
				if task != nil {
					message.TaskID = task.ID
				}
				task = s.await(demo.BillSplitter, message)
				if turn[1] != conversation[len(conversation)-1] {
					expect(t, task, models.InputRequired, turn[1])
				}
			}
			expect(t, task, models.Completed, conversation[len(conversation)-1])
		}
		task := s.await(demo.BillSplitter, hubtest.Text("10 among three"))
		if got := string(task.Artifacts[0].Parts[0].Data); got != `{"total":"10.00","shares":["3.34","3.33","3.33"]}` {
			t.Errorf("shares: %s", got)
		}
	})
}

func TestBillSplitterTakesTypedInput(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		message := hubtest.Text("for 9 people")
		message.Metadata = models.JSON(`{"skillId":"split-exactly"}`)
		message.Parts = append(message.Parts, models.Part{Data: models.JSON(`{"amount":84.50,"people":4,"tip":10}`)})
		expect(t, s.await(demo.BillSplitter, message), models.Completed, "92.95 split 4 ways")
	})
}

func TestOnlyRunningWorkersArePresent(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		expect(t, s.await(demo.Translator, hubtest.Text("Into French: hello")), models.Submitted, "")
		<-time.After(5 * time.Minute) // idle workers stay present
		presence, err := s.Presence(t.Context(), s.you, demo.WordCounter, demo.BillSplitter, demo.Translator)
		if translator := presence[demo.Translator]; err != nil || translator.Available || translator.Waiting != 1 ||
			!presence[demo.WordCounter].Available || !presence[demo.BillSplitter].Available {
			t.Fatalf("got %+v, %v", presence, err)
		}
	})
}

func TestStartingTwiceAddsNothingAndKeepsEdits(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		s.Configure(demo.Translator, models.SettingsPatch{Name: new("Mine")})
		start(t, s.Fixture)
		agents, err := s.Directory(t.Context(), s.you, models.DirectoryQuery{})
		if err != nil || len(agents.Items) != 6 || agents.Items[3].Name != "Mine" {
			t.Fatalf("got %+v, %v", agents.Items, err)
		}
		if list, err := s.Tasks(t.Context(), models.Operator(), hub.ListRequest{}); err != nil || len(list.Items) != 0 {
			t.Fatalf("got %+v, %v", list, err)
		}
	})
}

func TestReadingTimerDelegatesTheCount(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		task := s.await(demo.ReadingTimer, hubtest.Text(strings.Repeat("word ", 480)))
		expect(t, task, models.Completed, "About 2m0s to read")
		tree, err := s.Tree(t.Context(), models.Operator(), task.ID)
		if err != nil || len(tree.Children[task.ID]) != 1 {
			t.Fatalf("got %+v, %v, want one delegated task", tree, err)
		}
	})
}

func TestTownCrierWaitsForAPerson(t *testing.T) {
	withDemo(t, func(t *testing.T, s stage) {
		task := s.await(demo.TownCrier, hubtest.Text("Lunch."))
		expect(t, task, models.Submitted, "approves it")
		admin := s.AddAccount("admin@example.com", models.Admin)
		if _, err := s.Decide(t.Context(), admin, models.Decision{ApprovalID: task.Record.ApprovalID, Approve: true}); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		expect(t, s.MustGet(s.you, task.ID), models.Completed, "LUNCH.")
	})
}

func TestTheDemoDoesNotWorkAnIdentityThatItDidNotMake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := hubtest.New(t, hubtest.RealTime)
		f.AddIdentity(demo.WordCounter)
		alice := f.AddAgent("alice")
		task := f.MustSend(alice, demo.WordCounter, hubtest.Text("for the real one"))
		start(t, f)
		synctest.Wait()
		expect(t, f.MustGet(alice, task.ID), models.Submitted, "")
	})
}

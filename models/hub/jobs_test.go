package hub_test

import (
	"database/sql"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/models/internal/jobs"
)

// jobCases has, for each job, what makes it due. The function that comes back reports whether its work is done.
var jobCases = map[string]func(w *watched) (done func() bool){
	"restart leases": func(w *watched) func() bool {
		claimed := w.leased()
		w.Skip(time.Hour)
		w.Reopen()
		return func() bool { return w.MustGet(w.alice, claimed.Task.ID).Record.LeaseExpiresAt > w.Now() }
	},
	"end revoked requests": func(w *watched) func() bool {
		ctx, release := w.Guard(w.t.Context(), w.bob)
		w.t.Cleanup(release)
		ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, w.bob.ID())))
		return func() bool { return ctx.Err() != nil }
	},
	"follow other processes": func(w *watched) func() bool {
		watcher, err := w.Watch(w.t.Context(), w.bob, hub.WatchRequest{After: hub.FromNow})
		ok(w.t, err)
		w.t.Cleanup(watcher.Close)
		ok(w.t, refusal(w.Identity(w.t.Context(), w.top, "bob"))) // caches bob
		w.command().Configure("bob", models.SettingsPatch{Name: new("Renamed")})
		return func() bool { // a reader that is woken sees the change, and not the cache
			bob, err := w.Identity(w.t.Context(), w.top, "bob")
			ok(w.t, err)
			return len(watcher.Changed()) > 0 && bob.Name == "Renamed"
		}
	},
	"expire approvals": func(w *watched) func() bool {
		task := w.MustSend(w.heldAlice, "bob", hubtest.Text("held"))
		w.Skip(w.Limits().ApprovalLife)
		return w.inState(task.ID, models.Rejected)
	},
	"lapse leases": func(w *watched) func() bool {
		claimed := w.leased()
		w.Skip(time.Hour)
		return w.inState(claimed.Task.ID, models.Submitted)
	},
	"end leases of dead keys": func(w *watched) func() bool {
		claimed := w.leased()
		ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, w.bob.ID())))
		return w.inState(claimed.Task.ID, models.Submitted)
	},
	"fail overdue tasks": func(w *watched) func() bool {
		task := w.MustSend(w.alice, "bob", timedText(w.t, "late", models.Timing{Deadline: w.Now().Add(time.Minute)}))
		w.Skip(time.Minute)
		return w.inState(task.ID, models.Failed)
	},
	"continue cleanups": func(w *watched) func() bool {
		first := w.MustSend(w.heldAlice, "bob", hubtest.Text("voided last"))
		for range 100 {
			w.MustSend(w.heldAlice, "bob", hubtest.Text("held"))
		}
		ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, w.heldAlice.ID())))
		return w.inState(first.ID, models.Rejected)
	},
	"offer postponed tasks": func(w *watched) func() bool {
		busy := hubtest.Report(w.leased(), models.Submitted)
		busy.Busy = &models.Busy{}
		w.MustUpdate(w.bob, busy)
		w.Skip(time.Minute)
		return func() bool { return w.MustGet(w.alice, busy.TaskID).Record.NotBefore == 0 }
	},
	"run schedules": func(w *watched) func() bool {
		w.addSchedule(w.alice, hourlyReport())
		w.Skip(time.Hour)
		return func() bool { return w.countTasks("") == 1 }
	},
	"continue bulk changes": func(w *watched) func() bool {
		task := w.MustSend(w.alice, "bob", hubtest.Text("cancelled in bulk"))
		ok(w.t, refusal(w.Confirm(w.t.Context(), w.top, w.prepareBulk(w.top, models.BulkCancel, models.TaskQuery{}).ID)))
		return w.inState(task.ID, models.Canceled)
	},
	"save last seen": func(w *watched) func() bool {
		w.leased()
		other := w.command()
		return func() bool {
			presence, err := other.Presence(w.t.Context(), w.top, "bob")
			ok(w.t, err)
			return presence["bob"].Available
		}
	},
	"delete expired": func(w *watched) func() bool {
		action := models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: hubtest.Text("drafted")}}
		draft, err := w.Prepare(w.t.Context(), w.top, hub.DraftInput{Action: action})
		ok(w.t, err)
		w.Skip(7 * 24 * time.Hour)
		return func() bool { return models.CodeOf(refusal(w.Draft(w.t.Context(), w.top, draft.ID))) == models.NotFound }
	},
	"purge erased tasks": func(w *watched) func() bool {
		task := w.erase(w.finished("erased").ID).Task.Record
		ok(w.t, refusal(w.database().Exec("INSERT INTO cleanups VALUES ('erased', '"+task.ID+"', 1)"))) // as a crash before the purge leaves it
		return func() bool {
			purging, err := w.IsPurging(w.t.Context(), task)
			ok(w.t, err)
			return !purging
		}
	},
	"prune events": func(w *watched) func() bool {
		w.Skip(jobRetention)
		return func() bool {
			page, err := w.Events(w.t.Context(), w.bob, hub.EventsRequest{})
			ok(w.t, err)
			return len(page.Events) == 0
		}
	},
	"prune tasks": func(w *watched) func() bool {
		w.MustUpdate(w.bob, hubtest.Report(w.leased(), models.Completed))
		w.Skip(jobRetention)
		return func() bool { return w.MustList(w.alice, models.TaskQuery{}).Total == 0 }
	},
	"prune actions": func(w *watched) func() bool {
		ended := w.mustAsk(w.bob, shell("ls"))
		w.approve(w.top, ended.ID)
		pending := w.mustAsk(w.bob, shell("pwd"))
		w.Skip(jobRetention)
		return func() bool {
			return w.status(pending.ID) != nil && models.CodeOf(refusal(w.Approval(w.t.Context(), w.top, ended.ID, 0))) == models.NotFound
		}
	},
	"prune audit": func(w *watched) func() bool {
		w.Skip(jobRetention)
		return func() bool {
			page, err := w.Audit(w.t.Context(), w.top, models.AuditQuery{})
			ok(w.t, err)
			return len(page.Items) == 0
		}
	},
	"shrink the data file": func(w *watched) func() bool {
		if hubtest.OnPostgres() { // the job is for SQLite
			w.Fixture = hubtest.New(w.t, onSQLite(w.t), withEveryJob)
		}
		db := w.sqliteFile()
		ok(w.t, refusal(db.Exec("CREATE TABLE deleted AS SELECT zeroblob(2000000); DROP TABLE deleted")))
		pages := func() (count int) {
			ok(w.t, db.QueryRow("PRAGMA page_count").Scan(&count))
			return count
		}
		before := pages()
		return func() bool { return pages() < before }
	},
	"checkpoint the log": func(w *watched) func() bool {
		if hubtest.OnPostgres() { // the job is for SQLite
			w.Fixture = hubtest.New(w.t, onSQLite(w.t), withEveryJob)
		}
		db := w.sqliteFile()
		ok(w.t, refusal(db.Exec("CREATE TABLE filling AS SELECT zeroblob(3000000)")))
		return func() bool {
			var length, copied int
			ok(w.t, db.QueryRow("PRAGMA wal_checkpoint(NOOP)").Scan(new(bool), &length, &copied))
			return copied == length
		}
	},
	"index for search": func(w *watched) func() bool {
		w.leased()
		return func() (indexed bool) { // a search would fill the index itself
			ok(w.t, w.database().QueryRow("SELECT message_seq > 0 FROM search_cursor").Scan(&indexed))
			return indexed
		}
	},
	"switch off webhooks": func(w *watched) func() bool {
		id, key := w.addWebhook()
		ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, key.ID())))
		return func() bool {
			webhook, err := w.Webhook(w.t.Context(), w.top, id)
			ok(w.t, err)
			return !webhook.Enabled
		}
	},
	"queue notices": func(w *watched) func() bool {
		w.MustSend(w.heldAlice, "bob", hubtest.Text("held"))
		w.Skip(5 * time.Second) // the burst is over
		return func() bool { return len(w.due(models.DeliverMail)) > 0 }
	},
	"wake the sender": func(w *watched) func() bool {
		w.addWebhook()
		w.command().MustSend(w.alice, "bob", hubtest.Text("from elsewhere"))
		return func() bool { return len(w.DeliveriesDue()) > 0 }
	},
	"renew delivery leases": func(w *watched) func() bool {
		id, _ := w.addWebhook()
		w.MustSend(w.alice, "bob", hubtest.Text("slow"))
		equal(w.t, "claimed", len(w.due(models.DeliverWebhook)), 1)
		w.t.Cleanup(w.KeepLeased(id))
		w.Skip(models.DeliveryLease / 2)
		return func() bool {
			var leasedUntil models.Time
			ok(w.t, w.database().QueryRow("SELECT due_at FROM lanes WHERE destination = '"+id+"'").Scan(&leasedUntil))
			return leasedUntil == w.Now().Add(models.DeliveryLease)
		}
	},
	"prune deliveries": func(w *watched) func() bool {
		id, _ := w.addWebhook()
		w.MustSend(w.alice, "bob", hubtest.Text("delivered"))
		batches, err := w.ClaimDeliveries(w.t.Context(), 1)
		ok(w.t, err)
		ok(w.t, w.FinishDeliveries(w.t.Context(), batches[0], []models.Attempt{{}}))
		w.Skip(models.DeliveryLife)
		return func() bool {
			page, err := w.WebhookDeliveries(w.t.Context(), w.top, id, models.Paging{})
			ok(w.t, err)
			return len(page.Items) == 0
		}
	},
}

const jobRetention = 24 * time.Hour

func withEveryJob(o *hub.Options) {
	o.Exclusive, o.MailsOut, o.Retention = true, true, models.Retention{Events: jobRetention, Tasks: jobRetention, Audit: jobRetention}
}

func TestEachJobDoesItsWorkByItself(t *testing.T) {
	t.Parallel()
	for _, job := range hub.JobsOf(hubtest.New(t).Hub) {
		t.Run(job.Name, func(t *testing.T) {
			w := newWatched(t, withEveryJob)
			if jobCases[job.Name] == nil {
				t.Fatal("this job needs a case in jobCases")
			}
			done := jobCases[job.Name](w)
			equal(t, "done before the job", done(), false)
			w.runJob(job.Name)
			equal(t, "done after the job", done(), true)
		})
	}
}

func TestNoLeaseLapsesBeforeLeasesRestartWhicheverJobRunsFirst(t *testing.T) {
	w := newWatched(t, withEveryJob)
	claimed := w.leased()
	w.Skip(time.Hour)
	w.Reopen()
	w.runJob("lapse leases")
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Completed))
}

func (w *watched) runJob(name string) {
	w.t.Helper()
	all := hub.JobsOf(w.Hub)
	ok(w.t, all[slices.IndexFunc(all, func(job jobs.Job) bool { return job.Name == name })].Run(w.t.Context()))
}

func (w *watched) leased() *hub.Claimed {
	w.MustSend(w.alice, "bob", hubtest.Text("work"))
	return w.MustClaim(w.bob)
}

func (w *watched) inState(id string, state models.State) func() bool {
	return func() bool { return w.MustGet(w.alice, id).Status.State == state }
}

func (w *watched) addWebhook() (id string, key models.Actor) {
	key = w.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermWebhooks}})
	issued, err := w.CreateWebhook(w.t.Context(), key, models.WebhookInput{URL: "https://hooks.example.com/"})
	ok(w.t, err)
	return issued.Webhook.ID, key
}

// command opens the data beside the hub that serves it, as a command does.
func (w *watched) command() *hubtest.Fixture {
	return hubtest.New(w.t, func(o *hub.Options) {
		*o = w.Options()
		o.Exclusive = false
	})
}

// database connects to the hub's data directly.
func (w *watched) database() *sql.DB {
	driver, address := "sqlite3", filepath.Join(w.Options().DataDir, "parley.db")
	if hubtest.OnPostgres() {
		driver, address = "pgx", w.Options().DatabaseURL
	}
	db, err := sql.Open(driver, address)
	ok(w.t, err)
	w.t.Cleanup(func() { ok(w.t, db.Close()) })
	return db
}

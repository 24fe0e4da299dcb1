// Package store keeps Parley's data: the migrations, the queries and the one
// writer. It knows no rules; only the hub and its parts may use it.
//
// # Writing
//
// The writer runs writes one after another. Whatever has queued is a group, which commits with one
// sync to disk. Only then are its callers answered and readers woken.
//
// A group goes to PostgreSQL in two round trips:
//
//  1. Each write names the rows that it will read, as its [Need] values.
//  2. The writer sends BEGIN, takes its turn, and looks up the needs of the whole group (tx_known.go).
//  3. Each write decides in memory. Its most common changes stay pending (tx_deferred.go).
//  4. Any other statement runs directly, after what is pending has been sent (tx.go).
//  5. The rest is sent with COMMIT, many rows to an INSERT.
//
// SQLite runs the same code, but reads each row when it is asked for.
//
// New code is therefore correct with plain queries, and only slower. A new pending change must
// remember every answer that it alters. It must also be one that the database cannot refuse, since
// that would fail its whole group. The hub's group_test.go counts the round trips, and checks that
// a group does what its writes would do one by one.
//
// # Several hubs
//
// On PostgreSQL, the writers of all hubs take turns under an advisory lock. So every rule holds as
// it does on SQLite, and event cursors rise in commit order: a reader never skips an event whose
// transaction was late. NOTIFY wakes the other hubs, which also poll in case it is lost. The first
// hub to start runs the migrations under another lock, while the others wait.
//
// # Tasks
//
// Messages and artifact chunks are rows that are only added, so appending never rewrites a task.
// Each row carries the task's revision, which lets a task and its rows be read as one snapshot.
// There are three exceptions: a held task's first message gets its body when it is approved, an
// activity entry is updated in place, and erasing deletes or empties rows.
//
// A task whose not_before is set is left out of the indexes that claims read, until a job clears it.
// That one column serves a sender's start time, a worker's release and a budget.
//
// Figures are never counted from the tasks. The table tallies counts tasks by state, outcomes counts
// the finished ones by hour, and hourly_usage sums what workers report. Each changes in the task's own write.
//
// A new field of a task's view must be added to shownColumns. A new place for a task's content must
// be cleared in erase.go. Whatever deletes a task must first call [Tx.Unindex].
package store

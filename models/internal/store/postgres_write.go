package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// writerSettings keep commits durable whatever the server's default, and keep a process that has
// frozen or been cut off in its turn from stopping the others for long. The server does not count a
// session as idle in the middle of a batch, so there it is the connection that must time out.
func (*postgresDialect) writerSettings() string {
	return plannerSettings + `SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '20s';
		SET tcp_user_timeout = '10s'; SET tcp_keepalives_idle = '5s'; SET tcp_keepalives_interval = '1s'; SET tcp_keepalives_count = 5;
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`
}

func (*postgresDialect) remote() bool { return true }

// send pipelines the statements. It cuts them into batches that the system can take in one go,
// so that a process which freezes leaves the server idle, and not waiting for the rest of one.
func (d *postgresDialect) send(ctx context.Context, conn *sql.Conn, statements []statement) error {
	return conn.Raw(func(driver any) error {
		for len(statements) > 0 {
			n, size := 1, sizeOf(statements[0].args)
			for ; n < len(statements); n++ {
				if size += sizeOf(statements[n].args); size > maxBatchBytes {
					break
				}
			}
			if err := d.sendBatch(ctx, driver.(*stdlib.Conn).Conn(), statements[:n]); err != nil {
				return err
			}
			statements = statements[n:]
		}
		return nil
	})
}

func (d *postgresDialect) sendBatch(ctx context.Context, conn *pgx.Conn, statements []statement) error {
	var batch pgx.Batch
	for _, s := range statements {
		batch.Queue(d.bind(s.text), s.args...)
	}
	results := conn.SendBatch(ctx, &batch)
	for _, s := range statements {
		if err := readResult(results, s); err != nil {
			_ = results.Close() // it has the same error
			return queryFailed(ctx, s.text, err)
		}
	}
	return results.Close()
}

func readResult(results pgx.BatchResults, s statement) error {
	if s.nextRow == nil {
		_, err := results.Exec()
		return err
	}
	result, err := results.Query()
	if err != nil {
		return err
	}
	defer result.Close()
	return s.scanAll(result)
}

const (
	// beginWriting lets each statement after waitForTurn see all that the last writer committed.
	beginWriting = "BEGIN ISOLATION LEVEL READ COMMITTED"
	// waitForTurn keeps every other writer out until the transaction ends. It returns the nanoseconds that it waited.
	waitForTurn = `SELECT CASE WHEN pg_try_advisory_xact_lock(` + turnLock + `) THEN 0 ELSE
		(SELECT (extract(epoch FROM clock_timestamp() - now()) * 1e9)::bigint FROM pg_advisory_xact_lock(` + turnLock + `)) END`
	turnLock = "'registry'::regclass::oid::bigint"
)

func (*postgresDialect) begin(waited *time.Duration) []statement {
	return []statement{{text: beginWriting}, {text: waitForTurn, nextRow: func() []any { return []any{(*int64)(waited)} }}}
}

// selectLastTaskSeq also looks at the tasks, since logical replication leaves a sequence behind.
func (*postgresDialect) selectLastTaskSeq() string {
	return "SELECT greatest(CASE WHEN is_called THEN last_value ELSE last_value - 1 END, (SELECT max(seq) FROM tasks)) FROM tasks_seq_seq"
}

func (d *postgresDialect) commit(lastTaskSeq int64, notify bool) (batch []statement) {
	if lastTaskSeq != 0 {
		batch = append(batch, statement{text: "SELECT setval('tasks_seq_seq', ?)", args: []any{lastTaskSeq}})
	}
	if notify {
		batch = append(batch, statement{text: "NOTIFY " + changeChannel + ", '" + d.process + "'"})
	}
	return append(batch, statement{text: "COMMIT"})
}

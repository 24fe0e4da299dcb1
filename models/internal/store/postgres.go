package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"

	"parley/models"
)

const (
	connectLimit = 5 * time.Second
	// answerLimit is how long a statement may go unanswered before the server counts as gone.
	answerLimit = 30 * time.Second
	// postgresReaders does not depend on the cores, since a reader mostly waits for the network.
	postgresReaders = 16
	// plannerSettings keep queries to their indexes. A plan outlives the statistics that it was made from, and one that
	// reads a small table whole would go on doing so as the table grew. The first setting alone would turn the compiler on.
	plannerSettings = "SET enable_seqscan = off; SET jit = off;"
	// changeChannel carries the hint that a hub has committed something.
	changeChannel = "parley"
)

// postgresDialect lets any number of processes share one database. Their
// writers take turns, so a write behaves exactly as it does on SQLite.
type postgresDialect struct {
	config *pgx.ConnConfig
	// process tells this process's hints from those of the others.
	process string
	server  currentServer
}

func newPostgres(address string) (*postgresDialect, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil || !strings.HasPrefix(address, "postgres://") && !strings.HasPrefix(address, "postgresql://") {
		// The parser's own error may quote a password.
		return nil, errors.New("the database URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with special characters percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectLimit
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "parley"
	}
	if config.ValidateConnect == nil && namesSeveralServers(config) {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	return &postgresDialect{config: config, process: models.NewID("hub", 0)}, nil
}

func (d *postgresDialect) open() (readers, writers *sql.DB, err error) {
	config := d.config.Copy()
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := d.config.DialFunc(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return timeoutConn{conn}, nil
	}
	readers = stdlib.OpenDB(*config, stdlib.OptionBeforeConnect(d.server.markReader), stdlib.OptionResetSession(checkReader),
		stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
			_, err := conn.Exec(ctx, plannerSettings)
			return err
		}))
	writers = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(d.server.writerConnected))
	writers.SetMaxIdleConns(0) // after a failure the writer looks for the primary again
	readers.SetMaxOpenConns(postgresReaders)
	readers.SetMaxIdleConns(postgresReaders)
	return readers, writers, nil
}

// timeoutConn gives up on a server that has stopped answering, since the writer has no context to end its queries.
type timeoutConn struct{ net.Conn }

func (c timeoutConn) Write(p []byte) (int, error) {
	if err := c.SetDeadline(time.Now().Add(answerLimit)); err != nil {
		return 0, err
	}
	return c.Conn.Write(p)
}

// migrate has connections of its own, which wait as long as a migration takes.
func (d *postgresDialect) migrate(ctx context.Context, _ *sql.DB) error {
	if err := d.checkSessions(ctx); err != nil {
		return fmt.Errorf("open database: %w", err)
	}
	db := stdlib.OpenDB(*d.config)
	defer db.Close()
	turn, err := db.Conn(ctx)
	if err != nil {
		return fmt.Errorf("open database: %w", err)
	}
	defer turn.Close()
	var encoding string
	if err := turn.QueryRowContext(ctx, "SHOW server_encoding").Scan(&encoding); err != nil {
		return fmt.Errorf("open database: %w", err)
	}
	if encoding != "UTF8" {
		return fmt.Errorf("the database has the encoding %s; create it with ENCODING 'UTF8'", encoding)
	}
	// Closing the connection ends the lock.
	if _, err := turn.ExecContext(ctx, "SELECT pg_advisory_lock(hashtext('parley'), hashtext(current_schema()))"); err != nil {
		return fmt.Errorf("open database: %w", err)
	}
	return migrate(ctx, db, goose.DialectPostgres, "postgres", func() error { return nil }) // running hubs hold no lock here to be found by
}

func (*postgresDialect) dialector(pool gorm.ConnPool) gorm.Dialector {
	return postgres.New(postgres.Config{Conn: pool})
}

func (*postgresDialect) skipLocked() string { return " FOR UPDATE SKIP LOCKED" }

func (*postgresDialect) onlyBySeq() string { return "" }

func (*postgresDialect) bind(query string) string { return numberValues(query) }

var numberValues = oncePerQuery(func(query string) string {
	var numbered strings.Builder
	for n, piece := range strings.Split(query, "?") {
		if n > 0 {
			numbered.WriteString("$" + strconv.Itoa(n))
		}
		numbered.WriteString(piece)
	}
	return numbered.String()
})

func (*postgresDialect) transient(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch refusal.Code[:2] {
		case "08", "28", "3D", "40", "53", "57", "58": // connection, sign-in, no database, conflict, resources, operator, system
			return true
		}
		// A standby, a turn that took too long, or one that did not come.
		return refusal.Code == "25006" || refusal.Code == "25P03" || refusal.Code == "55P03"
	}
	_, network := errors.AsType[net.Error](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	return network || connecting || pgconn.SafeToRetry(err) || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, sql.ErrConnDone) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
}

func (d *postgresDialect) listen(ctx context.Context, changed func()) {
	for ctx.Err() == nil {
		d.listenOnce(ctx, changed)
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
}

// listenOnce passes on hints until its connection fails or the writer reconnects. Nothing is lost then: the hub also polls.
func (d *postgresDialect) listenOnce(ctx context.Context, changed func()) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(d.server.current(), stop)()
	conn, err := pgx.ConnectConfig(ctx, d.config)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, "LISTEN "+changeChannel)
	for err == nil {
		var hint *pgconn.Notification
		if hint, err = conn.WaitForNotification(ctx); err == nil && hint.Payload != d.process {
			changed()
		}
	}
}

// maxIndexedWord keeps a word within what one index entry can hold, in characters.
const maxIndexedWord = 100

// indexWords returns each word of some tokens once, with spaces between.
func indexWords(tokens string) string {
	words := strings.Fields(tokens)
	for n, word := range words {
		words[n] = models.Shorten(word, maxIndexedWord)
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

func (*postgresDialect) reindex(tx *Tx, documents []document) error {
	var gone, seqs []int64
	var words, tokens []string
	for _, d := range documents {
		if d.after == "" {
			gone = append(gone, d.taskSeq)
		} else {
			seqs, words, tokens = append(seqs, d.taskSeq), append(words, indexWords(d.after)), append(tokens, " "+d.after+" ")
		}
	}
	if err := tx.exec("DELETE FROM search WHERE task_seq = ANY (?::bigint[])", gone); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO search (task_seq, words, tokens)
		SELECT seq, string_to_array(words, ' '), tokens FROM unnest(?::bigint[], ?::text[], ?::text[]) AS added (seq, words, tokens)
		ON CONFLICT (task_seq) DO UPDATE SET words = excluded.words, tokens = excluded.tokens`, seqs, words, tokens)
}

func (*postgresDialect) containing(query *gorm.DB, phrases []string, before int64) (_ *gorm.DB, seq string) {
	query = query.Table("search").Joins("JOIN tasks ON tasks.seq = search.task_seq").Select("tasks.*").Order("search.task_seq DESC").
		Where("search.words @> string_to_array(?, ' ') AND search.task_seq < ?", indexWords(strings.Join(phrases, " ")), before)
	for _, phrase := range phrases {
		query = query.Where("strpos(search.tokens, ?) > 0", " "+phrase+" ")
	}
	return query, "search.task_seq"
}

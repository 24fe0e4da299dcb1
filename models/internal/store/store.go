package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"parley/models"
)

// Options say where the data is and who hears of changes.
type Options struct {
	// Dir is the data folder. It is created when it is missing.
	Dir string
	// DatabaseURL, when given, names a PostgreSQL database to use instead of Dir.
	DatabaseURL string
	// Exclusive refuses a data folder that another exclusive store has open. Stores that are not may join it.
	Exclusive bool
	// OnCommit receives the events of each committed group, in cursor order.
	// It runs on the writer, so it must not block.
	OnCommit func([]models.Event)
	// Tracer, if there is one, receives the spans of each committed group.
	Tracer models.Tracer
	// Now is the hub's clock. It defaults to the real one.
	Now func() models.Time
}

// Store is an open database.
type Store struct {
	dialect dialect
	readers *sql.DB
	orm     *gorm.DB
	cache   *registryCache
	writer  *writer
	purger  purger
	// dataFile is the SQLite file, once Checkpoint has opened it. The purger's lock guards it.
	dataFile *os.File
	// folderLock keeps other exclusive stores out of the data folder.
	folderLock io.Closer
}

// dialect is what differs between databases.
type dialect interface {
	// open returns a pool for reading and one from which the writer takes its connection.
	open() (readers, writers *sql.DB, err error)
	migrate(ctx context.Context, db *sql.DB) error
	dialector(pool gorm.ConnPool) gorm.Dialector
	// writerSettings prepares the writer's connection.
	writerSettings() string
	// remote reports whether the database is a server, so that waiting for an answer costs more than most statements do.
	remote() bool
	// send runs statements in order, up to the first that fails.
	send(ctx context.Context, conn *sql.Conn, batch []statement) error
	// begin starts a transaction that excludes every other writer. If it can tell, it sets how long it waited for them.
	begin(waited *time.Duration) []statement
	// selectLastTaskSeq is the query for the highest seq that a task has ever had, or 0.
	selectLastTaskSeq() string
	// commit ends a transaction. lastTaskSeq is that of its newest task, or 0. With notify, other processes are told of it.
	commit(lastTaskSeq int64, notify bool) []statement
	// listen calls changed for each such notification from another process, until ctx ends.
	listen(ctx context.Context, changed func())
	// skipLocked ends a query that picks rows to work on, so that it waits for none.
	skipLocked() string
	// onlyBySeq follows a table's name in a query whose rows are best found by their seq, and by no other index.
	onlyBySeq() string
	// bind rewrites the ? placeholders of a query.
	bind(query string) string
	// transient reports whether an error is an outage and not a fault of ours.
	transient(err error) bool
	// reindex changes the search index. The documents are in the order of their tasks.
	reindex(tx *Tx, documents []document) error
	// containing starts a query for the tasks before a seq that contain every phrase,
	// newest first. It also returns how a condition names the seq of a match.
	containing(query *gorm.DB, phrases []string, before int64) (_ *gorm.DB, seq string)
}

// Open opens the database and brings its schema up to date.
func Open(ctx context.Context, options Options) (_ *Store, err error) {
	s := &Store{dialect: sqliteDialect{options.Dir, options.Exclusive}, cache: &registryCache{}, folderLock: io.NopCloser(nil)}
	if options.DatabaseURL != "" {
		s.dialect, err = newPostgres(options.DatabaseURL)
	} else if options.Exclusive {
		s.folderLock, err = lockFolder(options.Dir)
	}
	if err != nil {
		return nil, err
	}
	readers, writers, err := s.dialect.open()
	if err != nil {
		return nil, errors.Join(err, s.folderLock.Close())
	}
	s.readers = readers
	if err = s.dialect.migrate(ctx, writers); err == nil {
		s.orm, err = openORM(s.dialect, readers)
	}
	if err != nil {
		return nil, errors.Join(err, readers.Close(), writers.Close(), s.folderLock.Close())
	}
	s.writer = startWriter(s, writers, options)
	return s, nil
}

func openORM(d dialect, pool gorm.ConnPool) (*gorm.DB, error) {
	orm, err := gorm.Open(d.dialector(pool), &gorm.Config{SkipDefaultTransaction: true, DisableAutomaticPing: true, Logger: logger.Discard})
	if err != nil {
		return nil, fmt.Errorf("open database: %w", err)
	}
	nameQuery := func(db *gorm.DB) { db.Error = queryFailed(db.Statement.Context, db.Statement.SQL.String(), db.Error) }
	on := orm.Callback()
	for _, register := range []func(string, func(*gorm.DB)) error{
		on.Query().Register, on.Create().Register, on.Update().Register, on.Delete().Register, on.Raw().Register,
	} {
		if err := register("parley:name_query", nameQuery); err != nil {
			return nil, err
		}
	}
	return orm, nil
}

// Close finishes the queued writes and closes the database.
func (s *Store) Close() error {
	return errors.Join(s.writer.stop(), s.readers.Close(), s.closeDataFile(), s.folderLock.Close())
}

// Read returns the queries over committed data. They stop when ctx ends.
func (s *Store) Read(ctx context.Context) *Reader {
	return &Reader{store: s, ctx: ctx, pool: s.readers, orm: s.orm, cache: s.cache}
}

// Listen calls changed soon after another process commits, until ctx ends. A commit
// may be missed, and on SQLite changed is never called.
func (s *Store) Listen(ctx context.Context, changed func()) { s.dialect.listen(ctx, changed) }

// Unavailable reports whether err means that the database cannot serve now but may later.
func (s *Store) Unavailable(err error) bool {
	return s.writer.queue.isClosed() || s.dialect.transient(err)
}

// migrations are numbered and forward-only. A released one never changes.
//
//go:embed migrations
var migrations embed.FS

// migrate brings the schema up to date. It asks mayUpgrade before it changes data that an older Parley wrote.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string, mayUpgrade func() error) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName("schema_versions"))
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("open database: %w", err)
	}
	if stored > known {
		return fmt.Errorf("this database has schema %d, written by a newer Parley; this one knows schemas up to %d, so upgrade Parley", stored, known)
	}
	if 0 < stored && stored < known {
		if err := mayUpgrade(); err != nil {
			return err
		}
	}
	if stored < known {
		if _, err := provider.Up(ctx); err != nil {
			return fmt.Errorf("migrate database: %w", err)
		}
	}
	return nil
}

// cores is how many queries the process can work on at once.
func cores() int { return min(runtime.NumCPU(), runtime.GOMAXPROCS(0)) }

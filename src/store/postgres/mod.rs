//! The PostgreSQL engine, which any number of nodes may share.
//!
//! Each write is one statement in autocommit, so a node that freezes holds no lock.

mod cluster;
mod connect;
mod listing;
mod notices;
mod pool;
mod rooms;
mod settings;
mod tls;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_postgres::error::Severity;
use tokio_postgres::types::ToSql;
use uuid::Uuid;

use self::connect::Connector;
use self::pool::{Pool, Pooled, connection};
pub use self::settings::Settings;
use super::batch::Batcher;
use super::engine::{PATIENCE, PIECE, Run, StoredRow, migrations};
use super::uptime::{Beat, Outage, REMEMBERED};
use super::{Appended, Result, StoreError};
use crate::protocol::RoomCode;
use crate::room::Millis;

const SCRIPTS: [&str; 3] =
    [include_str!("format-1.sql"), include_str!("format-2.sql"), include_str!("format-3.sql")];
/// Advisory locks: `ADIV`, then a number.
const MIGRATION_LOCK: i64 = 0x4144_4956_0000_0001;
const MATCHMAKING_LOCK: i64 = 0x4144_4956_0000_0002;
/// A little over the statement timeout that a [`pool`] asks the database for.
const ANSWER_TIMEOUT: Duration = PATIENCE;
const NO_ANSWER: &str = "the database does not answer";
/// The most entries of one room that a shared read brings, so that a long record delays no other.
pub const FEW: usize = 16;

type Params<'a> = [&'a (dyn ToSql + Sync)];

pub struct Postgres {
    connector: Arc<Connector>,
    /// For the two batchers and the beat, which a rush of loads must not hold up.
    writers: Pool,
    readers: Pool,
    catching_up: Batcher<(RoomCode, u64), Vec<StoredRow>>,
    /// This process's name among the nodes. Its prefix tells it from release 1, which does not poll.
    node: String,
    /// Raised when the others had given this node up for dead.
    revived: Notify,
}

impl Postgres {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        let connector = Arc::new(Connector::parse(url)?);
        let (writers, readers) =
            (pool::open(&connector, 3).await?, pool::open(&connector, 7).await?);
        let pool = writers.clone();
        let catching_up = Batcher::start(move |copies| load_few_of_each(pool.clone(), copies));
        let node = format!("polls-{}", Uuid::new_v4());
        let postgres =
            Self { connector, writers, readers, catching_up, node, revived: Notify::new() };
        timeout(5 * ANSWER_TIMEOUT, postgres.migrate()).await.context(NO_ANSWER)??;
        Ok(postgres)
    }

    /// Nodes that start at once take turns, and the first finds the work to do.
    async fn migrate(&self) -> anyhow::Result<()> {
        let mut session = connection(&self.writers).await?;
        let transaction = session.client.transaction().await?;
        // Any other encoding refuses some text, and with it the whole batch that the text is in.
        // SQL_ASCII stores whatever bytes it is given.
        let encoding: String =
            transaction.query_one("SHOW server_encoding", &[]).await?.try_get(0)?;
        ensure!(
            ["UTF8", "SQL_ASCII"].contains(&encoding.as_str()),
            "its encoding is {encoding}, which cannot hold all that players write. Make one with \
             `createdb --encoding=UTF8 --locale=C --template=template0`, and move any rooms with pg_dump"
        );
        transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&MIGRATION_LOCK]).await?;
        let sql = "SELECT FROM pg_tables WHERE tablename = 'adivina_meta' AND schemaname = current_schema";
        let found = match transaction.query_opt(sql, &[]).await? {
            Some(_) => {
                transaction.query_one("SELECT format FROM adivina_meta", &[]).await?.try_get(0)?
            }
            None => 0,
        };
        for script in migrations(&SCRIPTS, found)? {
            transaction.batch_execute(script).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn append(&self, runs: &[Run]) -> Result<Vec<Appended>> {
        // A run's first row settles the race, since no other node can store a later version before
        // it sees that one. The order makes two nodes' batches take their locks alike, so they cannot
        // deadlock. A notice takes a lock that orders all commits, so it goes only if some node needs it.
        let sql = "WITH new AS (
                SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[], $5::bigint[])
                    AS new (room, seq, at, events, first)),
            stored AS (
                INSERT INTO adivina_entries
                SELECT room, seq, at, events FROM new
                WHERE seq = first AND (seq = 1 OR (SELECT true FROM adivina_entries AS old
                    WHERE old.room = new.room AND old.seq = new.seq - 1))
                ORDER BY room, seq
                ON CONFLICT DO NOTHING
                RETURNING room, seq),
            rest AS (
                INSERT INTO adivina_entries
                SELECT room, seq, at, events FROM new
                WHERE seq > first AND (room, first) IN (SELECT room, seq FROM stored))
            SELECT rooms, seqs, CASE WHEN notice IS NOT NULL THEN pg_notify('adivina', notice) END
            FROM (SELECT array_agg(room) AS rooms, array_agg(seq) AS seqs,
                    string_agg(room || ':' || seq, ' ') FILTER (
                        WHERE EXISTS (SELECT FROM adivina_nodes WHERE node NOT LIKE 'polls-%')
                        OR (SELECT true FROM adivina_attendance
                            WHERE room = stored.room AND node <> $6 LIMIT 1)) AS notice
                FROM stored HAVING count(*) > 0) AS batch";
        // Of two runs that begin at one version, only the first is sent.
        let mut versions = HashSet::new();
        let unique = runs.iter().filter(|run| versions.insert((run.room, run.first_seq)));
        let (rows, firsts): (Vec<_>, Vec<_>) = unique
            .flat_map(|run| run.rows.iter().map(|row| (row, signed(run.first_seq))))
            .collect();
        let (mut rooms, mut seqs) = (Vec::<String>::new(), Vec::<i64>::new());
        if let Some(stored) =
            self.insert(sql, rows.into_iter(), &[&firsts, &self.node]).await?.first()
        {
            (rooms, seqs) = (stored.try_get(0)?, stored.try_get(1)?);
        }
        let mut stored: HashSet<(&str, i64)> = rooms.iter().map(String::as_str).zip(seqs).collect();
        let outcomes = runs.iter().map(|run| {
            match stored.remove(&(run.room.as_str(), signed(run.first_seq))) {
                true => Appended::Stored { bytes: run.size() },
                false => Appended::Conflict,
            }
        });
        Ok(outcomes.collect())
    }

    /// Stores rows of rooms that no node is using.
    pub async fn import(&self, rows: &[StoredRow]) -> Result<()> {
        let sql = "INSERT INTO adivina_entries
            SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[])";
        self.insert(sql, rows.iter(), &[]).await.map(drop)
    }

    pub async fn import_outage(&self, outage: Outage) -> Result<()> {
        let sql = "INSERT INTO adivina_outages VALUES ($1, $2) ON CONFLICT DO NOTHING";
        query(&self.writers, sql, &[&signed(outage.ended), &signed(outage.began)]).await.map(drop)
    }

    /// Takes over another database's key, unless a node has already run on this one.
    pub async fn import_daily_key(&self, key: &str) -> Result<()> {
        let sql = "UPDATE adivina_daily SET key = $1
            WHERE (SELECT alive_at IS NULL FROM adivina_meta)";
        query(&self.writers, sql, &[&key]).await.map(drop)
    }

    pub async fn daily_key(&self) -> Result<String> {
        let rows = self.idempotent("SELECT key FROM adivina_daily", &[]).await?;
        let missing = || StoreError::Unavailable("the table adivina_daily is empty".into());
        Ok(rows.first().ok_or_else(missing)?.try_get(0)?)
    }

    /// Runs a statement that takes the rows as four arrays, and then `more`.
    async fn insert(
        &self,
        sql: &str,
        rows: impl Iterator<Item = &StoredRow>,
        more: &Params<'_>,
    ) -> Result<Vec<tokio_postgres::Row>> {
        let (rooms, seqs, ats, events): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = rows
            .map(|row| (row.room.as_str(), signed(row.seq), signed(row.at), &row.events))
            .collect();
        let arrays: &Params = &[&rooms, &seqs, &ats, &events];
        query(&self.writers, sql, &[arrays, more].concat()).await
    }

    /// The piece of a record that follows version `after`.
    pub async fn load(&self, room: RoomCode, after: u64) -> Result<Vec<StoredRow>> {
        let sql = "SELECT seq, at, events FROM adivina_entries
            WHERE room = $1 AND seq > $2 ORDER BY seq LIMIT $3";
        let rows = self.idempotent(sql, &[&room.as_str(), &signed(after), &(PIECE as i64)]).await?;
        rows.iter().map(|row| entry_row(room, row)).collect()
    }

    /// The first [`FEW`] rows of that piece, read together with other rooms'.
    pub async fn load_few(&self, room: RoomCode, after: u64) -> Result<Vec<StoredRow>> {
        self.catching_up.ask((room, after)).await.map_err(never_in_doubt)
    }

    pub async fn cached(&self, room: RoomCode, slot: u32) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT bytes FROM adivina_cache WHERE room = $1 AND slot = $2";
        let rows = self.idempotent(sql, &[&room.as_str(), &i64::from(slot)]).await?;
        Ok(rows.first().map(|row| row.try_get(0)).transpose()?)
    }

    pub async fn cache(&self, room: RoomCode, slot: u32, blob: &[u8]) -> Result<()> {
        // The lock makes a deletion of the room come wholly before this or wholly after.
        let sql = "INSERT INTO adivina_cache
            SELECT room, $2, $3 FROM adivina_entries WHERE room = $1 AND seq = 1 FOR KEY SHARE
            ON CONFLICT (room, slot) DO UPDATE SET bytes = excluded.bytes";
        self.idempotent(sql, &[&room.as_str(), &i64::from(slot), &blob]).await.map(drop)
    }

    pub async fn beat(&self, now: Millis, gap: Millis, known: Millis) -> Result<Beat> {
        let sql = "WITH old AS (SELECT alive_at FROM adivina_meta FOR UPDATE),
            outage AS (INSERT INTO adivina_outages SELECT $1, alive_at FROM old
                WHERE $1 - alive_at > $2 ON CONFLICT DO NOTHING)
            UPDATE adivina_meta SET alive_at = greatest(old.alive_at, $1::bigint) FROM old
            RETURNING adivina_meta.alive_at";
        let rows = query(&self.writers, sql, &[&signed(now), &signed(gap)]).await?;
        let alive_at = rows.first().map_or(Ok(now), |row| unsigned(row, 0))?;
        self.show_life().await?;
        let sql = "SELECT began, ended FROM adivina_outages WHERE ended > $1 ORDER BY ended DESC LIMIT $2";
        let rows = query(&self.writers, sql, &[&signed(known), &(REMEMBERED as i64)]).await?;
        let outage = |row| Ok(Outage { began: unsigned(row, 0)?, ended: unsigned(row, 1)? });
        Ok(Beat { alive_at, outages: rows.iter().rev().map(outage).collect::<Result<_>>()? })
    }

    /// Runs a statement that can simply be run again, so its outcome is never in doubt.
    async fn idempotent(&self, sql: &str, params: &Params<'_>) -> Result<Vec<tokio_postgres::Row>> {
        query(&self.readers, sql, params).await.map_err(never_in_doubt)
    }
}

fn never_in_doubt(error: StoreError) -> StoreError {
    StoreError::Unavailable(error.to_string())
}

async fn load_few_of_each(pool: Pool, copies: Vec<(RoomCode, u64)>) -> Result<Vec<Vec<StoredRow>>> {
    let sql = "SELECT seq, at, events, place - 1
        FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS copy (room, version, place),
        LATERAL (SELECT seq, at, events FROM adivina_entries
            WHERE room = copy.room AND seq > version ORDER BY seq LIMIT $3) AS entry
        ORDER BY place, seq";
    let (rooms, versions): (Vec<_>, Vec<_>) =
        copies.iter().map(|(room, version)| (room.as_str(), signed(*version))).collect();
    let mut pieces = vec![Vec::new(); copies.len()];
    for row in query(&pool, sql, &[&rooms, &versions, &(FEW as i64)]).await? {
        let place = unsigned(&row, 3)? as usize;
        if let Some((piece, &(room, _))) = pieces.get_mut(place).zip(copies.get(place)) {
            piece.push(entry_row(room, &row)?);
        }
    }
    Ok(pieces)
}

fn entry_row(room: RoomCode, row: &tokio_postgres::Row) -> Result<StoredRow> {
    Ok(StoredRow { room, seq: unsigned(row, 0)?, at: unsigned(row, 1)?, events: row.try_get(2)? })
}

async fn query(pool: &Pool, sql: &str, params: &Params<'_>) -> Result<Vec<tokio_postgres::Row>> {
    // Boxed, or every request that could reach the store would carry the state of a query.
    Box::pin(query_in_time(pool, sql, params)).await?.map_err(|error| {
        // An ERROR rolls the statement back. Anything else may have come after the commit.
        match error.as_db_error().and_then(|error| error.parsed_severity()) {
            Some(Severity::Error) => error.into(),
            _ => StoreError::InDoubt(describe(error)),
        }
    })
}

/// The inner result is what came of a statement that was sent.
async fn query_in_time(
    pool: &Pool,
    sql: &str,
    params: &Params<'_>,
) -> Result<std::result::Result<Vec<tokio_postgres::Row>, tokio_postgres::Error>> {
    let deadline = Instant::now() + ANSWER_TIMEOUT;
    let session = connection(pool).await?;
    let answer = timeout_at(deadline, async {
        let statement = session.client.prepare_cached(sql).await?;
        Ok(session.client.query(&statement, params).await)
    });
    answer.await.unwrap_or_else(|_| {
        drop(Pooled::take(session));
        Err(StoreError::InDoubt(NO_ANSWER.into()))
    })
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        // The detail of a database error can quote a row, and rows hold secrets.
        let message = error.as_db_error().map(|error| error.message().to_owned());
        Self::Unavailable(message.unwrap_or_else(|| describe(error)))
    }
}

fn describe(error: impl Into<anyhow::Error>) -> String {
    error.into().root_cause().to_string()
}

fn signed(number: u64) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn unsigned(row: &tokio_postgres::Row, column: usize) -> Result<u64> {
    Ok(row.try_get::<_, i64>(column)?.try_into().unwrap_or(0))
}

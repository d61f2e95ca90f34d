//! The SQLite engine: its parts, and keeping their work off the async threads.

mod backup;
mod cache;
mod file;
mod log;
mod purge;
mod reserve;
mod room_index;
mod wipe;

use std::fs::File;
use std::sync::Arc;

use rusqlite::{Connection, ErrorCode};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, timeout_at};

pub use self::backup::back_up;
pub use self::file::{in_memory, open};
use self::log::{Log, RowRef};
use self::wipe::Wiping;
use super::engine::{PATIENCE, StoredRow};
use super::{Result, StoreError};
use crate::protocol::RoomCode;

/// The size at which [`Sqlite::checkpoint`] empties the write-ahead log.
const CHECKPOINT_PAGES: i64 = 2000;

pub struct Sqlite {
    log: Arc<Mutex<Log>>,
    /// A second connection, which works beside the commits. A database in memory has none.
    checkpointer: Option<Arc<Mutex<Connection>>>,
    wiping: Wiping,
    /// Held for as long as the database is open.
    _lock: Option<File>,
}

impl Sqlite {
    fn new(log: Log, checkpointer: Option<Connection>, _lock: Option<File>) -> Self {
        let checkpointer = checkpointer.map(Mutex::new).map(Arc::new);
        Self { log: Arc::new(Mutex::new(log)), checkpointer, wiping: Wiping::default(), _lock }
    }

    /// Runs `work` on a blocking thread, in turn with all other work on the log.
    pub async fn run<T: Send + 'static, E>(
        &self,
        work: impl FnOnce(&mut Log) -> std::result::Result<T, E> + Send + 'static,
    ) -> Result<T>
    where
        StoreError: From<E>,
    {
        in_turn(&self.log, |log| Ok(work(log)?)).await
    }

    /// Moves a large write-ahead log into the main file.
    pub async fn checkpoint(&self) -> Result<()> {
        let (_, pages) = self.checkpoint_pass("NOOP").await?;
        if pages >= CHECKPOINT_PAGES {
            self.finish_checkpoint("PASSIVE").await?;
        }
        Ok(())
    }

    /// Runs a checkpoint to the log's end, from where the log starts again, and tells whether it
    /// could. Syncing takes the disk a long time, so commits go on meanwhile, and wait only for the
    /// last pass over the little that they added.
    async fn finish_checkpoint(&self, mode: &str) -> Result<bool> {
        for _ in 0..3 {
            self.checkpoint_pass("PASSIVE").await?;
        }
        let _no_commits = turn(&self.log, Instant::now() + PATIENCE).await?;
        self.checkpoint_pass(mode).await.map(|(was_blocked, _)| !was_blocked)
    }

    /// Tells whether it was blocked, and how many pages the write-ahead log has.
    async fn checkpoint_pass(&self, mode: &str) -> Result<(bool, i64)> {
        let Some(checkpointer) = &self.checkpointer else { return Ok((false, 0)) };
        let sql = format!("PRAGMA wal_checkpoint({mode})");
        let pass = |row: &rusqlite::Row| row.try_into();
        in_turn(checkpointer, move |connection| Ok(connection.query_row(&sql, [], pass)?)).await
    }
}

/// Where the unread pieces of a record end, the oldest last. A record is linked backwards, so
/// reading a long one forwards takes one walk to find them and another to read them.
#[derive(Default)]
pub struct UnreadPieces(Vec<RowRef>);

impl UnreadPieces {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The piece that follows version `after`, in order.
    pub async fn next(
        &mut self,
        sqlite: &Sqlite,
        room: RoomCode,
        after: u64,
    ) -> Result<Vec<StoredRow>> {
        let mut from = self.0.pop();
        loop {
            let walk = sqlite.run(move |log| log.walk_back(room, from, after)).await?;
            if walk.rest.is_none() {
                return Ok(walk.rows.into_iter().rev().collect());
            }
            self.0.extend(walk.start);
            from = walk.rest;
        }
    }
}

const NO_ANSWER: &str = "the disk does not answer";

async fn turn<R>(resource: &Arc<Mutex<R>>, deadline: Instant) -> Result<OwnedMutexGuard<R>> {
    let turn = timeout_at(deadline, resource.clone().lock_owned()).await;
    turn.map_err(|_| StoreError::Unavailable(NO_ANSWER.into()))
}

async fn in_turn<R: Send + 'static, T: Send + 'static>(
    resource: &Arc<Mutex<R>>,
    work: impl FnOnce(&mut R) -> Result<T> + Send + 'static,
) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    let mut resource = turn(resource, deadline).await?;
    match timeout_at(deadline, tokio::task::spawn_blocking(move || work(&mut resource))).await {
        Ok(done) => done.map_err(|error| StoreError::InDoubt(error.to_string()))?,
        Err(_) => Err(StoreError::InDoubt(NO_ANSWER.into())),
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

/// Whether the fault is in what the file holds, so that trying again would not help.
fn is_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType};
    matches!(error, IntegralValueOutOfRange(..) | InvalidColumnType(..))
        || error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}

/// Turns damage into `None`.
fn unless_damaged<T>(outcome: rusqlite::Result<T>) -> rusqlite::Result<Option<T>> {
    outcome.map(Some).or_else(|error| if is_damage(&error) { Ok(None) } else { Err(error) })
}

fn pragma(connection: &Connection, name: &str) -> rusqlite::Result<u64> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}

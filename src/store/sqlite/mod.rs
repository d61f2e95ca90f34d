//! The SQLite engine: opening the file safely, and keeping its work off the async threads.

mod cache;
mod log;

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use rusqlite::Connection;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::engine::{Row, migrations};
use super::{Durability, Result, StoreError};
use crate::room::RoomCode;
use log::{Link, Log};

const SCRIPTS: [&str; 2] = [include_str!("format-1.sql"), include_str!("format-2.sql")];
/// `ADIV`, in the file's header.
const APPLICATION_ID: i32 = 0x4144_4956;
/// How long a write waits for a lock that some other program holds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// How long work waits for its turn on the connection, should the disk hang.
const TURN_TIMEOUT: Duration = Duration::from_secs(10);
/// A commit writes at least a page, and most hold a single short row.
const PAGE_BYTES: u32 = 1024;
/// The size at which [`Sqlite::checkpoint`] empties the write-ahead log.
const CHECKPOINT_PAGES: i64 = 4000;
/// The size at which a commit does so itself, if that has fallen behind.
const MAX_WAL_PAGES: u32 = 200_000;

pub struct Sqlite {
    log: Arc<Mutex<Log>>,
    checkpointer: Option<Arc<Mutex<Connection>>>,
    /// Held for as long as the database is open.
    _lock: Option<File>,
}

impl Sqlite {
    pub fn open(path: &Path, durability: Durability) -> anyhow::Result<Self> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).context("cannot create its folder")?;
        }
        if !path.exists() {
            create_private(path)?;
        }
        let path = path.canonicalize()?;
        ensure!(path.is_file(), "it is not a file");
        let lock = lock(&path)?;
        let connection = Connection::open(&path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        let scripts = migrations(&SCRIPTS, format_of(&connection)?)?;
        #[cfg(unix)]
        for suffix in ["", "-wal", "-shm"] {
            let mut file = path.clone().into_os_string();
            file.push(suffix);
            if Path::new(&file).exists() {
                fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600))
                    .context("cannot make it private")?;
            }
        }
        let synchronous = if durability == Durability::PowerCut { "FULL" } else { "NORMAL" };
        connection.pragma_update(None, "page_size", PAGE_BYTES)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", synchronous)?;
        connection.pragma_update(None, "fullfsync", durability == Durability::PowerCut)?;
        connection.pragma_update(None, "wal_autocheckpoint", MAX_WAL_PAGES)?;
        let log = start(connection, scripts)?;
        let checkpointer = Connection::open(&path)?;
        checkpointer.pragma_update(None, "fullfsync", durability == Durability::PowerCut)?;
        Ok(Self { log, checkpointer: Some(Arc::new(Mutex::new(checkpointer))), _lock: Some(lock) })
    }

    pub fn in_memory() -> anyhow::Result<Self> {
        Ok(Self {
            log: start(Connection::open_in_memory()?, &SCRIPTS)?,
            checkpointer: None,
            _lock: None,
        })
    }

    /// Runs `work` on a blocking thread, in turn with all other work on the log.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Log) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        in_turn(&self.log, work).await
    }

    /// Moves a large write-ahead log into the main file. Syncing it takes the disk a long time, so
    /// commits go on meanwhile, and wait only for the last pass over the little that they added.
    pub async fn checkpoint(&self) -> Result<()> {
        let Some(checkpointer) = &self.checkpointer else { return Ok(()) };
        let pass = |mode: &str| {
            let sql = format!("PRAGMA wal_checkpoint({mode})");
            in_turn(checkpointer, move |connection| {
                Ok(connection.query_row(&sql, [], |row| row.get::<_, i64>(1))?)
            })
        };
        if pass("NOOP").await? >= CHECKPOINT_PAGES {
            for _ in 0..3 {
                pass("PASSIVE").await?;
            }
            // The log starts again from its beginning only if a checkpoint has reached its end.
            let _no_commits = turn(&self.log).await?;
            pass("PASSIVE").await?;
        }
        Ok(())
    }
}

/// Where the unread stretches of a record end, the oldest last. A record is linked backwards, so
/// reading a long one forwards takes one walk to find them and another to read them.
#[derive(Default)]
pub struct Stretches(Vec<Link>);

impl Stretches {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The stretch that follows version `after`, in order.
    pub async fn next(&mut self, sqlite: &Sqlite, room: RoomCode, after: u64) -> Result<Vec<Row>> {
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

async fn turn<R>(resource: &Arc<Mutex<R>>) -> Result<OwnedMutexGuard<R>> {
    let turn = tokio::time::timeout(TURN_TIMEOUT, resource.clone().lock_owned()).await;
    turn.map_err(|_| StoreError::Unavailable("the disk does not answer".into()))
}

async fn in_turn<R: Send + 'static, T: Send + 'static>(
    resource: &Arc<Mutex<R>>,
    work: impl FnOnce(&mut R) -> Result<T> + Send + 'static,
) -> Result<T> {
    let mut resource = turn(resource).await?;
    let done = tokio::task::spawn_blocking(move || work(&mut resource)).await;
    done.map_err(|error| StoreError::InDoubt(error.to_string()))?
}

fn start(mut connection: Connection, scripts: &[&str]) -> Result<Arc<Mutex<Log>>> {
    if !scripts.is_empty() {
        let transaction = connection.transaction()?;
        scripts.iter().try_for_each(|script| transaction.execute_batch(script))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.commit()?;
    }
    Ok(Arc::new(Mutex::new(Log::recover(connection)?)))
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

/// Refuses a database that is not ours to read, before writing to it. An empty one has format 0.
fn format_of(connection: &Connection) -> anyhow::Result<i32> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    if pragma("application_id")? == APPLICATION_ID {
        return Ok(pragma("user_version")?);
    }
    let tables: i64 =
        connection.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    ensure!(tables == 0, "it belongs to another program");
    Ok(0)
}

/// The lock is on a file of its own, so that a backup can still read the database.
fn lock(database: &Path) -> anyhow::Result<File> {
    let file = create_private(&database.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another Adivina server has it open. Stop that one, or choose another --database")
        }
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock it"),
    }
}

fn create_private(path: &Path) -> anyhow::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create(true).truncate(false).open(path);
    file.with_context(|| format!("cannot create {}", path.display()))
}

//! Durable records of rooms, in SQLite or PostgreSQL: append at an expected version, and load.

mod batch;
pub mod clock;
mod copy;
mod directory;
mod engine;
mod location;
mod postgres;
mod quota;
mod reader;
mod sqlite;
#[cfg(test)]
mod tests;
mod uptime;

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::mpsc;

use self::batch::Batcher;
use self::clock::Clock;
pub use self::copy::Copier;
pub use self::directory::{Attendance, Directory, MATCHMAKING_WAIT, Notice, OfferQuery};
pub use self::engine::Run;
use self::engine::{Engine, PATIENCE, StoredRow};
pub use self::location::{Location, data_folder};
use self::quota::Quota;
pub use self::reader::Reader;
pub use self::sqlite::back_up;
use self::uptime::Uptime;
use crate::protocol::RoomCode;
use crate::room::{Damage, Entry, Millis};

/// A larger blob is not cached: PostgreSQL must send one within the time that a query has.
const MAX_BLOB_BYTES: usize = 8 << 20;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was written.
    #[error("{0}")]
    Unavailable(String),
    /// The write may have happened, or may yet.
    #[error("{0}")]
    InDoubt(String),
    /// Nothing was written, because the rooms have reached `--max-storage`.
    #[error("the storage is full")]
    Full,
    #[error(transparent)]
    Damaged(#[from] Damage),
}

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    /// With about what it takes to store.
    Stored { bytes: u64 },
    /// The room is not at the version before the first entry's.
    Conflict,
}

/// What a commit must survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Durability {
    /// A crash of the process
    Crash,
    /// A power cut too, at the price of a disk sync for each batch
    PowerCut,
}

pub struct Store {
    engine: Arc<Engine>,
    appending: Batcher<Run, Appended>,
    quota: Quota,
    pub uptime: Arc<Uptime>,
    pub directory: Directory,
}

impl Store {
    /// Opens the store. The receiver brings word of what other nodes do, if there can be any.
    pub async fn open(
        location: &Location,
        durability: Durability,
        max_bytes: u64,
    ) -> anyhow::Result<(Self, mpsc::Receiver<Notice>)> {
        let engine = Arc::new(Engine::open(location, durability).await?);
        let (directory, notices) = Directory::of(&engine);
        let unwritable = || format!("cannot write to the database ({location})");
        let uptime = Arc::new(Uptime::start(engine.clone()).await.with_context(unwritable)?);
        let appending = group_commit(engine.clone(), uptime.clone());
        let store = Self { engine, appending, uptime, quota: Quota::new(max_bytes), directory };
        store.measure().await;
        Ok((store, notices))
    }

    pub fn clock(&self) -> &Clock {
        &self.uptime.clock
    }

    /// Whether other nodes may write too, so that a copy of a room can fall behind.
    pub fn is_shared(&self) -> bool {
        matches!(*self.engine, Engine::Postgres(_))
    }

    /// The random text, made with the database, that decides the secret of each day.
    pub async fn daily_key(&self) -> Result<String> {
        match &*self.engine {
            Engine::Sqlite(sqlite) => sqlite.run(|log| log.daily_key()).await,
            Engine::Postgres(postgres) => postgres.daily_key().await,
        }
    }

    /// Adds the next entry to a run, unless `--max-storage` turns it away. Returns about what it takes
    /// to store.
    pub fn extend(&self, run: &mut Run, entry: &Entry) -> Result<u64> {
        if !self.quota.admits(entry) {
            return Err(StoreError::Full);
        }
        let row = StoredRow::of(run.room, entry)?;
        let bytes = row.size();
        run.rows.push(row);
        Ok(bytes)
    }

    pub async fn append_run(&self, run: Run) -> Result<Appended> {
        self.quota.add(run.size());
        self.appending.ask(run).await
    }

    /// Appends a run of one entry.
    pub async fn append(&self, room: RoomCode, entry: &Entry) -> Result<Appended> {
        let mut run = Run::starting_at(room, entry.seq);
        self.extend(&mut run, entry)?;
        self.append_run(run).await
    }

    pub async fn exists(&self, room: RoomCode) -> Result<bool> {
        match &*self.engine {
            Engine::Sqlite(sqlite) => sqlite.run(move |log| log.has(room)).await,
            Engine::Postgres(postgres) => postgres.has(room).await,
        }
    }

    /// The codes that follow `after`, in order, each with the time of its room's last change.
    pub async fn rooms(
        &self,
        after: Option<RoomCode>,
        limit: usize,
    ) -> Result<Vec<(RoomCode, Millis)>> {
        self.engine.rooms(after, limit).await
    }

    /// The entries of a room that follow version `after`, in order.
    pub async fn load(&self, room: RoomCode, after: u64) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        if let Engine::Postgres(postgres) = &*self.engine {
            let few = postgres.load_few(room, after).await?;
            entries = few.iter().map(StoredRow::entry).collect::<Result<_>>()?;
            if few.len() < postgres::FEW {
                return Ok(entries);
            }
        }
        let mut reader = self.read(room, entries.last().map_or(after, |entry| entry.seq));
        while let Some(piece) = reader.next().await? {
            entries.extend(piece);
        }
        Ok(entries)
    }

    /// The same, a piece at a time.
    pub fn read(&self, room: RoomCode, after: u64) -> Reader<'_> {
        Reader::new(&self.engine, room, after)
    }

    /// What was last cached in a slot of a room, if it is still there.
    pub async fn cached(&self, room: RoomCode, slot: u32) -> Option<Vec<u8>> {
        match &*self.engine {
            Engine::Sqlite(sqlite) => sqlite.cached(room, slot).await.ok()?,
            Engine::Postgres(postgres) => postgres.cached(room, slot).await.ok()?,
        }
    }

    /// Keeps blobs with a room that exists, each in place of what its slot held, if it can.
    pub async fn cache(&self, room: RoomCode, blobs: Vec<(u32, Vec<u8>)>) {
        for (slot, blob) in blobs.into_iter().filter(|(_, blob)| blob.len() <= MAX_BLOB_BYTES) {
            if self.quota.is_full() {
                return;
            }
            let cached = match &*self.engine {
                Engine::Sqlite(sqlite) => sqlite.cache(room, slot, &blob).await,
                Engine::Postgres(postgres) => postgres.cache(room, slot, &blob).await,
            };
            if let Err(error) = cached {
                return tracing::debug!(%room, %error, "cannot write to the cache");
            }
        }
    }

    /// Finds out how many bytes the rooms take. Under the limit, the figure may include space that
    /// deleted rooms have left. Call it about once a second.
    pub async fn measure(&self) -> u64 {
        let used = match &*self.engine {
            Engine::Sqlite(sqlite) => sqlite.run(|log| log.used()).await,
            Engine::Postgres(postgres) => postgres.used(self.quota.limit).await,
        };
        match used {
            Ok(used) => self.quota.set(used),
            Err(error) => tracing::debug!(%error, "cannot measure the store"),
        }
        self.quota.used()
    }

    /// Looks at the rooms that follow `cursor`, and deletes those with no change since `before`
    /// and nobody in them. Returns the cursor for the next call.
    pub async fn sweep(
        &self,
        cursor: Option<RoomCode>,
        before: Millis,
        is_live: impl Fn(RoomCode) -> bool,
    ) -> Result<Option<RoomCode>> {
        /// Few enough that a sweep holds up no move for long.
        const LOOK_AT: usize = 200;
        const DAY: Millis = 86_400_000;
        let rooms = self.engine.rooms(cursor, LOOK_AT).await?;
        let old = rooms.iter().filter(|&&(room, changed_at)| changed_at < before && !is_live(room));
        for &(room, changed_at) in old {
            let idle_days = self.clock().now().saturating_sub(changed_at) / DAY;
            tracing::info!(%room, idle_days, "deleting a room that has outlived --keep");
            // It is deleted only if it has still not changed.
            let expired = match &*self.engine {
                Engine::Sqlite(sqlite) => sqlite.expire(room, before).await,
                Engine::Postgres(postgres) => postgres.expire(room, before).await,
            };
            match expired {
                Err(error) if !self.uptime.is_healthy() => return Err(error),
                Err(error) => tracing::warn!(%room, %error, "cannot delete an old room"),
                Ok(()) => {}
            }
        }
        Ok(rooms.get(LOOK_AT - 1).map(|&(last, _)| last))
    }

    /// Ends a room now, whoever is in it, and tells whether there was one. Other nodes get a notice.
    pub async fn erase(&self, room: RoomCode) -> Result<bool> {
        match &*self.engine {
            Engine::Sqlite(sqlite) => sqlite.erase(room).await,
            Engine::Postgres(postgres) => postgres.erase(room).await,
        }
    }

    /// Waits a while for the text of the rooms erased so far to leave SQLite's files, and tells
    /// whether it has. If not, it will.
    pub async fn wiped(&self) -> bool {
        let Engine::Sqlite(sqlite) = &*self.engine else { return true };
        tokio::time::timeout(PATIENCE, sqlite.wipe()).await.is_ok()
    }

    /// Does that wiping, for as long as it is polled.
    pub async fn keep_wiping(&self) {
        if let Engine::Sqlite(sqlite) = &*self.engine {
            sqlite.keep_wiping().await;
        }
    }

    /// Does the engine's housekeeping, if it is due. It holds commits up for some milliseconds.
    pub async fn maintain(&self) -> Result<()> {
        match &*self.engine {
            Engine::Sqlite(sqlite) => sqlite.checkpoint().await,
            Engine::Postgres(_) => Ok(()),
        }
    }

    /// Leaves the store tidy, so that the next start has nothing to recover.
    pub async fn close(&self) -> Result<()> {
        let beaten = self.uptime.beat().await;
        let closed = match &*self.engine {
            Engine::Sqlite(sqlite) => sqlite.run(|log| log.close()).await,
            Engine::Postgres(postgres) => postgres.retire().await,
        };
        closed.and(beaten)
    }
}

/// Appends from all rooms share one transaction.
fn group_commit(engine: Arc<Engine>, uptime: Arc<Uptime>) -> Batcher<Run, Appended> {
    Batcher::start(move |runs| {
        let (engine, uptime) = (engine.clone(), uptime.clone());
        async move {
            let outcome = engine.append(runs).await;
            uptime.note(&outcome);
            outcome
        }
    })
}

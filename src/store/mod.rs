//! Durable records of rooms, in SQLite or PostgreSQL: append at an expected version, and load.

mod batch;
pub mod copy;
mod directory;
mod engine;
mod location;
mod postgres;
mod reader;
mod sqlite;
#[cfg(test)]
mod tests;
mod uptime;

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::mpsc;

use crate::room::event::Damage;
use crate::room::{Entry, Millis, RoomCode};
use batch::Batcher;
pub use directory::{Attendance, Directory, Hint, OfferQuery};
use engine::{Engine, Row};
pub use location::Location;
pub use reader::Reader;
use uptime::Uptime;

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
    #[error(transparent)]
    Damaged(#[from] Damage),
}

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// The room is not at the version before the entry's.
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
    batcher: Batcher,
    uptime: Arc<Uptime>,
    pub directory: Directory,
}

impl Store {
    /// Opens the store. The receiver brings word of what other nodes do, if there can be any.
    pub async fn open(
        location: &Location,
        durability: Durability,
    ) -> anyhow::Result<(Self, mpsc::Receiver<Hint>)> {
        let engine = Arc::new(Engine::open(location, durability).await?);
        let (directory, hints) = Directory::of(&engine);
        let uptime = Arc::new(
            Uptime::start(&engine)
                .await
                .with_context(|| format!("cannot write to the database ({location})"))?,
        );
        let batcher = Batcher::start(engine.clone(), uptime.clone());
        Ok((Self { engine, batcher, uptime, directory }, hints))
    }

    /// Whether other nodes may write too, so that a copy of a room can fall behind.
    pub fn is_shared(&self) -> bool {
        matches!(*self.engine, Engine::Postgres(_))
    }

    /// Whether the latest write succeeded.
    pub fn is_healthy(&self) -> bool {
        self.uptime.is_healthy()
    }

    pub async fn append(&self, room: RoomCode, entry: &Entry) -> Result<Appended> {
        self.batcher.append(Row::of(room, entry)?).await
    }

    /// The entries of a room that follow version `after`, in order.
    pub async fn load(&self, room: RoomCode, after: u64) -> Result<Vec<Entry>> {
        let (mut reader, mut entries) = (self.read(room, after), Vec::new());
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
        self.engine.cached(room, slot).await.ok()?
    }

    /// Keeps blobs with a room, each in place of what its slot held, if it can.
    pub async fn cache(&self, room: RoomCode, blobs: Vec<(u32, Vec<u8>)>) {
        for (slot, blob) in blobs.into_iter().filter(|(_, blob)| blob.len() <= MAX_BLOB_BYTES) {
            if let Err(error) = self.engine.cache(room, slot, &blob).await {
                return tracing::debug!(%room, %error, "cannot write to the cache");
            }
        }
    }

    /// Records that the server is up. Call it about once a second.
    pub async fn beat(&self) -> Result<()> {
        self.uptime.beat(&self.engine).await
    }

    /// How long the server or its store has been down since `moment`, and when that last ended.
    pub async fn downtime_since(&self, moment: Millis) -> Result<Option<(Millis, Millis)>> {
        self.uptime.downtime_since(&self.engine, moment).await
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
        const LOOK_AT: u32 = 200;
        let rooms = self.engine.rooms(cursor, LOOK_AT).await?;
        let old = rooms.iter().filter(|&&(room, changed_at)| changed_at < before && !is_live(room));
        for &(room, _) in old {
            self.engine.delete(room, before).await?;
        }
        Ok(rooms.get(LOOK_AT as usize - 1).map(|&(last, _)| last))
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
        self.beat().await?;
        self.engine.close().await
    }
}

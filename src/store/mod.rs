//! Durable records of rooms, in SQLite or PostgreSQL: append at an expected version, and load.

mod batch;
pub mod copy;
mod directory;
mod engine;
mod location;
mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;
mod uptime;

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::mpsc;

use crate::room::event::Damage;
use crate::room::{Entry, Millis, Room, RoomCode};
use batch::Batcher;
pub use directory::{Attendance, Directory, Hint, OfferQuery};
use engine::{Engine, Row};
pub use location::Location;
use uptime::Uptime;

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
        let rows = self.engine.load(room, after).await?;
        let mut entries = Vec::with_capacity(rows.len());
        for row in rows {
            entries.push(row.entry()?);
            tokio::task::consume_budget().await;
        }
        Ok(entries)
    }

    /// The room as it was at some version, if that has been kept.
    pub async fn snapshot(&self, room: RoomCode) -> Option<Room> {
        let Engine::Sqlite(sqlite) = &*self.engine else { return None };
        Room::from_snapshot(&sqlite.run(move |log| log.snapshot(room)).await.ok()??)
    }

    /// Keeps a snapshot, if it can. SQLite's log scatters a room's entries over the file, while
    /// PostgreSQL finds them with one query.
    pub async fn save_snapshot(&self, room: Room) {
        /// Reading a larger one would hold up commits.
        const MAX_BYTES: usize = 128 * 1024;
        let (Engine::Sqlite(sqlite), code) = (&*self.engine, room.code()) else { return };
        if let Ok(Some(bytes)) = tokio::task::spawn_blocking(move || room.snapshot()).await
            && bytes.len() <= MAX_BYTES
        {
            let _ = sqlite.run(move |log| log.save_snapshot(code, &bytes)).await;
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

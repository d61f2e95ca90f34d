//! The two databases, and the rows that they keep, whose events are opaque text.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;

use super::postgres::Postgres;
use super::sqlite::{self, Sqlite};
use super::uptime::Beat;
use super::{Appended, Durability, Location, Result, StoreError};
use crate::protocol::RoomCode;
use crate::room::{Damage, Entry, Millis};

/// The version of the stored format: the tables of both engines, and the events in them.
const FORMAT: usize = 3;
/// The most rows that are read at once, so that other work goes on between.
pub const PIECE: usize = 500;
/// The longest that one operation takes. A move may wait for two, the batch before its own and
/// that one, and must be answered before its client gives up after ten seconds.
pub const PATIENCE: Duration = Duration::from_secs(4);

/// Of an engine's scripts, each of which makes the next format, those that `found` has not had.
pub fn migrations<'a>(scripts: &'a [&'a str; FORMAT], found: i32) -> anyhow::Result<&'a [&'a str]> {
    usize::try_from(found).ok().and_then(|found| scripts.get(found..)).with_context(|| {
        format!(
            "it has format {found}, from a newer Adivina; this one reads up to format {FORMAT}. \
             Upgrade Adivina, or choose another --database"
        )
    })
}

/// An [`Entry`] as it is stored.
#[derive(Clone, PartialEq)]
pub struct StoredRow {
    pub room: RoomCode,
    pub seq: u64,
    pub at: Millis,
    pub events: String,
}

impl StoredRow {
    pub fn of(room: RoomCode, entry: &Entry) -> Result<Self> {
        let events = serde_json::to_string(&entry.events)
            .map_err(|error| StoreError::Unavailable(error.to_string()))?;
        Ok(Self { room, seq: entry.seq, at: entry.at, events })
    }

    /// About what it takes to store.
    pub fn size(&self) -> u64 {
        (size_of::<Self>() + self.events.len()) as u64
    }

    pub fn entry(&self) -> Result<Entry> {
        // The parser's own message could quote a secret.
        let events = serde_json::from_str(&self.events)
            .map_err(|_| Damage { seq: self.seq, problem: "cannot be read" })?;
        Ok(Entry { seq: self.seq, at: self.at, events })
    }
}

/// Entries of one room that follow one another, to be stored all or none.
pub struct Run {
    pub(super) room: RoomCode,
    pub(super) first_seq: u64,
    pub(super) rows: Vec<StoredRow>,
}

impl Run {
    pub fn starting_at(room: RoomCode, first_seq: u64) -> Self {
        Self { room, first_seq, rows: Vec::new() }
    }

    /// About what it takes to store.
    pub fn size(&self) -> u64 {
        self.rows.iter().map(StoredRow::size).sum()
    }
}

pub enum Engine {
    Sqlite(Sqlite),
    Postgres(Arc<Postgres>),
}

impl Engine {
    pub async fn open(location: &Location, durability: Durability) -> anyhow::Result<Self> {
        match location {
            Location::File(path) => sqlite::open(path, durability).map(Self::Sqlite),
            Location::Memory => sqlite::in_memory().map(Self::Sqlite),
            Location::Postgres(url) => Postgres::open(url).await.map(Arc::new).map(Self::Postgres),
        }
        .with_context(|| format!("cannot open the database ({location})"))
    }

    /// Stores, in one commit, each run that follows its room's last row.
    pub async fn append(&self, runs: Vec<Run>) -> Result<Vec<Appended>> {
        match self {
            Self::Sqlite(sqlite) => sqlite.run(move |log| log.append(&runs)).await,
            Self::Postgres(postgres) => postgres.append(&runs).await,
        }
    }

    /// Notes that a server is up at `now`, records an outage if none has been for over `gap`, and
    /// brings the outages that ended after `known`.
    pub async fn beat(&self, now: Millis, gap: Millis, known: Millis) -> Result<Beat> {
        match self {
            Self::Sqlite(sqlite) => sqlite.run(move |log| log.beat(now, gap, known)).await,
            Self::Postgres(postgres) => postgres.beat(now, gap, known).await,
        }
    }

    /// The codes that follow `after`, in order, each with the time of its room's last change.
    pub async fn rooms(
        &self,
        after: Option<RoomCode>,
        limit: usize,
    ) -> Result<Vec<(RoomCode, Millis)>> {
        match self {
            Self::Sqlite(sqlite) => sqlite.run(move |log| log.rooms(after, limit)).await,
            Self::Postgres(postgres) => postgres.rooms(after, limit).await,
        }
    }
}

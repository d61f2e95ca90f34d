//! Copying the rooms of a SQLite database into PostgreSQL, a piece at a time.

use std::path::Path;

use anyhow::Context;

use super::engine::{Engine, PIECE, StoredRow};
use super::postgres::Postgres;
use super::uptime::GAP;
use super::{Durability, Reader, Result, StoreError, clock, sqlite};
use crate::protocol::RoomCode;
use crate::room::Room;

/// What goes in one statement: little enough to cross a slow link in the time that one has.
const BATCH_BYTES: u64 = 256 << 10;

pub struct Copier {
    source: Engine,
    target: Postgres,
    batch: Vec<StoredRow>,
    bytes: u64,
}

impl Copier {
    pub async fn open(file: &Path, url: &str) -> anyhow::Result<Self> {
        let source = sqlite::open(file, Durability::Crash)
            .with_context(|| format!("cannot open {}", file.display()))?;
        let target = Postgres::open(url).await.context("cannot open PostgreSQL")?;
        target.import_daily_key(&source.run(|log| log.daily_key()).await?).await?;

        // Clocks stand still from the source's last beat until a node first runs on the target.
        let outages = source.run(|log| log.outages_until(clock::date())).await?;
        let now = outages.last().map_or_else(clock::date, |outage| outage.ended);
        target.beat(now, GAP, now).await?;
        for outage in outages {
            target.import_outage(outage).await?;
        }
        target.retire().await?;
        Ok(Self { source: Engine::Sqlite(source), target, batch: Vec::new(), bytes: 0 })
    }

    pub async fn rooms(&self) -> Result<Vec<RoomCode>> {
        let mut rooms = Vec::new();
        loop {
            let page = self.source.rooms(rooms.last().copied(), PIECE).await?;
            if page.is_empty() {
                return Ok(rooms);
            }
            rooms.extend(page.into_iter().map(|(room, _)| room));
        }
    }

    /// Sends the rows of a room that the target lacks, or tells why the room cannot be copied.
    pub async fn copy(&mut self, room: RoomCode) -> Result<Option<String>> {
        match check(&self.source, room).await {
            Err(StoreError::Damaged(damage)) => return Ok(Some(damage.to_string())),
            checked => checked?,
        }
        let (mut reader, mut after, mut may_be_there) =
            (Reader::new(&self.source, room, 0), 0, true);
        while let Some(rows) = reader.next_rows().await? {
            let present =
                if may_be_there { self.target.load(room, after).await? } else { Vec::new() };
            if rows.iter().zip(&present).any(|(ours, theirs)| ours != theirs) {
                return Ok(Some("PostgreSQL has a different room with that code".into()));
            }
            may_be_there = present.len() >= rows.len();
            after += rows.len() as u64;
            for row in rows.into_iter().skip(present.len()) {
                self.bytes += row.size();
                self.batch.push(row);
                if self.bytes >= BATCH_BYTES {
                    self.target.import(&self.batch).await?;
                    (self.batch, self.bytes) = (Vec::new(), 0);
                }
            }
        }
        Ok(None)
    }

    /// Sends the rows that have not filled a statement.
    pub async fn finish(self) -> Result<()> {
        self.target.import(&self.batch).await
    }
}

/// Folds a room's whole record, so that none of a damaged one is copied.
async fn check(source: &Engine, code: RoomCode) -> Result<()> {
    let (mut reader, mut room) = (Reader::new(source, code, 0), None::<Room>);
    while let Some(entries) = reader.next().await? {
        match &mut room {
            Some(room) => entries.iter().try_for_each(|entry| room.apply(entry))?,
            None => room = Room::restore(code, &entries)?,
        }
    }
    Ok(())
}

//! The cache in SQLite. A blob is read and written in parts, so that commits go on between them.

use rusqlite::{OptionalExtension, params};

use super::Sqlite;
use super::log::Log;
use crate::protocol::RoomCode;
use crate::store::Result;

/// Takes about as long as a full batch of moves.
const PART_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy)]
struct PartKey {
    room: RoomCode,
    slot: u32,
    part: usize,
}

/// What all the parts of one blob have in common.
#[derive(Clone, Copy, PartialEq)]
struct BlobVersion {
    parts: usize,
    stamp: i64,
}

impl Sqlite {
    pub async fn cached(&self, room: RoomCode, slot: u32) -> Result<Option<Vec<u8>>> {
        let read = |part| self.run(move |log| log.cached(PartKey { room, slot, part }));
        let Some((version, mut blob)) = read(0).await? else { return Ok(None) };
        for part in 1..version.parts {
            match read(part).await? {
                Some((same, bytes)) if same == version => blob.extend(bytes),
                _ => return Ok(None),
            }
        }
        Ok(Some(blob))
    }

    pub async fn cache(&self, room: RoomCode, slot: u32, blob: &[u8]) -> Result<()> {
        let parts = blob.len().div_ceil(PART_BYTES).max(1);
        let version = BlobVersion { parts, stamp: rand::random() };
        let mut chunks = blob.chunks(PART_BYTES);
        for part in 0..parts {
            let bytes = chunks.next().unwrap_or_default().to_vec();
            self.run(move |log| log.cache(PartKey { room, slot, part }, version, &bytes)).await?;
        }
        while self.run(move |log| log.uncache(PartKey { room, slot, part: parts })).await? {}
        Ok(())
    }
}

impl Log {
    fn cached(&mut self, place: PartKey) -> Result<Option<(BlobVersion, Vec<u8>)>> {
        let PartKey { room, slot, part } = place;
        if !self.has(room)? {
            return Ok(None);
        }
        let sql = "SELECT parts, stamp, bytes FROM cache WHERE room = ? AND slot = ? AND part = ?";
        let mut select = self.connection.prepare_cached(sql)?;
        let found = select.query_row(params![room.as_str(), slot, part], |row| {
            Ok((BlobVersion { parts: row.get(0)?, stamp: row.get(1)? }, row.get(2)?))
        });
        Ok(found.optional()?)
    }

    fn cache(&mut self, place: PartKey, version: BlobVersion, bytes: &[u8]) -> Result<()> {
        let (PartKey { room, slot, part }, BlobVersion { parts, stamp }) = (place, version);
        if self.has(room)? {
            self.reserve.claim(&self.connection, bytes.len() as u64)?;
            let sql = "REPLACE INTO cache VALUES (?, ?, ?, ?, ?, ?)";
            let values = params![room.as_str(), slot, part, parts, stamp, bytes];
            self.write(|connection| connection.prepare_cached(sql)?.execute(values))?;
        }
        Ok(())
    }

    /// Deletes one part of a slot from `place` on, and tells whether there was one.
    fn uncache(&mut self, PartKey { room, slot, part }: PartKey) -> rusqlite::Result<bool> {
        let sql = "DELETE FROM cache WHERE rowid =
            (SELECT rowid FROM cache WHERE room = ? AND slot = ? AND part >= ?)";
        let values = params![room.as_str(), slot, part];
        Ok(self.write(|connection| connection.prepare_cached(sql)?.execute(values))? > 0)
    }

    /// The same, for any slot of a room.
    pub(super) fn uncache_room(&mut self, room: RoomCode) -> rusqlite::Result<bool> {
        let sql = "DELETE FROM cache WHERE rowid = (SELECT rowid FROM cache WHERE room = ?)";
        Ok(self.write(|connection| connection.prepare_cached(sql)?.execute([room.as_str()]))? > 0)
    }
}

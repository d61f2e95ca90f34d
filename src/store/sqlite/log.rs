//! The append-only log in SQLite.
//!
//! A table keyed by room would touch a page for every entry of a batch. The log touches one or two
//! for all of them, and the index of rooms catches up now and then. See `format-1.sql`.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, params};

use crate::room::event::Damage;
use crate::room::{Millis, RoomCode};
use crate::store::engine::{PIECE, Row};
use crate::store::uptime::{Outage, REMEMBERED};
use crate::store::{Appended, Result};

/// The most rows that a start after a crash has to scan.
const MAX_TAIL: u64 = 50_000;

/// A row of a room, and the version that it should hold.
#[derive(Clone, Copy)]
pub struct Link {
    id: u64,
    seq: u64,
}

#[derive(Clone, Copy)]
struct Head {
    link: Link,
    at: Millis,
}

pub struct Walk {
    pub start: Option<Link>,
    /// Newest first.
    pub rows: Vec<Row>,
    /// Where to go on, if there are more.
    pub rest: Option<Link>,
}

pub struct Log {
    pub connection: Connection,
    /// The heads that the `heads` table does not know yet.
    unsaved: BTreeMap<RoomCode, Head>,
    /// Never below `indexed_to`, so an id is not used twice even if its row is deleted.
    last_id: u64,
    indexed_to: u64,
    last_id_at_beat: u64,
}

impl Log {
    /// Finds the heads that the last run had not saved.
    pub fn recover(connection: Connection) -> Result<Self> {
        let indexed_to =
            connection.query_row("SELECT indexed_to FROM meta", [], |row| row.get(0))?;
        let (mut unsaved, mut last_id) = (BTreeMap::new(), indexed_to);
        {
            let mut tail =
                connection.prepare("SELECT id, seq, at, room FROM log WHERE id > ? ORDER BY id")?;
            let mut rows = tail.query([indexed_to])?;
            while let Some(row) = rows.next()? {
                let head = head_in(row)?;
                last_id = head.link.id;
                unsaved.extend(room_in(row, 3)?.map(|room| (room, head)));
            }
        }
        Ok(Self { connection, unsaved, last_id, indexed_to, last_id_at_beat: last_id })
    }

    pub fn append(&mut self, rows: &[Row]) -> Result<Vec<Appended>> {
        if self.last_id - self.indexed_to >= MAX_TAIL {
            self.save_heads()?;
        }
        let mut written: BTreeMap<RoomCode, Head> = BTreeMap::new();
        let mut id = self.last_id;
        let outcomes = self.transaction(|| {
            let mut insert =
                self.connection.prepare_cached("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)")?;
            let store = |row: &Row| {
                let head = match written.get(&row.room) {
                    Some(&head) => Some(head),
                    None => self.head(row.room)?,
                };
                let previous = head.map_or(Link { id: 0, seq: 0 }, |head| head.link);
                if row.seq != previous.seq + 1 {
                    return Ok(Appended::Conflict);
                }
                id += 1;
                insert.execute(params![
                    id,
                    row.room.as_str(),
                    row.seq,
                    row.at,
                    previous.id,
                    row.events
                ])?;
                written.insert(row.room, Head { link: Link { id, seq: row.seq }, at: row.at });
                Ok(Appended::Stored)
            };
            rows.iter().map(store).collect()
        })?;
        self.last_id = id;
        self.unsaved.extend(written);
        Ok(outcomes)
    }

    /// Reads a stretch of a room's rows, newest first, from `from` or else its head down to the
    /// one that follows version `after`.
    pub fn walk_back(&mut self, room: RoomCode, from: Option<Link>, after: u64) -> Result<Walk> {
        let start = match from {
            Some(link) => Some(link),
            None => self.head(room)?.map(|head| head.link),
        };
        let (mut rows, mut next) = (Vec::new(), start);
        self.transaction(|| {
            let mut select = self.connection.prepare_cached(
                "SELECT at, events, previous FROM log WHERE id = ? AND room = ? AND seq = ?",
            )?;
            while let Some(Link { id, seq }) =
                next.filter(|link| link.seq > after && rows.len() < PIECE)
            {
                let found = select.query_row(params![id, room.as_str(), seq], |row| {
                    // A row that cannot be read comes back empty, which is damage to its reader.
                    let (at, events, previous) = row.try_into().unwrap_or_default();
                    Ok((Row { room, seq, at, events }, previous))
                });
                let (row, id) = found.optional()?.ok_or(Damage { seq, problem: "is missing" })?;
                rows.push(row);
                next = Some(Link { id, seq: seq - 1 });
            }
            Ok(())
        })?;
        Ok(Walk { start, rows, rest: next.filter(|link| link.seq > after) })
    }

    pub fn beat(&mut self, now: Millis, gap: Millis, known: Millis) -> Result<Vec<Outage>> {
        let is_quiet = std::mem::replace(&mut self.last_id_at_beat, self.last_id) == self.last_id;
        if is_quiet {
            self.save_heads()?;
        }
        self.transaction(|| {
            let sql = "INSERT OR IGNORE INTO outages SELECT ?1, alive_at FROM meta WHERE ?1 - alive_at > ?2";
            self.connection.prepare_cached(sql)?.execute([now, gap])?;
            self.connection.prepare_cached("UPDATE meta SET alive_at = ?")?.execute([now])?;
            let sql = "SELECT began, ended FROM
                (SELECT * FROM outages WHERE ended > ? ORDER BY ended DESC LIMIT ?) ORDER BY ended";
            let mut select = self.connection.prepare_cached(sql)?;
            let outages = select.query_map(params![known, REMEMBERED], |row| {
                Ok(Outage { began: row.get(0)?, ended: row.get(1)? })
            })?;
            Ok(outages.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub fn has(&mut self, room: RoomCode) -> Result<bool> {
        Ok(self.head(room)?.is_some())
    }

    /// Rooms whose head has never been saved are left out.
    pub fn rooms(&mut self, after: &str, limit: u32) -> Result<Vec<(RoomCode, Millis)>> {
        let sql = "SELECT room, at FROM heads WHERE room > ? ORDER BY room LIMIT ?";
        let mut select = self.connection.prepare_cached(sql)?;
        let mut rows = select.query(params![after, limit])?;
        let mut rooms = Vec::new();
        while let Some(row) = rows.next()? {
            let at = row.get(1)?;
            rooms.extend(room_in(row, 0)?.map(|room| (room, at)));
        }
        Ok(rooms)
    }

    pub fn delete(&mut self, room: RoomCode, before: Millis) -> Result<()> {
        // A room with rows in the tail would come back at the next scan.
        let head = self.head(room)?.filter(|_| !self.unsaved.contains_key(&room));
        let Some(head) = head.filter(|head| head.at < before) else { return Ok(()) };
        self.transaction(|| {
            let sql = "WITH RECURSIVE chain(id) AS (
                    SELECT ?1 UNION SELECT previous FROM log JOIN chain USING (id) WHERE room = ?2)
                DELETE FROM log WHERE id IN chain AND room = ?2";
            self.connection.prepare_cached(sql)?.execute(params![head.link.id, room.as_str()])?;
            for sql in ["DELETE FROM heads WHERE room = ?", "DELETE FROM cache WHERE room = ?"] {
                self.connection.prepare_cached(sql)?.execute([room.as_str()])?;
            }
            Ok(())
        })
    }

    /// Leaves everything in the main file, with no tail to scan.
    pub fn close(&mut self) -> Result<()> {
        self.save_heads()?;
        Ok(self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    fn head(&self, room: RoomCode) -> Result<Option<Head>> {
        if let Some(&head) = self.unsaved.get(&room) {
            return Ok(Some(head));
        }
        let mut select =
            self.connection.prepare_cached("SELECT id, seq, at FROM heads WHERE room = ?")?;
        Ok(select.query_row([room.as_str()], head_in).optional()?)
    }

    fn save_heads(&mut self) -> Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        self.transaction(|| {
            let mut save =
                self.connection.prepare_cached("REPLACE INTO heads VALUES (?, ?, ?, ?)")?;
            for (room, head) in &self.unsaved {
                save.execute(params![room.as_str(), head.link.id, head.link.seq, head.at])?;
            }
            self.connection.execute("UPDATE meta SET indexed_to = ?", [self.last_id])?;
            Ok(())
        })?;
        self.unsaved.clear();
        self.indexed_to = self.last_id;
        Ok(())
    }

    fn transaction<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = self.connection.unchecked_transaction()?;
        let value = work()?;
        transaction.commit()?;
        Ok(value)
    }
}

/// A damaged number must not stop the start: it becomes one that no row has, so that loading this
/// room, and no other, reports it.
fn head_in(row: &rusqlite::Row) -> rusqlite::Result<Head> {
    let number = |column| row.get(column).ok().filter(|&n| n > 0).unwrap_or(i64::MAX as u64);
    Ok(Head { link: Link { id: row.get(0)?, seq: number(1) }, at: number(2) })
}

fn room_in(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Option<RoomCode>> {
    Ok(row.get_ref(column)?.as_str().ok().and_then(RoomCode::parse))
}

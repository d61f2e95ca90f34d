//! The append-only log in SQLite.
//!
//! A table keyed by room would touch a page for every entry of a batch. The log touches one or two
//! for all of them, and the index of rooms catches up now and then. So a row costs 4 µs here, and
//! 14 to 24 µs in such a table. See `format-1.sql`.

use std::collections::BTreeMap;

use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Transaction, TransactionBehavior, params,
};

use super::reserve::Reserve;
use super::room_index::Head;
use super::{pragma, unless_damaged};
use crate::protocol::RoomCode;
use crate::room::{Damage, Millis};
use crate::store::engine::{PIECE, Run, StoredRow};
use crate::store::uptime::{Beat, Outage, REMEMBERED};
use crate::store::{Appended, Result};

/// The most rows that a start after a crash has to scan.
const MAX_TAIL: u64 = 50_000;

/// A row of a room, and the version that it should hold.
#[derive(Clone, Copy, Default)]
pub struct RowRef {
    pub id: u64,
    pub seq: u64,
}

pub struct Walk {
    pub start: Option<RowRef>,
    /// Newest first.
    pub rows: Vec<StoredRow>,
    /// Where to go on, if there are more.
    pub rest: Option<RowRef>,
}

pub struct Log {
    pub(super) connection: Connection,
    pub(super) reserve: Reserve,
    /// The heads that the `heads` table does not know yet.
    pub(super) unsaved: BTreeMap<RoomCode, Head>,
    /// Never below `indexed_to`, so an id is not used twice even if its row is deleted.
    pub(super) last_id: u64,
    pub(super) indexed_to: u64,
    last_id_at_beat: u64,
}

impl Log {
    /// Finds the heads that the last run had not saved.
    pub(super) fn recover(connection: Connection, reserve: Reserve) -> Result<Self> {
        let indexed_to =
            connection.query_row("SELECT indexed_to FROM meta", [], |row| row.get(0))?;
        let (unsaved, last_id) = (BTreeMap::new(), indexed_to);
        let mut log =
            Self { connection, reserve, unsaved, last_id, indexed_to, last_id_at_beat: 0 };
        log.scan_tail()?;
        Ok(Self { last_id_at_beat: log.last_id, ..log })
    }

    pub fn append(&mut self, runs: &[Run]) -> Result<Vec<Appended>> {
        if self.last_id - self.indexed_to >= MAX_TAIL {
            self.save_index()?;
        }
        let mut written: BTreeMap<RoomCode, Head> = BTreeMap::new();
        let (mut inserts, mut outcomes) = (Vec::with_capacity(runs.len()), Vec::new());
        for run in runs {
            let (room, seq) = (run.room, run.first_seq);
            let mut previous = match written.get(&room) {
                Some(head) => head.row,
                None => self.head(room)?.map(|head| head.row).unwrap_or_default(),
            };
            if seq != previous.seq + 1 || (seq == 1 && self.is_doomed(room)?) {
                outcomes.push(Appended::Conflict);
                continue;
            }
            for row in &run.rows {
                let id = self.last_id + 1 + inserts.len() as u64;
                inserts.push((id, row, previous.id));
                previous = RowRef { id, seq: row.seq };
                written.insert(room, Head { row: previous, at: row.at });
            }
            outcomes.push(Appended::Stored { bytes: run.size() });
        }
        self.reserve.claim(&self.connection, runs.iter().map(Run::size).sum())?;
        self.write(|connection| {
            let mut insert =
                connection.prepare_cached("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)")?;
            for (id, StoredRow { room, seq, at, events }, previous) in &inserts {
                insert.execute(params![id, room.as_str(), seq, at, previous, events])?;
            }
            Ok(())
        })?;
        self.last_id += inserts.len() as u64;
        self.unsaved.extend(written);
        Ok(outcomes)
    }

    /// Reads a piece of a room's rows, from `from` or else its head down to the one that follows
    /// version `after`.
    pub fn walk_back(&mut self, room: RoomCode, from: Option<RowRef>, after: u64) -> Result<Walk> {
        // A room that has gone since the last piece has no rows to miss.
        let start = self.head(room)?.map(|head| from.unwrap_or(head.row));
        let (mut rows, mut next) = (Vec::new(), start);
        let _one_read_lock = self.connection.unchecked_transaction()?;
        let mut select = self.connection.prepare_cached(
            "SELECT at, events, previous FROM log WHERE id = ? AND room = ? AND seq = ?",
        )?;
        while let Some(RowRef { id, seq }) =
            next.filter(|row| row.seq > after && rows.len() < PIECE)
        {
            let found = select.query_row(params![id, room.as_str(), seq], |row| {
                // A row that cannot be read comes back empty, which is damage to its reader.
                let (at, events, previous) = row.try_into().unwrap_or_default();
                Ok((StoredRow { room, seq, at, events }, previous))
            });
            let (row, id) = unless_damaged(found.optional())?
                .ok_or(Damage { seq, problem: "is on a damaged page of the file" })?
                .ok_or(Damage { seq, problem: "is missing" })?;
            rows.push(row);
            next = Some(RowRef { id, seq: seq - 1 });
        }
        Ok(Walk { start, rows, rest: next.filter(|row| row.seq > after) })
    }

    /// Fails while the disk is too full for moves, so that the time counts as an outage.
    pub fn beat(&mut self, now: Millis, gap: Millis, known: Millis) -> Result<Beat> {
        let is_quiet = std::mem::replace(&mut self.last_id_at_beat, self.last_id) == self.last_id;
        if is_quiet {
            self.save_index()?;
        }
        self.reserve.review(&self.connection, is_quiet)?;
        Ok(self.write(|connection| {
            let sql = "INSERT OR IGNORE INTO outages SELECT ?1, alive_at FROM meta WHERE ?1 - alive_at > ?2";
            connection.prepare_cached(sql)?.execute([now, gap])?;
            let sql = "UPDATE meta SET alive_at = max(ifnull(alive_at, 0), ?)";
            connection.prepare_cached(sql)?.execute([now])?;
            let alive_at = last_beat(connection)?.unwrap_or(now);
            Ok(Beat { alive_at, outages: outages(connection, known)? })
        })?)
    }

    /// Those on record, and one more from the last beat to `now`, if that is later.
    pub fn outages_until(&mut self, now: Millis) -> rusqlite::Result<Vec<Outage>> {
        let latest =
            last_beat(&self.connection)?.map(|began| Outage { began, ended: now.max(began) });
        Ok(outages(&self.connection, 0)?.into_iter().chain(latest).collect())
    }

    pub fn daily_key(&mut self) -> rusqlite::Result<String> {
        self.connection.query_row("SELECT key FROM daily", [], |row| row.get(0))
    }

    /// The bytes of the pages in use.
    pub fn used(&mut self) -> rusqlite::Result<u64> {
        let pragma = |name| pragma(&self.connection, name);
        Ok(pragma("page_count")?.saturating_sub(pragma("freelist_count")?) * pragma("page_size")?)
    }

    /// Leaves everything in the main file, with no tail to scan.
    pub fn close(&mut self) -> Result<()> {
        self.save_index()?;
        self.reserve.give_way(&self.connection)?;
        Ok(self.reserve.close()?)
    }

    /// Runs `work` as one transaction, and again if the reserve has had to make room for it.
    pub(super) fn write<T>(
        &mut self,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        let commit = |connection| {
            // A transaction that reads first would not wait for another program's lock.
            let transaction =
                Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let value = work(connection)?;
            transaction.commit().map(|()| value)
        };
        commit(&self.connection).or_else(|error| {
            // A quota, or no room for the log's index, shows as a failure of the system.
            let may_be_full = matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure)
            );
            let has_room = may_be_full && self.reserve.give_way(&self.connection).is_ok();
            if has_room { commit(&self.connection) } else { Err(error) }
        })
    }
}

fn last_beat(connection: &Connection) -> rusqlite::Result<Option<Millis>> {
    connection.prepare_cached("SELECT alive_at FROM meta")?.query_row([], |row| row.get(0))
}

fn outages(connection: &Connection, known: Millis) -> rusqlite::Result<Vec<Outage>> {
    let sql = "SELECT began, ended FROM
        (SELECT * FROM outages WHERE ended > ? ORDER BY ended DESC LIMIT ?) ORDER BY ended";
    let outage = |row: &rusqlite::Row| Ok(Outage { began: row.get(0)?, ended: row.get(1)? });
    connection.prepare_cached(sql)?.query_map(params![known, REMEMBERED], outage)?.collect()
}

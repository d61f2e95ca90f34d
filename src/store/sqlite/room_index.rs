//! The index of each room's newest row. All of it can be found again in the log.

use std::collections::BTreeMap;

use rusqlite::{OptionalExtension, Result, params};

use super::log::{Log, RowRef};
use super::unless_damaged;
use crate::protocol::RoomCode;
use crate::room::Millis;

/// More rows than a run of damaged pages is likely to hide. Past it, the log is taken to have ended.
const MAX_HIDDEN_ROWS: u64 = 100_000;

/// A room's newest row, as the `heads` table has it.
#[derive(Clone, Copy)]
pub struct Head {
    pub row: RowRef,
    pub at: Millis,
}

impl Log {
    pub fn has(&mut self, room: RoomCode) -> Result<bool> {
        Ok(self.head(room)?.is_some())
    }

    pub(super) fn head(&mut self, room: RoomCode) -> Result<Option<Head>> {
        self.with_index(|log| {
            if let Some(&head) = log.unsaved.get(&room) {
                return Ok(Some(head));
            }
            let sql = "SELECT id, seq, at FROM heads WHERE room = ?";
            log.connection.prepare_cached(sql)?.query_row([room.as_str()], head_in).optional()
        })
    }

    pub fn rooms(
        &mut self,
        after: Option<RoomCode>,
        limit: usize,
    ) -> Result<Vec<(RoomCode, Millis)>> {
        self.with_index(|log| {
            let sql = "SELECT id, seq, at, room FROM heads WHERE room > ? ORDER BY room";
            let mut select = log.connection.prepare_cached(sql)?;
            let mut rows = select.query([after.as_ref().map_or("", RoomCode::as_str)])?;
            let mut rooms = BTreeMap::new();
            while rooms.len() < limit
                && let Some(row) = rows.next()?
            {
                let at = head_in(row)?.at;
                rooms.extend(room_in(row)?.map(|room| (room, at)));
            }
            let unsaved = log.unsaved.iter().skip_while(|&(&room, _)| Some(room) <= after);
            rooms.extend(unsaved.take(limit).map(|(&room, head)| (room, head.at)));
            Ok(rooms.into_iter().take(limit).collect())
        })
    }

    pub(super) fn save_index(&mut self) -> Result<()> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        self.with_index(|log| {
            let (heads, last_id) = (log.unsaved.clone(), log.last_id);
            log.write(|connection| {
                let mut save =
                    connection.prepare_cached("REPLACE INTO heads VALUES (?, ?, ?, ?)")?;
                for (room, head) in &heads {
                    save.execute(params![room.as_str(), head.row.id, head.row.seq, head.at])?;
                }
                connection.execute("UPDATE meta SET indexed_to = ?", [last_id])
            })
        })?;
        self.unsaved.clear();
        self.indexed_to = self.last_id;
        Ok(())
    }

    /// Runs `work`, and again on a new index if it finds this one damaged.
    pub(super) fn with_index<T>(&mut self, work: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        if let Some(value) = unless_damaged(work(self))? {
            return Ok(value);
        }
        tracing::error!("the index of rooms is damaged; building it again from the log");
        self.write(|connection| {
            let sql = "SELECT sql FROM sqlite_schema WHERE name = 'heads'";
            let create: String = connection.query_row(sql, [], |row| row.get(0))?;
            // Dropping the table would read it, so its pages are abandoned instead.
            connection.execute_batch(&format!(
                "PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name = 'heads';
                PRAGMA writable_schema = RESET; {create}; UPDATE meta SET indexed_to = 0"
            ))
        })?;
        self.indexed_to = 0;
        self.scan_tail()?;
        work(self)
    }

    /// Finds the heads among the rows that are not indexed, going round any damaged pages.
    pub(super) fn scan_tail(&mut self) -> Result<()> {
        let (mut reached, mut hidden) = (self.indexed_to, 0);
        while unless_damaged(self.scan_from(&mut reached))?.is_none() && hidden < MAX_HIDDEN_ROWS {
            if hidden == 0 {
                tracing::error!(
                    after_row = reached,
                    "a page of the log is damaged; a room whose last changes were on it has lost them"
                );
            }
            (reached, hidden) = (reached + 1, hidden + 1);
        }
        Ok(())
    }

    fn scan_from(&mut self, reached: &mut u64) -> Result<()> {
        let sql = "SELECT id, seq, at, room FROM log
            WHERE id > ? AND room NOT IN (SELECT room FROM doomed) ORDER BY id";
        let mut select = self.connection.prepare_cached(sql)?;
        let mut rows = select.query([*reached])?;
        while let Some(row) = rows.next()? {
            let head = head_in(row)?;
            *reached = head.row.id.max(*reached);
            self.last_id = self.last_id.max(*reached);
            self.unsaved.extend(room_in(row)?.map(|room| (room, head)));
        }
        Ok(())
    }
}

/// A damaged number must not stop the start: it becomes one that no row has, so that loading this
/// room, and no other, reports it.
fn head_in(row: &rusqlite::Row) -> Result<Head> {
    let number = |column| row.get(column).ok().filter(|&n| n > 0).unwrap_or(i64::MAX as u64);
    Ok(Head { row: RowRef { id: row.get(0)?, seq: number(1) }, at: number(2) })
}

fn room_in(row: &rusqlite::Row) -> Result<Option<RoomCode>> {
    Ok(row.get_ref(3)?.as_str().ok().and_then(RoomCode::parse))
}

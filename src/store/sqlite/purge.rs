//! Deleting a room. One small commit dooms it, and from then on it does not exist. Its rows follow
//! a few at a time, with other rooms' commits in between, and a crash only puts that off.

use rusqlite::{OptionalExtension, Result, params};

use super::log::Log;
use super::{Sqlite, unless_damaged};
use crate::protocol::RoomCode;
use crate::room::Millis;
use crate::store;

/// The text that one commit deletes, a row counting as at least 1 KiB: about a millisecond's work,
/// and well within what the reserve leaves the write-ahead log on a full disk.
const KIB_PER_COMMIT: u64 = 48;
/// The rows that one query looks through for the next piece of a broken record.
const SEARCHED_ROWS: u64 = 2000;

/// One commit's worth of a doomed room's rows.
#[derive(Default)]
struct DoomedRows {
    ids: Vec<u64>,
    /// The row to go on from, or 0 at the record's beginning.
    next: u64,
    is_damaged: bool,
}

impl Sqlite {
    /// Deletes a room, unless it has changed since `before`.
    pub async fn expire(&self, room: RoomCode, before: Millis) -> store::Result<()> {
        let doom_if_old = move |log: &mut Log| {
            let is_old = log.head(room)?.is_some_and(|head| head.at < before);
            // A room among the unsaved waits for a later sweep, so that sweeps save no heads.
            if is_old && !log.unsaved.contains_key(&room) { log.doom(room) } else { Ok(false) }
        };
        if !self.run(doom_if_old).await? {
            return Ok(());
        }
        // The wiper keeps trying at what is left.
        self.purge(room).await.inspect_err(|_| drop(self.wipe()))
    }

    /// Ends a room at once, and tells whether there was one. Its rows are left to the wiper.
    pub async fn erase(&self, room: RoomCode) -> store::Result<bool> {
        let doomed = self.run(move |log| log.doom(room)).await;
        drop(self.wipe());
        doomed
    }

    pub(super) async fn purge_all(&self) -> store::Result<()> {
        while let Some(room) = self.run(|log| log.next_doomed()).await? {
            self.purge(room).await?;
        }
        Ok(())
    }

    async fn purge(&self, room: RoomCode) -> store::Result<()> {
        let mut is_damaged = false;
        while let Some(met_damage) = self.run(move |log| log.purge_piece(room)).await? {
            is_damaged |= met_damage;
        }
        while let Some(has_more) =
            self.run(move |log| unless_damaged(log.uncache_room(room))).await?
        {
            if !has_more {
                return self.run(move |log| log.forget(room, is_damaged)).await;
            }
        }
        self.run(move |log| log.forget(room, true)).await
    }
}

impl Log {
    pub(super) fn is_doomed(&self, room: RoomCode) -> Result<bool> {
        self.connection
            .prepare_cached("SELECT 1 FROM doomed WHERE room = ?")?
            .exists([room.as_str()])
    }

    fn next_doomed(&mut self) -> Result<Option<RoomCode>> {
        let mut select = self.connection.prepare_cached("SELECT room FROM doomed")?;
        let mut rooms =
            select.query_map([], |row| Ok(RoomCode::parse(&row.get::<_, String>(0)?)))?;
        rooms.find_map(Result::transpose).transpose()
    }

    fn doom(&mut self, room: RoomCode) -> Result<bool> {
        let Some(head) = self.head(room)? else { return Ok(false) };
        // Rows left in the tail would bring the room back at the next start.
        if self.unsaved.contains_key(&room) {
            self.save_index()?;
        }
        self.with_index(|log| {
            log.write(|connection| {
                let doom = "REPLACE INTO doomed VALUES (?, ?)";
                connection.prepare_cached(doom)?.execute(params![room.as_str(), head.row.id])?;
                connection
                    .prepare_cached("DELETE FROM heads WHERE room = ?")?
                    .execute([room.as_str()])
            })
        })?;
        self.unsaved.remove(&room);
        Ok(true)
    }

    /// Deletes some rows, unless none is left, and tells whether it met damage.
    fn purge_piece(&mut self, room: RoomCode) -> Result<Option<bool>> {
        const DELETE: &str = "DELETE FROM log WHERE id = ?";
        // Deleting reads the neighbouring pages, and writing as many bytes over a row does not.
        const BLANK: &str = "UPDATE log SET room = '      ',
            events = printf('%*s', octet_length(events), '') WHERE id = ?";
        let Some(DoomedRows { ids, next, mut is_damaged }) = self.next_piece(room)? else {
            return Ok(None);
        };
        let advance = |connection: &rusqlite::Connection| {
            let sql = "UPDATE doomed SET id = ? WHERE room = ?";
            connection.prepare_cached(sql)?.execute(params![next, room.as_str()])
        };
        let all_at_once = self.write(|connection| {
            let mut delete = connection.prepare_cached(DELETE)?;
            ids.iter().try_for_each(|id| delete.execute([id]).map(drop))?;
            advance(connection)
        });
        if unless_damaged(all_at_once)?.is_none() {
            for id in ids {
                let mut try_to = |sql| unless_damaged(self.write(|log| log.execute(sql, [id])));
                is_damaged |= try_to(DELETE)?.is_none() && try_to(BLANK)?.is_none();
            }
            self.write(advance)?;
        }
        Ok(Some(is_damaged))
    }

    fn next_piece(&self, room: RoomCode) -> Result<Option<DoomedRows>> {
        let mut select = self.connection.prepare_cached("SELECT id FROM doomed WHERE room = ?")?;
        let from = select.query_row([room.as_str()], |row| row.get(0)).optional()?;
        let Some(next @ 1..) = from else { return Ok(None) };
        let (mut piece, mut kib) = (DoomedRows { next, ..DoomedRows::default() }, 0);
        let mut select = self.connection.prepare_cached(
            "SELECT CASE WHEN seq = 1 THEN 0 WHEN previous BETWEEN 1 AND id - 1 THEN previous ELSE id - 1 END,
                octet_length(events) / 1024 + 1
            FROM log WHERE id = ? AND room = ?",
        )?;
        while piece.next > 0 && kib < KIB_PER_COMMIT {
            let found = select.query_row(params![piece.next, room.as_str()], |row| row.try_into());
            let Some(Some::<(u64, u64)>((previous, size))) = unless_damaged(found.optional())?
            else {
                let next = self.search_below(room, piece.next)?;
                return Ok(Some(DoomedRows { next, is_damaged: true, ..piece }));
            };
            piece.ids.push(piece.next);
            (piece.next, kib) = (previous, kib + size);
        }
        Ok(Some(piece))
    }

    /// Where to look next for a room's rows, when the link to them is lost.
    fn search_below(&self, room: RoomCode, id: u64) -> Result<u64> {
        let (top, bottom) =
            (self.last_id.min(id - 1), self.last_id.min(id).saturating_sub(SEARCHED_ROWS));
        let sql = "SELECT id FROM log WHERE id BETWEEN ? AND ? AND room = ? ORDER BY id DESC";
        let mut select = self.connection.prepare_cached(sql)?;
        let found = select.query_row(params![bottom, top, room.as_str()], |row| row.get(0));
        Ok(unless_damaged(found.optional())?.map_or(top, |found| found.unwrap_or(bottom).min(top)))
    }

    fn forget(&mut self, room: RoomCode, is_damaged: bool) -> Result<()> {
        if is_damaged {
            tracing::error!(%room, "a deleted room was damaged; the damaged pages may keep some of it");
        }
        let sql = "DELETE FROM doomed WHERE room = ?";
        self.write(|connection| connection.prepare_cached(sql)?.execute([room.as_str()])).map(drop)
    }
}

//! Reading a room's record forwards, a piece at a time.

use super::Result;
use super::engine::{Engine, PIECE, StoredRow};
use super::sqlite::UnreadPieces;
use crate::protocol::RoomCode;
use crate::room::Entry;

/// Holds one piece in memory however long the record is, and no lock between pieces.
pub struct Reader<'a> {
    engine: &'a Engine,
    room: RoomCode,
    /// The last version read, or nothing once the end has been reached.
    after: Option<u64>,
    unread: UnreadPieces,
}

impl<'a> Reader<'a> {
    pub(super) fn new(engine: &'a Engine, room: RoomCode, after: u64) -> Self {
        Self { engine, room, after: Some(after), unread: UnreadPieces::default() }
    }

    /// The next entries, at least one and at most [`PIECE`], or nothing at the end.
    pub async fn next(&mut self) -> Result<Option<Vec<Entry>>> {
        let Some(rows) = self.next_rows().await? else { return Ok(None) };
        let mut entries = Vec::with_capacity(rows.len());
        for row in rows {
            entries.push(row.entry()?);
            tokio::task::consume_budget().await;
        }
        Ok(Some(entries))
    }

    pub(super) async fn next_rows(&mut self) -> Result<Option<Vec<StoredRow>>> {
        let Some(after) = self.after else { return Ok(None) };
        let (rows, has_more) = match self.engine {
            Engine::Sqlite(sqlite) => {
                let rows = self.unread.next(sqlite, self.room, after).await?;
                (rows, !self.unread.is_empty())
            }
            Engine::Postgres(postgres) => {
                let rows = postgres.load(self.room, after).await?;
                let has_more = rows.len() == PIECE;
                (rows, has_more)
            }
        };
        self.after = rows.last().filter(|_| has_more).map(|row| row.seq);
        Ok((!rows.is_empty()).then_some(rows))
    }
}

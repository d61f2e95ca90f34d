//! Whole rooms in PostgreSQL: finding, deleting and weighing them.

use super::{Postgres, signed, unsigned};
use crate::protocol::RoomCode;
use crate::room::Millis;
use crate::store::Result;

/// What a row takes besides its text: its header, its other columns and its place in an index.
const ROW_OVERHEAD: i32 = 100;
/// A larger table is weighed by a sample of about this size, which takes a few milliseconds.
const SAMPLE_BYTES: f64 = 4e6;

impl Postgres {
    pub async fn has(&self, room: RoomCode) -> Result<bool> {
        let sql = "SELECT FROM adivina_entries WHERE room = $1 AND seq = 1";
        Ok(!self.idempotent(sql, &[&room.as_str()]).await?.is_empty())
    }

    pub async fn expire(&self, room: RoomCode, before: Millis) -> Result<()> {
        let sql = "DELETE FROM adivina_entries WHERE room = $1
            AND NOT EXISTS (SELECT FROM adivina_entries WHERE room = $1 AND at >= $2)
            AND NOT EXISTS (SELECT FROM adivina_attendance WHERE room = $1)";
        self.idempotent(sql, &[&room.as_str(), &signed(before)]).await.map(drop)
    }

    /// The notice, of attendance on no node, makes every node that has the room look at it again.
    pub async fn erase(&self, room: RoomCode) -> Result<bool> {
        let sql = "WITH gone AS (DELETE FROM adivina_entries WHERE room = $1 RETURNING seq),
                unlisted AS (DELETE FROM adivina_attendance WHERE room = $1)
            SELECT pg_notify('adivina', $1 || '@') FROM gone HAVING count(*) > 0";
        Ok(!self.idempotent(sql, &[&room.as_str()]).await?.is_empty())
    }

    /// The size of the tables, while that is under `limit`. They do not shrink when rooms go, so
    /// from then on it is the size of the rows in them.
    pub async fn used(&self, limit: u64) -> Result<u64> {
        let sql = "SELECT pg_total_relation_size('adivina_entries') + pg_total_relation_size('adivina_cache')";
        let number = |rows: Vec<_>| rows.first().map_or(Ok(0), |row| unsigned(row, 0));
        let on_disk = number(self.idempotent(sql, &[]).await?)?;
        if on_disk < limit {
            return Ok(on_disk);
        }
        let mut in_rows = 0;
        for (table, column) in [("adivina_entries", "events"), ("adivina_cache", "bytes")] {
            let percent =
                format!("least(100, 100 * $1::float8 / (pg_relation_size('{table}') + 1))");
            let sql = format!(
                "SELECT (coalesce(sum(pg_column_size({column}) + $2), 0) * 100 / {percent})::bigint
                FROM {table} TABLESAMPLE SYSTEM ({percent}) REPEATABLE (0)"
            );
            in_rows += number(self.idempotent(&sql, &[&SAMPLE_BYTES, &ROW_OVERHEAD]).await?)?;
        }
        Ok(in_rows)
    }
}

//! Listing the rooms in PostgreSQL, even past a damaged page.
//!
//! A statement that meets such a page fails whole, and does not say at which room. So the listing
//! narrows the range of codes that it asks for until one is left, and goes on after that one.
//! Codes are numbers in base 36 here, which keeps their order.

use std::ops::Range;

use super::{Postgres, never_in_doubt, query_in_time, unsigned};
use crate::protocol::RoomCode;
use crate::room::Millis;
use crate::store::Result;

const DIGITS: &[u8; 36] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const PLACES: u32 = 6;
const CODES: u64 = 36_u64.pow(PLACES);

impl Postgres {
    /// A room that cannot be read is listed with the time 0.
    pub async fn rooms(
        &self,
        after: Option<RoomCode>,
        limit: usize,
    ) -> Result<Vec<(RoomCode, Millis)>> {
        let mut next = after.map_or(0, |after| number(after) + 1);
        let (mut rooms, mut width, mut leap) = (Vec::new(), CODES, 1);
        while rooms.len() < limit && next < CODES {
            let codes = next..CODES.min(next + width);
            match self.rooms_among(codes.clone(), limit - rooms.len()).await? {
                Some(found) => {
                    rooms.extend(found);
                    (next, width, leap) = (codes.end, width * 2, 1);
                }
                None if width > 1 => width /= 2,
                None => {
                    // A page of an index fails for every code in its range, room or not, so a run
                    // of failures is crossed in ever longer leaps.
                    if leap == 1 {
                        rooms.extend(RoomCode::parse(&code(next)).map(|room| (room, 0)));
                    }
                    (next, leap) = (next + leap, leap * 2);
                }
            }
        }
        Ok(rooms)
    }

    /// Gives `None` if it meets damage.
    async fn rooms_among(
        &self,
        codes: Range<u64>,
        limit: usize,
    ) -> Result<Option<Vec<(RoomCode, Millis)>>> {
        // Hopping along the key also finds a room that has lost its first entry.
        let sql = "WITH RECURSIVE codes (room) AS (
                SELECT min(room) FROM adivina_entries WHERE room >= $1 AND room <= $2
                UNION ALL
                SELECT (SELECT min(room) FROM adivina_entries WHERE room > codes.room AND room <= $2)
                FROM codes WHERE room IS NOT NULL)
            SELECT room, (SELECT at FROM adivina_entries WHERE room = codes.room ORDER BY seq DESC LIMIT 1)
            FROM codes WHERE room IS NOT NULL LIMIT $3";
        let (first, last, limit) = (code(codes.start), code(codes.end - 1), limit as i64);
        let answer = query_in_time(&self.readers, sql, &[&first, &last, &limit]).await;
        let rows = match answer.map_err(never_in_doubt)? {
            Err(error) if is_damage(&error) => return Ok(None),
            rows => rows?,
        };
        let mut rooms = Vec::new();
        for row in rows {
            let at = unsigned(&row, 1)?;
            rooms.extend(RoomCode::parse(row.try_get(0)?).map(|room| (room, at)));
        }
        Ok(Some(rooms))
    }
}

/// PostgreSQL's classes of error for corruption, and for a file that cannot be read.
fn is_damage(error: &tokio_postgres::Error) -> bool {
    error
        .code()
        .is_some_and(|state| ["XX", "58"].iter().any(|class| state.code().starts_with(class)))
}

fn number(room: RoomCode) -> u64 {
    u64::from_str_radix(room.as_str(), 36).unwrap_or(CODES)
}

fn code(number: u64) -> String {
    let digit = |place| char::from(DIGITS[(number / 36_u64.pow(place) % 36) as usize]);
    (0..PLACES).rev().map(digit).collect()
}

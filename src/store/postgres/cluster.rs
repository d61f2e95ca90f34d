//! What nodes tell each other through PostgreSQL: that they are alive, attendance and offers.

use serde_json::json;
use tokio::time::timeout;
use tokio_postgres::types::Json;

use super::{ANSWER_TIMEOUT, MATCHMAKING_LOCK, Postgres, connection, query};
use crate::protocol::RoomCode;
use crate::room::Offer;
use crate::store::{Attendance, OfferQuery, Result, StoreError};

impl Postgres {
    /// Marks this node as alive, and forgets those that have missed several beats.
    pub(super) async fn show_life(&self) -> Result<()> {
        let sql = "WITH old AS (SELECT seen_at FROM adivina_nodes WHERE node = $1)
            INSERT INTO adivina_nodes VALUES ($1, now())
            ON CONFLICT (node) DO UPDATE SET seen_at = now()
            RETURNING (SELECT seen_at > now() - interval '4 seconds' FROM old)";
        let rows = query(&self.writers, sql, &[&self.node]).await?;
        let was_alive = rows.first().map(|row| row.try_get(0)).transpose()?.flatten();
        if was_alive != Some(true) {
            // After an outage of the database every node looks dead. The others get a beat's grace.
            self.revived.notify_one();
            return Ok(());
        }
        let sql = "WITH dead AS (
                DELETE FROM adivina_nodes WHERE seen_at < now() - interval '4 seconds' RETURNING node)
            SELECT pg_notify('adivina', '*') FROM dead";
        query(&self.writers, sql, &[]).await.map(drop)
    }

    pub async fn retire(&self) -> Result<()> {
        let sql = "DELETE FROM adivina_nodes WHERE node = $1";
        query(&self.writers, sql, &[&self.node]).await.map(drop)
    }

    pub async fn publish(
        &self,
        room: RoomCode,
        here: &Attendance,
        offer: Option<&Offer>,
    ) -> Result<()> {
        let (room, node) = (room.as_str(), &self.node);
        if *here == Attendance::default() {
            let sql = "WITH gone AS (DELETE FROM adivina_attendance WHERE room = $1 AND node = $2)
                SELECT pg_notify('adivina', $1 || '@' || $2)";
            return self.idempotent(sql, &[&room, node]).await.map(drop);
        }
        // The version is for this node: until now, others had no reason to tell it of their entries.
        let sql = "INSERT INTO adivina_attendance VALUES ($1, $2, $3, $4)
            ON CONFLICT (room, node) DO UPDATE SET attendance = $3, offer = $4
            RETURNING pg_notify('adivina', room || '@' || node || ' ' || room || ':'
                || coalesce((SELECT max(seq) FROM adivina_entries WHERE room = $1), 0))";
        self.idempotent(sql, &[&room, node, &Json(here), &offer.map(Json)]).await.map(drop)
    }

    pub async fn elsewhere(&self, room: RoomCode) -> Result<Attendance> {
        let sql = "SELECT attendance FROM adivina_attendance WHERE room = $1 AND node <> $2 ORDER BY node";
        let mut all = Attendance::default();
        for row in self.idempotent(sql, &[&room.as_str(), &self.node]).await? {
            let Json(Attendance { players, spectators }) = row.try_get(0)?;
            all.players.extend(players);
            all.spectators.extend(spectators);
        }
        Ok(all)
    }

    pub async fn offers(&self, query: OfferQuery, limit: usize) -> Result<Vec<(RoomCode, Offer)>> {
        let limit = limit as i64;
        let like = async |pattern: serde_json::Value| {
            let sql =
                "SELECT room, offer FROM adivina_attendance WHERE offer IS NOT NULL AND offer @> $1
                ORDER BY offer->'waiting'->'since' LIMIT $2";
            self.idempotent(sql, &[&pattern, &limit]).await
        };
        let rows = match query {
            OfferQuery::Lobby { game, format, quick, after } => {
                let sql = "SELECT DISTINCT ON (room) room, offer FROM adivina_attendance,
                        coalesce(offer->'lobby', offer->'waiting'->'listing') AS listing
                    WHERE offer IS NOT NULL AND room > $1
                        AND jsonb_typeof(listing) = 'object' AND ($4 OR offer ? 'lobby')
                        AND ($2::jsonb IS NULL OR listing->'game' = $2)
                        AND ($3::jsonb IS NULL
                            OR coalesce(listing->'rules'->'format', '\"classic\"') = $3)
                    ORDER BY room LIMIT $5";
                let after = after.as_ref().map_or("", RoomCode::as_str);
                let (game, format) = (game.map(Json), format.map(Json));
                self.idempotent(sql, &[&after, &game, &format, &quick, &limit]).await?
            }
            OfferQuery::Waiting(queue) => like(json!({"waiting": {"queue": queue}})).await?,
            OfferQuery::Made(queue, token) => {
                like(json!({"made": {"queue": queue, "tokens": [token]}})).await?
            }
        };
        let mut offers = Vec::new();
        for row in rows {
            let Json(offer) = row.try_get(1)?;
            offers.extend(RoomCode::parse(row.try_get(0)?).map(|room| (room, offer)));
        }
        Ok(offers)
    }

    /// The lock only makes for better pairs, so it is safe for the database to take it from a node
    /// that has frozen, as it does from any idle transaction.
    pub async fn matchmaking<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        let mut session = connection(&self.readers).await?;
        let locking = timeout(ANSWER_TIMEOUT, async {
            let transaction = session.client.transaction().await?;
            transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&MATCHMAKING_LOCK]).await?;
            Ok::<_, StoreError>(transaction)
        });
        let _lock =
            locking.await.map_err(|_| StoreError::Unavailable("matchmaking is busy".into()))??;
        Ok(work.await)
    }
}

//! What rooms tell the rest of the server and the other nodes: who is connected, and which seats
//! are on offer. None of it outlives the process that said it.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use uuid::Uuid;

use super::engine::Engine;
use super::postgres::Postgres;
use super::{Result, StoreError};
use crate::game::Game;
use crate::protocol::{Format, Person, RoomCode};
use crate::room::{MatchQueue, Offer, TokenHash};

/// When this is full the listener waits, and PostgreSQL keeps its notices.
const NOTICE_QUEUE: usize = 1024;
/// Clients give up on a reply after ten seconds.
pub const MATCHMAKING_WAIT: Duration = Duration::from_secs(8);

/// The connections that a room has on some nodes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attendance {
    pub players: Vec<Uuid>,
    pub spectators: Vec<Person>,
}

/// Word that a room may have changed on another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Entry(RoomCode, u64),
    /// Who is in the room has changed, or the room has been erased.
    Attendance(RoomCode),
    /// Notices may have been lost, or a node has come or gone.
    Everything,
}

#[derive(Clone, Copy)]
pub enum OfferQuery {
    /// Public rooms and, with `quick`, the quick matches that wait, in the order of their codes.
    Lobby { game: Option<Game>, format: Option<Format>, quick: bool, after: Option<RoomCode> },
    /// Quick matches that wait for an opponent, oldest first.
    Waiting(MatchQueue),
    /// The quick match that has just been made for a token.
    Made(MatchQueue, TokenHash),
}

impl OfferQuery {
    fn finds(self, offer: &Offer) -> bool {
        match (self, offer) {
            (Self::Lobby { game, format, quick, .. }, _) => {
                let Some(listing) = offer.listing(quick) else { return false };
                game.is_none_or(|game| game == listing.game)
                    && format
                        .is_none_or(|format| format == listing.rules.format.unwrap_or_default())
            }
            (Self::Waiting(wanted), Offer::Waiting { queue, .. }) => wanted == *queue,
            (Self::Made(wanted, token), Offer::Made { queue, tokens }) => {
                wanted == *queue && tokens.contains(&token)
            }
            _ => false,
        }
    }
}

pub struct Directory {
    /// With a cluster, the offers are there instead.
    offers: parking_lot::Mutex<BTreeMap<RoomCode, Offer>>,
    cluster: Option<Arc<Postgres>>,
    matchmaking: tokio::sync::Mutex<()>,
}

impl Directory {
    pub(super) fn of(engine: &Engine) -> (Self, mpsc::Receiver<Notice>) {
        let (sender, notices) = mpsc::channel(NOTICE_QUEUE);
        let cluster = match engine {
            Engine::Sqlite(_) => None,
            Engine::Postgres(postgres) => {
                tokio::spawn(postgres.clone().listen(sender));
                Some(postgres.clone())
            }
        };
        (Self { offers: Default::default(), cluster, matchmaking: Default::default() }, notices)
    }

    /// Replaces what this node has said about a room.
    pub async fn publish(
        &self,
        room: RoomCode,
        here: &Attendance,
        offer: Option<&Offer>,
    ) -> Result<()> {
        match (&self.cluster, offer) {
            (Some(cluster), _) => cluster.publish(room, here, offer).await?,
            (None, Some(offer)) => drop(self.offers.lock().insert(room, offer.clone())),
            (None, None) => drop(self.offers.lock().remove(&room)),
        }
        Ok(())
    }

    /// Says that this node has nobody in a room.
    pub async fn withdraw(&self, room: RoomCode) -> Result<()> {
        self.publish(room, &Attendance::default(), None).await
    }

    /// Who is in a room by way of the other nodes.
    pub async fn elsewhere(&self, room: RoomCode) -> Result<Attendance> {
        match &self.cluster {
            Some(cluster) => cluster.elsewhere(room).await,
            None => Ok(Attendance::default()),
        }
    }

    pub async fn offers(&self, query: OfferQuery, limit: usize) -> Result<Vec<(RoomCode, Offer)>> {
        if let Some(cluster) = &self.cluster {
            return cluster.offers(query, limit).await;
        }
        let (start, looked_at) = match query {
            OfferQuery::Lobby { after, .. } => {
                (after.map_or(Bound::Unbounded, Bound::Excluded), limit)
            }
            _ => (Bound::Unbounded, usize::MAX),
        };
        let offers = self.offers.lock();
        let fitting =
            offers.range((start, Bound::Unbounded)).filter(|(_, offer)| query.finds(offer));
        let mut found: Vec<_> = fitting.take(looked_at).collect();
        found.sort_by_key(|(_, offer)| match (query, offer) {
            (OfferQuery::Waiting(_), Offer::Waiting { since, .. }) => *since,
            _ => 0,
        });
        Ok(found.into_iter().take(limit).map(|(&room, offer)| (room, offer.clone())).collect())
    }

    /// Runs `work` while no other quick match is being made, so that two arrivals find each other.
    pub async fn matchmaking<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        let turn = tokio::time::timeout(MATCHMAKING_WAIT, self.matchmaking.lock()).await;
        let _turn = turn.map_err(|_| StoreError::Unavailable("matchmaking is busy".into()))?;
        match &self.cluster {
            Some(cluster) => cluster.matchmaking(work).await,
            None => Ok(work.await),
        }
    }
}

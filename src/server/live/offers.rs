//! Taking a seat that a quick match offers, and bringing together two who each wait in a room.

use std::sync::Arc;

use super::{Entered, Entrance, Membership};
use crate::protocol::RoomCode;
use crate::room::{Action, MatchQueue, TokenHash};
use crate::server::App;
use crate::server::failure::Failure;
use crate::server::limits::Account;
use crate::server::work::Turn;
use crate::store::OfferQuery;

/// An offer can be gone by the time that it is tried; after this many, a new room is quicker.
const OFFERS_TRIED: usize = 8;

pub type Found = Result<Vec<RoomCode>, Failure>;

pub async fn find(app: &App, query: OfferQuery) -> Found {
    let offers = app.store.directory.offers(query, OFFERS_TRIED).await?;
    Ok(offers.into_iter().map(|(room, _)| room).collect())
}

pub async fn enter_any(
    app: &Arc<App>,
    account: &Arc<Account>,
    rooms: Vec<RoomCode>,
    entrance: Entrance,
) -> Result<Option<Entered>, Failure> {
    for room in rooms {
        match Membership::enter(app, account, room, entrance.clone()).await {
            Err(Failure::Refused(_)) => {}
            entered => return entered.map(Some),
        }
    }
    Ok(None)
}

/// Moves someone who waits alone for a quick match in with anyone else who does. If that fails
/// they stay where they are.
pub async fn pair_up(app: &Arc<App>, account: &Arc<Account>, here: Entered) -> Entered {
    let (membership, admission) = &here;
    let Some((queue, person)) = admission.seeker.clone() else { return here };
    let Ok(_turn) = Turn::take(account).await else { return here };
    let moving = async {
        let mut waiting = find(app, OfferQuery::Waiting(queue)).await.ok()?;
        // Their own offer has gone if someone found them first.
        waiting.contains(&membership.code).then_some(())?;
        waiting.retain(|&room| room != membership.code);
        let there = enter_any(app, account, waiting, Entrance::Match(person)).await.ok()??;
        let _ = membership.act(Action::MoveTo(there.0.code)).await;
        Some(there)
    };
    app.store.directory.matchmaking(moving).await.ok().flatten().unwrap_or(here)
}

/// Does that for the holder of `token`, if someone has waited for longer. An arrival looks for
/// whoever waits, but nobody arrives when a player's opponent leaves.
pub async fn pair_with_earlier(
    app: Arc<App>,
    account: Arc<Account>,
    (room, token): (RoomCode, TokenHash),
    queue: MatchQueue,
) {
    let waiting = find(&app, OfferQuery::Waiting(queue)).await.unwrap_or_default();
    if waiting.first().is_some_and(|&earliest| earliest != room)
        && let Ok(here) = Membership::enter(&app, &account, room, Entrance::Resume(token)).await
    {
        pair_up(&app, &account, here).await;
    }
}

//! Pairing strangers.

use super::entering::newcomer;
use super::{Answer, Session};
use crate::protocol::ErrorCode;
use crate::protocol::request::QuickMatch;
use crate::room::{Action, Opening, Queue, RoomCode, Terms};
use crate::server::failure::Failure;
use crate::server::live::{Entered, Entrance, Membership};
use crate::server::work::Turn;
use crate::store::OfferQuery;

/// An offer can be gone by the time that it is tried; after this many, a new room is quicker.
const OFFERS_TRIED: usize = 8;

impl Session {
    pub(super) async fn quick_match(&mut self, request: QuickMatch) -> Answer {
        let cause = "this server has no quick matches: `create` a room and share its code";
        ErrorCode::BadRequest.unless(self.app.policy.allows_strangers, cause)?;
        let QuickMatch { game, name, language, token, format, rounds } = request;
        let (language, format) = (language.unwrap_or_default(), format.unwrap_or_default());
        let queue = Queue { game, language, format };
        let terms = Terms::quick(queue, rounds)?;
        let may_be_resent = token.is_some();
        let (seeker, token) = newcomer(name, token)?;
        let finding = async {
            if may_be_resent {
                let made = self.find(OfferQuery::Made(queue, seeker.token)).await?;
                if let Some(entered) = self.enter_any(made, Entrance::Resume(seeker.token)).await? {
                    return Ok(entered);
                }
            }
            let waiting = self.find(OfferQuery::Waiting(queue)).await?;
            match self.enter_any(waiting, Entrance::Match(seeker.clone())).await? {
                Some(entered) => Ok(entered),
                None => {
                    self.open(&Opening { quick: Some(language), ..Opening::new(terms, seeker) })
                        .await
                }
            }
        };
        let _turn = Turn::take(&self.account).await?;
        let entered = self.app.store.directory.matchmaking(finding).await??;
        Ok(self.settle_in(entered, Some(token)))
    }

    /// Moves someone who has come back to wait for a quick match in with anyone who began to wait
    /// meanwhile. If that fails they stay where they are.
    pub(super) async fn pair_up(&self, here: Entered) -> Entered {
        let (membership, admission) = &here;
        let Some((queue, seeker)) = admission.seeker.clone() else { return here };
        let Ok(_turn) = Turn::take(&self.account).await else { return here };
        let moving = async {
            let mut waiting = self.find(OfferQuery::Waiting(queue)).await.ok()?;
            // Their own offer has gone if someone found them first.
            waiting.contains(&membership.code).then_some(())?;
            waiting.retain(|&room| room != membership.code);
            let there = self.enter_any(waiting, Entrance::Match(seeker)).await.ok()??;
            let _ = membership.act(Action::MoveTo(there.0.code)).await;
            Some(there)
        };
        self.app.store.directory.matchmaking(moving).await.ok().flatten().unwrap_or(here)
    }

    async fn find(&self, query: OfferQuery) -> Result<Vec<RoomCode>, Failure> {
        let offers = self.app.store.directory.offers(query, OFFERS_TRIED).await?;
        Ok(offers.into_iter().map(|(room, _)| room).collect())
    }

    async fn enter_any(
        &self,
        rooms: Vec<RoomCode>,
        entrance: Entrance,
    ) -> Result<Option<Entered>, Failure> {
        for room in rooms {
            match Membership::enter(&self.app, &self.account, room, entrance.clone()).await {
                Err(Failure::Refused(_)) => {}
                entered => return entered.map(Some),
            }
        }
        Ok(None)
    }
}

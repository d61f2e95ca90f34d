//! When a player need wait no longer for someone else, who is either away or doing nothing.

use uuid::Uuid;

use crate::protocol::Stake;
use crate::room::model::format::{Lead, Pace};
use crate::room::model::round::{Play, Stage};
use crate::room::model::viewer::Viewer;
use crate::room::{Context, Millis, Room};

#[derive(Clone, Copy)]
pub struct Claim {
    /// Nobody, in a group that has no setter.
    pub against: Option<Uuid>,
    pub stake: Stake,
    pub from: Millis,
}

impl Context<'_> {
    /// When a wait runs out. Nobody can act during an outage, so it counts from the last one's end.
    fn end_of_wait(&self, began: Millis, length: Millis) -> Millis {
        began.max(self.presence.serving_since) + length
    }

    fn absent_too_long(&self, player: Uuid) -> Option<Millis> {
        Some(self.end_of_wait(*self.presence.away.get(&player)?, self.policy.grace))
    }
}

impl Room {
    /// When a party's round ends without those whom it still waits for. They must all be offline and
    /// have made no guess, while their setter is there and someone else has finished.
    pub fn ends_without_absent_at(&self, context: Context) -> Option<Millis> {
        /// Half a minute by default, which a drop of the wifi survives.
        const SHARE_OF_GRACE: Millis = 4;
        let (round, away) = (&self.round, &context.presence.away);
        round.standing_setter().filter(|setter| !away.contains_key(setter))?;
        round.plays().find(|play| !play.is_open())?;
        let mut open = round.plays().filter(|play| play.is_open());
        let last_went = open.try_fold(None, |last: Option<Millis>, play| {
            Some(last.max(Some(*away.get(&play.player()).filter(|_| play.is_untouched())?)))
        })??;
        Some(context.end_of_wait(last_went, context.policy.grace / SHARE_OF_GRACE))
    }

    /// When the oldest wait for a guess or a `rematch` began that could end in a claim.
    pub fn oldest_wait(&self) -> Option<Millis> {
        let guesses = self.open_plays().filter(|_| self.is_open_to_strangers());
        let rematches = self.seats.iter().filter_map(|seat| seat.waiting_since);
        guesses.map(|play| play.moved_at).chain(rematches).min()
    }
}

impl Viewer<'_> {
    /// The claim that this player has, or will have first.
    pub fn claim(&self, context: Context) -> Option<Claim> {
        let (room, shape) = (self.room, self.room.shape());
        if self.seat.is_none() || self.round.rules.relaxed || shape.pace == Pace::Own {
            return None;
        }
        if shape.lead == Lead::Leader {
            return self.claim_in_group(context);
        }
        let opponent = room.viewer(room.opponent(self.player)?.id());
        let claims = opponent.loss_by_absence(context).into_iter();
        claims.chain(opponent.loss_by_idling(context)).min_by_key(|one| one.from.max(context.now))
    }

    /// Whoever would end the round is away. One claim must not cut short another's game.
    fn claim_in_group(&self, context: Context) -> Option<Claim> {
        let leader = self.room.leader().filter(|&leader| leader != self.player)?;
        let start =
            context.absent_too_long(leader).filter(|_| self.round.stage == Stage::Guessing)?;
        let rivals = self.room.open_plays().map(Play::player).filter(|&rival| rival != self.player);
        let mut dues = rivals.map(|rival| context.absent_too_long(rival));
        let from = dues.try_fold(start, |from, due| Some(from.max(due?)))?;
        Some(Claim { against: self.round.setter, stake: Stake::Round, from })
    }

    /// The claim against one of two who is offline.
    fn loss_by_absence(&self, context: Context) -> Option<Claim> {
        let from = context.absent_too_long(self.player)?;
        let (stake, from) = match self.round.stage {
            Stage::Waiting => (Stake::Seat, from),
            Stage::Setting { .. } if self.owes_secret() => (Stake::Round, from),
            Stage::Guessing if self.play.is_some_and(Play::is_open) => (Stake::Round, from),
            Stage::Finished { at, .. } => (Stake::Seat, from.max(at + context.policy.grace)),
            _ => return None,
        };
        Some(Claim { against: Some(self.player), stake, from })
    }

    /// The claim against one of two who holds the other up, online or not. It never takes a seat.
    pub fn loss_by_idling(&self, context: Context) -> Option<Claim> {
        let (room, rules) = (self.room, &self.round.rules);
        let (seat, opponent) = (self.seat?, room.opponent(self.player)?);
        let are_people = seat.bot().is_none() && opponent.bot().is_none();
        if !are_people || !room.is_full_room_of_two() || rules.relaxed {
            return None;
        }
        let has_clock = rules.turn_seconds.is_some();
        let (stake, from) = match self.round.stage {
            Stage::Setting { due } if !has_clock => {
                let is_last = self.owes_secret() && !room.viewer(opponent.id()).owes_secret();
                (Stake::Round, is_last.then_some(due)?)
            }
            // Friends who set no clock have chosen to think for as long as they like.
            Stage::Guessing if !has_clock && room.is_open_to_strangers() => {
                let moved_at = self.play.filter(|play| play.is_open())?.moved_at;
                (Stake::Round, context.end_of_wait(moved_at, context.policy.secret_time))
            }
            Stage::Finished { .. } if opponent.wants_rematch && !seat.wants_rematch => {
                let goes_on = room.current_match.length().is_some() && !self.is_match_over();
                // Nobody loses a match for turning down rules that the host has just changed.
                let may_refuse = room.next.is_some() && room.host() == Some(opponent.id());
                let asked_at = opponent.waiting_since.filter(|_| goes_on && !may_refuse)?;
                (Stake::Match, context.end_of_wait(asked_at, context.policy.grace))
            }
            _ => return None,
        };
        Some(Claim { against: Some(self.player), stake, from })
    }
}

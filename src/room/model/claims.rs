//! When a player need wait no longer for someone else.

use uuid::Uuid;

use crate::room::model::format::{Lead, Pace};
use crate::room::model::round::{Play, Stage};
use crate::room::model::viewer::Viewer;
use crate::room::{Context, Millis};

#[derive(Clone, Copy)]
pub struct Claim {
    /// Who loses by it: the round while it is in play, and their seat once it is over.
    pub against: Option<Uuid>,
    pub from: Millis,
}

impl Viewer<'_> {
    pub fn claim(&self, context: Context) -> Option<Claim> {
        let (room, shape) = (self.room, self.room.shape());
        if self.seat.is_none() || self.round.rules.relaxed || shape.pace == Pace::Own {
            return None;
        }
        let overdue = |player| Some(context.presence.away.get(&player)? + context.policy.grace);
        if shape.lead == Lead::Leader {
            // Whoever would end the round is away. One claim must not cut short another's game.
            let leader = room.leader().filter(|&leader| leader != self.player)?;
            let rivals = room.open_plays().map(Play::player).filter(|&rival| rival != self.player);
            let start = overdue(leader).filter(|_| self.round.stage == Stage::Guessing)?;
            let from = rivals.map(overdue).try_fold(start, |from, due| Some(from.max(due?)))?;
            return Some(Claim { against: self.round.setter, from });
        }
        let opponent = room.viewer(room.opponent(self.player)?.id());
        let absent_from = overdue(opponent.player);
        let from = match self.round.stage {
            Stage::Setting { .. } if opponent.owes_secret() => {
                absent_from.into_iter().chain(opponent.idle_from()).min()
            }
            Stage::Guessing if opponent.play.is_some_and(Play::is_open) => absent_from,
            Stage::Finished { at, .. } => {
                absent_from.map(|from| from.max(at + context.policy.grace))
            }
            _ => None,
        };
        Some(Claim { against: Some(opponent.player), from: from? })
    }

    /// When this player, though online, can be claimed against for not having set a secret.
    pub fn idle_from(&self) -> Option<Millis> {
        let Stage::Setting { due } = self.round.stage else { return None };
        let rules = &self.round.rules;
        let opponent = self.room.opponent(self.player).filter(|seat| seat.bot().is_none())?;
        let is_holding_up = self.owes_secret() && !self.room.viewer(opponent.id()).owes_secret();
        let is_person = self.seat?.bot().is_none();
        (is_holding_up && is_person && rules.turn_seconds.is_none() && !rules.relaxed)
            .then_some(due)
    }
}

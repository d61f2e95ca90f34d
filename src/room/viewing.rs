//! Building what each viewer, the lobby and the bots may know of a room.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::round::{Play, Stage};
use super::view::{Listing, Phase, Player, Role, Standing, State, You};
use super::{Context, Millis, Room, Side};
use crate::game::{Language, Level, view::Board};

/// A free seat that strangers may find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub listing: Listing,
    /// The language of a quick match. Without one, the offer is for the lobby.
    pub quick: Option<Language>,
    pub since: Millis,
}

/// What a bot has to do, with no more than a person in its seat would see.
pub enum BotTask {
    Set,
    Guess { level: Level, board: Board },
}

impl Room {
    /// The room as `viewer` may see it. Anyone without a seat is a spectator.
    pub fn view(&self, viewer: Uuid, context: Context) -> State {
        let round = &self.round;
        let seat = self.seat(viewer);
        let role = seat.map_or(Role::Spectator, |seat| seat.side.into());
        let phase = round.phase();
        let play = if self.is_party() { round.play(viewer) } else { round.plays.first() };
        let is_over = phase == Phase::Finished;
        let secret_if = |shown: bool| round.secret.as_deref().filter(|_| shown);
        let left_until = |moment: Millis| moment.saturating_sub(context.now);
        let deadline = match round.stage {
            Stage::Setting { .. } => self.next_deadline(),
            _ => play.and_then(|play| play.deadline),
        };
        let spectators = &context.presence.spectators;
        State {
            room: self.code.to_string(),
            seq: self.seq,
            game: self.rules.game(),
            round: round.number,
            phase,
            turn: round.turn(play),
            rules: self.rules_view(),
            you: You { player: viewer, role },
            players: self.players(context),
            board: play.map(|play| play.board.view()),
            standings: if self.is_party() { self.standings() } else { Vec::new() },
            hint: secret_if(role == Role::Setter || phase != Phase::Waiting)
                .and_then(|secret| secret.hint.clone()),
            secret: secret_if(role == Role::Setter || is_over).map(|secret| secret.text.clone()),
            commitment: secret_if(true).map(|secret| secret.commitment.clone()),
            salt: secret_if(is_over).map(|secret| secret.salt.clone()),
            result: round.outcome(self.is_party()),
            clock_ms: deadline.map(left_until),
            claim_in_ms: seat
                .and_then(|seat| self.claimable(seat, context))
                .map(|(_, from)| left_until(from)),
            spectators: spectators.len(),
            audience: if self.host() == Some(viewer) { spectators.clone() } else { Vec::new() },
            public: self.public,
            quick: self.quick.is_some(),
            locked: self.locked,
            chat_off: !self.chat_on,
        }
    }

    fn players(&self, context: Context) -> Vec<Player> {
        let host = self.host();
        let players = self.seats.iter().map(|seat| Player {
            player: seat.id(),
            name: seat.person.name.clone(),
            role: seat.side.into(),
            online: !context.presence.away.contains_key(&seat.id()),
            score: seat.score,
            host: host == Some(seat.id()),
            rematch: seat.wants_rematch,
            bot: seat.bot(),
        });
        players.collect()
    }

    fn standings(&self) -> Vec<Standing> {
        let standing = |play: &Play| Standing {
            player: play.person.player,
            found: play.board.found(),
            misses: play.board.misses(),
            guesses: play.board.guess_count(),
            finished: play.end.map(|(reason, _)| reason),
            unranked: !play.ranked,
        };
        let plays = self.round.best_first().into_iter();
        plays.filter(|play| self.seat(play.person.player).is_some()).map(standing).collect()
    }

    /// The room's free seat, if it is public or a quick match and somebody is there to play.
    pub fn offer(&self, context: Context) -> Option<Offer> {
        let has_future =
            self.round.number < context.policy.max_rounds || self.round.phase() != Phase::Finished;
        if !(self.public || self.quick.is_some()) || self.locked || !has_future {
            return None;
        }
        let side = self.free_side()?;
        self.people().find(|player| !context.presence.away.contains_key(player))?;
        let listing = Listing {
            room: self.code.to_string(),
            game: self.rules.game(),
            rules: self.rules_view(),
            name: self.seats.first()?.person.name.clone(),
            players: self.seats.len(),
            role: side.into(),
        };
        Some(Offer { listing, quick: self.quick, since: self.vacant_since })
    }

    /// The bot whose move it is.
    pub fn bot_task(&self) -> Option<(Uuid, BotTask)> {
        let (seat, level) = self.seats.iter().find_map(|seat| Some((seat, seat.bot()?)))?;
        let task = match (seat.side, self.round.phase()) {
            (Side::Setter, Phase::Setting) => BotTask::Set,
            (Side::Guesser, Phase::Guessing) => {
                BotTask::Guess { level, board: self.round.play(seat.id())?.board.view() }
            }
            _ => return None,
        };
        Some((seat.id(), task))
    }
}

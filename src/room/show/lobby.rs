//! What a room tells those outside it: its preview, and its offer to those who look for a game.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Language};
use crate::protocol::{Format, Listing, Phase, Preview, Role, RosterName};
use crate::room::model::format::Setters;
use crate::room::model::names::is_default_name;
use crate::room::{Context, Millis, Newcomer, Room, Seat, TokenHash, ValidRules};

/// What strangers must agree on to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchQueue {
    pub game: Game,
    pub language: Language,
    pub format: Format,
    #[serde(default)]
    pub real_words: bool,
}

/// What a room tells those who look for a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// A free seat in a public room.
    Lobby(Listing),
    /// A quick match that waits for an opponent. A node of release 2 gives no `listing`.
    Waiting { queue: MatchQueue, since: Millis, listing: Option<Listing> },
    /// A quick match that has just been made, for its players to find again.
    Made { queue: MatchQueue, tokens: Vec<TokenHash> },
}

impl Offer {
    /// How the lobby shows it, with or without those who wait for a `quick` match.
    pub fn listing(&self, quick: bool) -> Option<&Listing> {
        match self {
            Self::Lobby(listing) => Some(listing),
            Self::Waiting { listing, .. } if quick => listing.as_ref(),
            _ => None,
        }
    }
}

impl MatchQueue {
    /// A rule of hangman must not keep apart two who want toros y vacas.
    pub fn new(game: Game, language: Language, format: Format, real_words: bool) -> Self {
        Self { game, language, format, real_words: real_words && game == Game::Hangman }
    }
}

impl Room {
    pub fn preview(&self, token: Option<TokenHash>, context: Context) -> Preview {
        let holder = token.and_then(|token| self.holder(token));
        let is_released = |name: &RosterName| name.player.is_some() && !name.taken;
        let roster = self.roster_view().filter(|name| !self.is_locked() || is_released(name));
        Preview {
            room: self.code.to_string(),
            game: self.rules().game.game(),
            rules: self.rules().view(),
            name: self.seated_names().next().filter(|_| !self.is_locked()).map(str::to_owned),
            players: self.seats.len(),
            full: !self.has_free_seat(),
            locked: self.is_locked(),
            state: holder.map(|player| self.view(player, context)),
            former_seat: token
                .filter(|_| holder.is_none())
                .and_then(|token| self.former_seat(token)),
            ended: self.is_ended(),
            title: self.title.as_deref().map(str::to_owned),
            opened_at: Some(self.current_match.opened_at),
            roster: roster.map(|name| RosterName { player: None, ..name }).collect(),
        }
    }

    /// The queue of a quick match.
    fn queue(&self) -> Option<MatchQueue> {
        let ValidRules { game, format, real_words, .. } = *self.rules();
        Some(MatchQueue::new(game.game(), self.quick?, format, real_words.is_some()))
    }

    /// The player who waits here alone for a quick match, as a newcomer to some other room.
    pub fn seeker(&self) -> Option<(MatchQueue, Newcomer)> {
        let ([seat], Phase::Waiting) = (&self.seats[..], self.round.phase()) else { return None };
        let token = seat.token()?;
        // A name that the server gave would be the wrong number in the other room.
        let name = Some(self.names.of(&seat.person)).filter(|name| !is_default_name(name));
        Some((self.queue()?, Newcomer { player: seat.id(), name: name.map(str::to_owned), token }))
    }

    /// What to tell those who look for a game, while somebody is there to play.
    pub fn offer(&self, context: Context) -> Option<Offer> {
        if !self.is_open_to_strangers() || !context.policy.allows_strangers {
            return None;
        }
        self.people().find(|player| !context.presence.away.contains_key(player))?;
        let phase = self.round.phase();
        if let Some(queue) = self.queue() {
            if phase == Phase::Waiting {
                let (since, listing) = (self.vacant_since, self.listing());
                return Some(Offer::Waiting { queue, since, listing });
            }
            let tokens = self.seats.iter().filter_map(Seat::token);
            let is_new = self.current_match.first_round == self.round.number
                && self.current_match.played() == 0
                && self.people().count() == 2;
            return is_new.then(|| Offer::Made { queue, tokens: tokens.collect() });
        }
        let has_future = self.round.number < context.policy.max_rounds || phase != Phase::Finished;
        if self.is_locked() || !has_future || !self.has_free_seat() {
            return None;
        }
        self.listing().map(Offer::Lobby)
    }

    fn listing(&self) -> Option<Listing> {
        let rules = self.upcoming();
        let sets = self.lacks_setter() || rules.shape().setters == Setters::Each;
        Some(Listing {
            room: self.code.to_string(),
            game: rules.game.game(),
            rules: rules.view(),
            name: self.seated_names().next()?.to_owned(),
            players: self.seats.len(),
            role: if sets { Role::Setter } else { Role::Guesser },
        })
    }
}

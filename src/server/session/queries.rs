//! The lobby, and other small requests that change nothing.

use std::collections::BTreeSet;

use super::{Answered, Session};
use crate::protocol::request::{Formats, ListRooms, RandomWord};
use crate::protocol::{ErrorCode, Message, RoomCode};
use crate::room::{Offer, ValidRules};
use crate::server::work::Turn;
use crate::store::OfferQuery;
use crate::words::Word;

const LOBBY_PAGE: usize = 50;

impl Session {
    pub(super) async fn list_rooms(&self, request: ListRooms) -> Answered {
        let ListRooms { game, format, after, quick } = request;
        let not_a_code = || ErrorCode::BadRequest.because("`after` is not a room code");
        let after =
            after.map(|after| RoomCode::parse(&after).ok_or_else(not_a_code)).transpose()?;
        let (format, quick) = (format.unwrap_or(Formats::Classic).only(), quick == Some(true));
        let query = OfferQuery::Lobby { game, format, quick, after };
        let turn = Turn::take(&self.account).await?;
        let offers = turn.pay_for(self.app.store.directory.offers(query, LOBBY_PAGE + 1)).await?;
        let has_more = offers.len() > LOBBY_PAGE;
        let listing = |(_, offer): (_, Offer)| offer.listing(quick).cloned();
        let rooms: Vec<_> = offers.into_iter().take(LOBBY_PAGE).filter_map(listing).collect();
        let next = rooms.last().filter(|_| has_more).map(|last| last.room.clone());
        Ok(Message::Rooms { rooms, next })
    }

    /// What the request leaves out follows the rules of the room's next round.
    pub(super) async fn random_word(&self, RandomWord { language, words }: RandomWord) -> Answered {
        let rules = match &self.membership {
            Some(membership) => Some(membership.look().await?.room().upcoming().clone()),
            None => None,
        };
        let language = language.or(rules.as_ref().and_then(ValidRules::language));
        let words = words.or(rules.map(|rules| rules.words));
        let (language, words) = (language.unwrap_or_default(), words.unwrap_or_default());
        let Word { secret, hint } = (self.app.secrets.word(language, words, &BTreeSet::new()))
            .ok_or_else(|| ErrorCode::Unavailable.because("the server has no word to give"))?;
        Ok(Message::Word { secret, hint })
    }

    pub(super) fn about(&self) -> Message {
        let policy = self.app.policy;
        Message::About { chat_off: !policy.allows_chat, public_rooms_off: !policy.allows_strangers }
    }
}

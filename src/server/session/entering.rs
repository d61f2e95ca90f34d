//! The five ways into a room.

use std::ops::RangeInclusive;

use uuid::Uuid;

use super::{Answer, Session};
use crate::clock;
use crate::protocol::request::Create;
use crate::protocol::{ErrorCode, Game, Joined, Language, Message, Person};
use crate::room::event::{Charter, TokenHash};
use crate::room::{Context, Newcomer, Opening, Presence, Room, RoomCode, Side, person_name};
use crate::server::failure::Failure;
use crate::server::live::{Entrance, Membership};
use crate::store::{Appended, OfferQuery};

/// Long enough not to be guessed, if it is random.
const TOKEN_CHARACTERS: RangeInclusive<usize> = 32..=256;
/// With 309 million codes, this many collisions in a row mean that something else is wrong.
const CODE_DRAWS: usize = 8;
/// An offer can be gone by the time that it is tried; after this many, a new room is quicker.
const OFFERS_TRIED: usize = 8;

impl Session {
    pub(super) async fn create(&mut self, create: Create) -> Answer {
        self.require_no_room()?;
        let Create { game, name, role, rules, bot, public, chat } = create;
        let charter = Charter::new(game, rules.unwrap_or_default(), public.unwrap_or(false))?;
        let (creator, token) = newcomer(name, None)?;
        let opening = Opening {
            charter,
            creator,
            side: role.map_or(Side::Setter, Side::from),
            bot: bot.map(|level| (Uuid::new_v4(), level)),
            chat: chat.unwrap_or(true),
        };
        let entered = self.open(&opening).await?;
        Ok(self.settle_in(entered, Some(token)))
    }

    pub(super) async fn join(
        &mut self,
        room: &str,
        name: Option<String>,
        token: Option<String>,
    ) -> Answer {
        self.require_no_room()?;
        let (newcomer, token) = newcomer(name, token)?;
        let entered = self.knock(room, Entrance::Join(newcomer)).await?;
        Ok(self.settle_in(entered, Some(token)))
    }

    pub(super) async fn watch(
        &mut self,
        room: &str,
        name: Option<String>,
        token: Option<String>,
    ) -> Answer {
        self.require_no_room()?;
        let name = person_name(name)?.unwrap_or_else(|| "Spectator".into());
        let person = Person { player: Uuid::new_v4(), name };
        let entered =
            self.knock(room, Entrance::Watch(person, token.as_deref().map(TokenHash::of))).await?;
        Ok(self.settle_in(entered, None))
    }

    pub(super) async fn resume(&mut self, room: &str, token: String) -> Answer {
        self.require_no_room()?;
        let entered = self.knock(room, Entrance::Resume(TokenHash::of(&token))).await?;
        Ok(self.settle_in(entered, Some(token)))
    }

    pub(super) async fn quick_match(
        &mut self,
        game: Game,
        language: Language,
        name: Option<String>,
        token: Option<String>,
    ) -> Answer {
        self.require_no_room()?;
        let (newcomer, token) = newcomer(name, token)?;
        let directory = &self.app.store.directory;
        let finding = async {
            let offers =
                directory.offers(OfferQuery::Quick { game, language }, OFFERS_TRIED).await?;
            for code in offers.iter().filter_map(|offer| RoomCode::parse(&offer.listing.room)) {
                match Membership::enter(&self.app, code, Entrance::Match(newcomer.clone())).await {
                    Err(Failure::Refused(_)) => {}
                    entered => return entered,
                }
            }
            let charter = Charter::quick(game, language)?;
            self.open(&Opening {
                charter,
                creator: newcomer,
                side: Side::Setter,
                bot: None,
                chat: true,
            })
            .await
        };
        let entered = directory.matchmaking(finding).await??;
        Ok(self.settle_in(entered, Some(token)))
    }

    fn require_no_room(&self) -> Result<(), Failure> {
        Ok(ErrorCode::AlreadyInRoom.unless(self.membership.is_none(), "leave this room first")?)
    }

    /// Stores a new room under a code that is free, and takes the creator's seat in it.
    async fn open(&self, opening: &Opening) -> Result<Membership, Failure> {
        let app = &self.app;
        app.limiter
            .take_room(self.address)
            .map_err(|cause| ErrorCode::RateLimited.because(cause))?;
        let context =
            Context { now: clock::now(), policy: &app.policy, presence: &Presence::default() };
        for _ in 0..CODE_DRAWS {
            let code = RoomCode::random(&mut rand::rng());
            let change = Room::open(code, opening, context)?;
            if app.store.append(code, &change.entry).await? == Appended::Stored {
                tracing::debug!(room = %code, "created");
                app.metrics.rooms_created.inc();
                return Membership::enter(app, code, Entrance::Resume(opening.creator.token)).await;
            }
        }
        Err(ErrorCode::Unavailable.because("found no free room code; try again").into())
    }

    /// Tries a code that the client typed. An address that has failed too often learns nothing
    /// more about which codes exist, though its valid tokens still work.
    async fn knock(&self, typed: &str, entrance: Entrance) -> Result<Membership, Failure> {
        let enter = async |entrance| {
            let code = RoomCode::parse(typed).ok_or_else(Failure::no_such_room)?;
            Membership::enter(&self.app, code, entrance).await
        };
        let is_miss = |entered: &Result<Membership, Failure>| {
            let code = entered.as_ref().err().and_then(Failure::code);
            matches!(code, Some(ErrorCode::RoomNotFound | ErrorCode::BadToken))
        };
        if self.app.limiter.may_try_codes(self.address) {
            let entered = enter(entrance).await;
            if is_miss(&entered) {
                self.app.limiter.count_failure(self.address);
            }
            return entered;
        }
        if let Entrance::Resume(token) | Entrance::Join(Newcomer { token, .. }) = entrance {
            let entered = enter(Entrance::Resume(token)).await;
            if !is_miss(&entered) {
                return entered;
            }
        }
        let cause = "too many wrong room codes or tokens from your address; wait a moment";
        Err(ErrorCode::RateLimited.because(cause).into())
    }

    fn settle_in(&mut self, membership: Membership, token: Option<String>) -> Message {
        let room = membership.code.to_string();
        tracing::debug!(room, player = %membership.admission.player, "entered");
        let invite = self.invite_base.as_ref().map(|base| format!("{base}?room={room}"));
        let (player, seq) = (membership.admission.player, membership.admission.seq);
        self.membership = Some(membership);
        Message::Joined(Joined { room, player, token, seq, invite })
    }
}

/// Someone who wants a seat, and the token that will open it: their own, or else a new one.
fn newcomer(name: Option<String>, token: Option<String>) -> Result<(Newcomer, String), Failure> {
    let token = token.unwrap_or_else(|| hex::encode(rand::random::<[u8; 16]>()));
    let is_fit = TOKEN_CHARACTERS.contains(&token.chars().count());
    ErrorCode::BadRequest.unless(is_fit, "`token` must have 32 to 256 characters")?;
    let newcomer =
        Newcomer { player: Uuid::new_v4(), name: person_name(name)?, token: TokenHash::of(&token) };
    Ok((newcomer, token))
}

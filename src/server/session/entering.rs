//! The ways into a room by its code, and opening one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use uuid::Uuid;

use super::{Answered, Session, may_store_extras};
use crate::protocol::request::{Create, Join, Peek, Resume, SeatRole, Watch};
use crate::protocol::{ErrorCode, Joined, Message, RoomCode};
use crate::room::{
    Newcomer, Opening, Presence, Room, Side, TokenHash, ValidRules, Visit, person_name,
};
use crate::server::App;
use crate::server::failure::Failure;
use crate::server::limits::Account;
use crate::server::live::{self, Admission, Entered, Entrance, Membership};
use crate::server::work::LoadTurn;
use crate::store::Appended;

/// Long enough not to be guessed, if it is random.
const TOKEN_CHARACTERS: RangeInclusive<usize> = 32..=256;
/// With 309 million codes, this many collisions in a row mean that something else is wrong.
const CODE_DRAWS: usize = 8;

impl Session {
    pub(super) async fn create(&mut self, create: Create) -> Answered {
        let Create { game, name, role, rules, bot, public, chat, title } = create;
        let rules = ValidRules::new(game, &rules.unwrap_or_default())?;
        let (creator, token) = newcomer(name, None)?;
        let opening = Opening {
            public: public.unwrap_or(false),
            side: if role == Some(SeatRole::Guesser) { Side::Guesser } else { Side::Setter },
            bot: bot.map(|level| (Uuid::new_v4(), level)),
            chat: chat.unwrap_or(true),
            title,
            ..Opening::new(rules, creator)
        };
        let entered = open(&self.app, &self.account, &opening).await?;
        Ok(self.finish_entering(entered, Some(token)))
    }

    pub(super) async fn join(&mut self, Join { room, name, token }: Join) -> Answered {
        let (newcomer, token) = newcomer(name, token)?;
        self.may_store()?;
        let entered = self.enter(&room, Entrance::Join(newcomer)).await?;
        Ok(self.finish_entering(entered, Some(token)))
    }

    pub(super) async fn watch(&mut self, Watch { room, name, token, pass }: Watch) -> Answered {
        let token = token.as_deref().map(TokenHash::of);
        let visit = Visit { id: Uuid::new_v4(), name: person_name(name)?, token, pass };
        let entered = self.enter(&room, Entrance::Watch(visit)).await?;
        Ok(self.finish_entering(entered, None))
    }

    pub(super) async fn resume(&mut self, Resume { room, token }: Resume) -> Answered {
        let entered = self.enter(&room, Entrance::Resume(TokenHash::of(&token))).await?;
        let entered = live::offers::pair_up(&self.app, &self.account, entered).await;
        Ok(self.finish_entering(entered, Some(token)))
    }

    pub(super) async fn peek(&self, Peek { room, token }: Peek) -> Answered {
        let token = token.as_deref().map(TokenHash::of);
        let peek = async |code| live::peek(&self.app, &self.account, code, token).await;
        if token.is_none() {
            self.may_try_codes()?;
            return Ok(Message::Preview(self.count_miss(self.load(&room, peek).await)?.into()));
        }
        // A page asks after every seat that it has saved, so this is never refused. An address
        // that has missed too often is just told of its own seats alone.
        let Account { failures, gone_seats, .. } = &*self.account;
        let is_trusted = failures.check().and(gone_seats.check()).is_ok();
        let preview = self.load(&room, peek).await;
        if is_miss(&preview) && is_trusted {
            gone_seats.charge(1);
        }
        match preview? {
            preview if is_trusted || preview.state.is_some() => {
                Ok(Message::Preview(preview.into()))
            }
            _ => Err(Failure::no_such_room()),
        }
    }

    async fn enter(&self, typed: &str, entrance: Entrance) -> Result<Entered, Failure> {
        let by = |entrance| {
            async |code| Membership::enter(&self.app, &self.account, code, entrance).await
        };
        match (self.may_try_codes(), entrance) {
            (Ok(()), entrance) => self.count_miss(self.load(typed, by(entrance)).await),
            // A token still reaches its own seat.
            (Err(refusal), Entrance::Resume(token) | Entrance::Join(Newcomer { token, .. })) => {
                let outcome = self.load(typed, by(Entrance::Resume(token))).await;
                if is_miss(&outcome) { Err(refusal) } else { outcome }
            }
            (Err(refusal), _) => Err(refusal),
        }
    }

    /// An address that has failed too often learns nothing more about which codes exist.
    fn may_try_codes(&self) -> Result<(), Failure> {
        let message = "too many wrong room codes or tokens from your address; wait a moment";
        self.account.failures.check().map_err(|wait| wait.because(message))
    }

    fn count_miss<T>(&self, outcome: Result<T, Failure>) -> Result<T, Failure> {
        self.account.failures.charge(is_miss(&outcome).into());
        outcome
    }

    /// Calls on a room. One that has to be loaded first takes a turn, and is paid for.
    async fn load<T>(
        &self,
        typed: &str,
        call: impl AsyncFnOnce(RoomCode) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let code = RoomCode::parse(typed).ok_or_else(Failure::no_such_room)?;
        if !self.app.rooms.takes_calls(code) {
            let turn = LoadTurn::take(&self.account).await?;
            // Those who come back together need only the first of them to load it.
            if !self.app.rooms.takes_calls(code) {
                return turn.pay_for(call(code)).await;
            }
        }
        call(code).await
    }

    pub(super) fn finish_entering(&mut self, entered: Entered, token: Option<String>) -> Message {
        let (membership, Admission { player, seq, pass, .. }) = entered;
        let room = membership.code.to_string();
        tracing::debug!(room, %player, "entered");
        let invite = self.invite_base.as_ref().map(|base| format!("{base}?room={room}"));
        (self.membership, self.chat_lines) = (Some(membership), None);
        Message::Joined(Joined { room, player, token, seq, invite, pass: Some(pass) })
    }
}

/// Stores a new room under a code that is free, and takes the creator's seat in it.
pub(super) async fn open(
    app: &Arc<App>,
    account: &Arc<Account>,
    opening: &Opening,
) -> Result<Entered, Failure> {
    may_store_extras(account)?;
    let own = account.rooms.take();
    own.map_err(|wait| wait.because("too many new rooms from your address; wait a moment"))?;
    let all = app.limiter.rooms.take();
    all.map_err(|wait| wait.because("too many new rooms on this server; wait a moment"))?;
    for _ in 0..CODE_DRAWS {
        let code = RoomCode::random(&mut rand::rng());
        let entry = Room::open(code, opening, app.context(&Presence::default()))?.entry;
        if let Appended::Stored { bytes } = app.store.append(code, &entry).await? {
            tracing::debug!(room = %code, "created");
            app.metrics.rooms_created.inc();
            account.storage.charge(bytes);
            let entrance = Entrance::Resume(opening.creator.token);
            return Membership::enter(app, account, code, entrance).await;
        }
    }
    Err(ErrorCode::Unavailable.because("found no free room code; try again").into())
}

fn is_miss<T>(outcome: &Result<T, Failure>) -> bool {
    let code = outcome.as_ref().err().and_then(Failure::code);
    matches!(code, Some(ErrorCode::RoomNotFound | ErrorCode::BadToken))
}

/// Someone who wants a seat, and the token that will open it: their own, or else a new one.
pub(super) fn newcomer(
    name: Option<String>,
    token: Option<String>,
) -> Result<(Newcomer, String), Failure> {
    let token = token.unwrap_or_else(|| hex::encode(rand::random::<[u8; 16]>()));
    let is_fit = TOKEN_CHARACTERS.contains(&token.chars().count());
    ErrorCode::BadRequest.unless(is_fit, "`token` must have 32 to 256 characters")?;
    let newcomer =
        Newcomer { player: Uuid::new_v4(), name: person_name(name)?, token: TokenHash::of(&token) };
    Ok((newcomer, token))
}

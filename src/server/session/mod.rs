//! What one connection may ask, and the one reply that each request gets.

mod entering;
mod matching;
mod queries;

use std::sync::Arc;
use std::time::Instant;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use uuid::Uuid;

use super::App;
use super::failure::Failure;
use super::limits::{Address, Bucket};
use super::live::{Ending, Membership, News};
use super::socket::Close;
use crate::protocol::request::{self, Id, Request};
use crate::protocol::{ErrorCode, Level, Message};
use crate::room::{Action, Step, Typed};

type Answer = Result<Message, Failure>;

pub struct Session {
    pub app: Arc<App>,
    address: Address,
    invite_base: Option<String>,
    membership: Option<Membership>,
    frames: Bucket,
    chat: Bucket,
}

impl Session {
    pub fn new(app: Arc<App>, address: Address, invite_base: Option<String>) -> Self {
        let (frames, chat) = Default::default();
        Self { app, address, invite_base, membership: None, frames, chat }
    }

    /// Counts a frame of any kind, and tells whether it is within the rate.
    pub fn count_frame(&mut self) -> bool {
        self.frames.take(self.app.limiter.messages, Instant::now())
    }

    pub async fn answer(&mut self, frame: &str, is_within_rate: bool) -> Result<Utf8Bytes, Close> {
        let (id, request) = request::parse(frame);
        let answer = match request {
            _ if !is_within_rate => {
                Err(ErrorCode::RateLimited.because("too many messages; slow down").into())
            }
            // Boxed, so that a connection at rest does not carry the largest request's state.
            Ok(request) => Box::pin(self.dispatch(request)).await,
            Err(refusal) => Err(refusal.into()),
        };
        match answer {
            Ok(message) => Ok(self.reply(id, message)),
            Err(Failure::Refused(refusal)) => Ok(self.reply(id, Message::Error(refusal))),
            Err(Failure::InDoubt) => Err(Close::Failed),
        }
    }

    pub fn answer_binary(&self) -> Utf8Bytes {
        let refusal =
            ErrorCode::BadRequest.because("binary frames are not read: send JSON as text");
        self.reply(None, Message::Error(refusal))
    }

    fn reply(&self, id: Option<Id>, message: Message) -> Utf8Bytes {
        self.app.metrics.requests.inc();
        if let Message::Error(refusal) = &message {
            // Only the code: a message may quote what the client sent.
            tracing::debug!(code = ?refusal.code, "refused");
            self.app.metrics.count_refusal(refusal.code);
        }
        message.encode(id).into()
    }

    /// Waits until [`Self::take_news`] has something.
    pub async fn news(&self) {
        match &self.membership {
            Some(membership) => membership.outbox.filled().await,
            None => std::future::pending().await,
        }
    }

    pub fn take_news(&mut self) -> Result<Option<Utf8Bytes>, Close> {
        match self.membership.as_ref().and_then(|membership| membership.outbox.take()) {
            None => Ok(None),
            Some(News::Frame(frame)) => Ok(Some(frame)),
            Some(News::End(Ending::Closed(close))) => Err(close),
            Some(News::End(Ending::Removed(reason))) => {
                self.membership = None;
                Ok(Some(Message::Removed { reason }.encode(None).into()))
            }
        }
    }

    async fn dispatch(&mut self, request: Request) -> Answer {
        let step = |step, round| Action::Step { step, round };
        let typed = |secret: request::Typed, hint| Typed { secret: secret.into(), hint };
        // Each answer that waits is boxed, so that a move does not carry the largest one's state.
        let action = match request {
            Request::Create(_)
            | Request::Join { .. }
            | Request::Watch { .. }
            | Request::Resume { .. }
            | Request::QuickMatch(_)
                if self.membership.is_some() =>
            {
                return Err(ErrorCode::AlreadyInRoom.because("leave this room first").into());
            }
            Request::Create(create) => return Box::pin(self.create(create)).await,
            Request::Join { room, name, token } => {
                return Box::pin(self.join(&room, name, token)).await;
            }
            Request::Watch { room, name, token, pass } => {
                return Box::pin(self.watch(&room, name, token, pass)).await;
            }
            Request::Resume { room, token } => return Box::pin(self.resume(&room, token)).await,
            Request::QuickMatch(request) => return Box::pin(self.quick_match(request)).await,
            Request::Peek { room, token } => return Box::pin(self.peek(&room, token)).await,
            Request::ListRooms { game, format, after } => {
                return Box::pin(self.list_rooms(game, format, after)).await;
            }
            Request::History { before } => return Box::pin(self.history(before)).await,
            Request::Replay { round, player } => return Box::pin(self.replay(round, player)).await,
            Request::Report {} => return Box::pin(self.report()).await,
            Request::RandomWord { language } => return Box::pin(self.random_word(language)).await,
            Request::About {} => return Ok(self.about()),
            Request::Ping {} => return Ok(Message::Pong {}),
            Request::Close {} => {
                return Err(ErrorCode::Unavailable.because("rooms cannot be erased").into());
            }
            Request::SetSecret { secret, hint, round, replace } => {
                let (typed, replace) = (typed(secret, hint), replace.unwrap_or(false));
                Action::SetSecret { typed, salt: rand::random(), round, replace }
            }
            Request::SetList { secrets, from } => {
                let salted =
                    secrets.into_iter().map(|one| (typed(one.secret, one.hint), rand::random()));
                Action::SetList { secrets: salted.collect(), from: from.unwrap_or(0).into() }
            }
            Request::Guess { guess, turn } => Action::Guess { guess: guess.into(), turn },
            Request::Start { round } => step(Step::Start, round),
            Request::End { round } => step(Step::End, round),
            Request::Rematch { round } => step(Step::Rematch, round),
            Request::Resign { round } => step(Step::Resign, round),
            Request::Claim { round } => step(Step::Claim, round),
            Request::Leave {} => Action::Leave,
            Request::AddBot { level } => {
                Action::AddBot { player: Uuid::new_v4(), level: level.unwrap_or(Level::Normal) }
            }
            Request::Chat { text } => {
                self.membership()?;
                let is_within_rate = self.chat.take(self.app.limiter.chat, Instant::now());
                ErrorCode::RateLimited.unless(is_within_rate, "too many chat lines; slow down")?;
                Action::Chat { text }
            }
            Request::Configure { chat, locked, game, rules, round } => {
                Action::Configure { chat, locked, game, rules, round }
            }
            Request::Rename { name, player } => Action::Rename { name, player },
            Request::Remove { player } => Action::Remove { player },
        };
        let is_leaving = matches!(action, Action::Leave);
        let seq = self.membership()?.act(action).await?;
        if is_leaving {
            self.membership = None;
        }
        Ok(Message::Ok { seq })
    }

    fn membership(&self) -> Result<&Membership, Failure> {
        let refusal = || ErrorCode::NotInRoom.because("create, join, watch or resume a room first");
        Ok(self.membership.as_ref().ok_or_else(refusal)?)
    }
}

//! What one connection may ask, and the one reply that each request gets.

mod entering;
mod matching;
mod past;
mod queries;

use std::sync::Arc;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use uuid::Uuid;

pub use self::matching::{ROUND, Seeker, make_matches};
use super::App;
use super::close::Close;
use super::failure::Failure;
use super::limits::{Account, Meter};
use super::live::{Ending, Membership, News};
use crate::protocol::request::{self, Id, Request};
use crate::protocol::{ErrorCode, Level, Message, Refusal};
use crate::room::{Action, Step, TypedSecret};

type Answer = Result<Message, Failure>;

const STORED_TOO_MUCH: &str = "your address has stored too much for now; try again later";

pub struct Session {
    pub app: Arc<App>,
    pub account: Arc<Account>,
    invite_base: Option<String>,
    membership: Option<Membership>,
    frames: Meter,
    /// The allowance of chat lines, once this connection has used it in its room.
    chat_lines: Option<Arc<Meter>>,
}

impl Session {
    pub fn new(app: Arc<App>, account: Arc<Account>, invite_base: Option<String>) -> Self {
        let frames = app.limiter.frames();
        Self { app, account, invite_base, membership: None, frames, chat_lines: None }
    }

    /// Counts a frame of any kind, and waits for its place among those of its address.
    pub async fn admit_frame(&self) -> Result<(), Failure> {
        let counted = self.frames.take();
        self.account.admit().await?;
        counted.map_err(|wait| wait.because("too many messages; slow down"))
    }

    pub async fn answer(
        &mut self,
        frame: &str,
        admitted: Result<(), Failure>,
    ) -> Result<Utf8Bytes, Close> {
        self.app.metrics.requests.inc();
        let (id, request) = request::parse(frame);
        let answer = match admitted.and_then(|()| Ok(request?)) {
            // Boxed, so that a connection at rest does not carry the largest request's state.
            Ok(request) => Box::pin(self.dispatch(request, id.clone())).await,
            Err(failure) => Err(failure),
        };
        answer.or_else(|failure| match failure {
            Failure::Refused(refusal) => Ok(self.refuse(id, refusal)),
            Failure::InDoubt => Err(Close::Failed),
        })
    }

    pub fn answer_binary(&self) -> Utf8Bytes {
        self.app.metrics.requests.inc();
        let cause = "binary frames are not read: send JSON as text";
        self.refuse(None, ErrorCode::BadRequest.because(cause))
    }

    fn refuse(&self, id: Option<Id>, refusal: Refusal) -> Utf8Bytes {
        // Only the code: a message may quote what the client sent.
        tracing::debug!(code = ?refusal.code, "refused");
        self.app.metrics.count_refusal(refusal.code);
        Message::Error(refusal).encode(id).into()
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

    async fn dispatch(&mut self, request: Request, id: Option<Id>) -> Result<Utf8Bytes, Failure> {
        let encode = |answer: Answer, id| Ok(answer?.encode(id).into());
        let step = |step, round| Action::Step { step, round };
        let typed = |secret: request::Typed, hint| TypedSecret { secret: secret.into(), hint };
        // Each answer that waits is boxed, so that a move does not carry the largest one's state.
        let action = match request {
            Request::Create(_)
            | Request::Join(_)
            | Request::Watch(_)
            | Request::Resume(_)
            | Request::QuickMatch(_)
                if self.membership.is_some() =>
            {
                return Err(ErrorCode::AlreadyInRoom.because("leave this room first").into());
            }
            Request::Create(create) => return encode(Box::pin(self.create(create)).await, id),
            Request::Join(request::Join { room, name, token }) => {
                return encode(Box::pin(self.join(&room, name, token)).await, id);
            }
            Request::Watch(request::Watch { room, name, token, pass }) => {
                return encode(Box::pin(self.watch(&room, name, token, pass)).await, id);
            }
            Request::Resume(request::Resume { room, token }) => {
                return encode(Box::pin(self.resume(&room, token)).await, id);
            }
            Request::QuickMatch(request) => {
                return encode(Box::pin(self.quick_match(request)).await, id);
            }
            Request::Peek(request::Peek { room, token }) => {
                return encode(Box::pin(self.peek(&room, token)).await, id);
            }
            Request::ListRooms(request::ListRooms { game, format, after }) => {
                return encode(Box::pin(self.list_rooms(game, format, after)).await, id);
            }
            Request::History(request::History { before }) => {
                return Box::pin(self.history(id, before)).await;
            }
            Request::Replay(request::Replay { round, player }) => {
                return Box::pin(self.replay(id, round, player)).await;
            }
            Request::Report(_) => return Box::pin(self.report(id)).await,
            Request::RandomWord(request::RandomWord { language }) => {
                return encode(Box::pin(self.random_word(language)).await, id);
            }
            Request::About(_) => return encode(Ok(self.about()), id),
            Request::Ping(_) => return encode(Ok(Message::Pong {}), id),
            Request::Close(_) => {
                let seq = Box::pin(self.membership()?.close()).await?;
                Box::pin(self.app.store.wiped()).await;
                return encode(Ok(Message::Ok { seq }), id);
            }
            Request::SetSecret(request::SetSecret { secret, hint, round, replace }) => {
                let (typed, replace) = (typed(secret, hint), replace.unwrap_or(false));
                Action::SetSecret { typed, salt: rand::random(), round, replace }
            }
            Request::SetList(request::SetList { secrets, from }) => {
                let salted =
                    secrets.into_iter().map(|one| (typed(one.secret, one.hint), rand::random()));
                Action::SetList { secrets: salted.collect(), from: from.unwrap_or(0).into() }
            }
            Request::Guess(request::Guess { guess, turn }) => {
                Action::Guess { guess: guess.into(), turn }
            }
            Request::Start(request::Start { round }) => step(Step::Start, round),
            Request::End(request::End { round }) => step(Step::End, round),
            Request::Rematch(request::Rematch { round }) => step(Step::Rematch, round),
            Request::Resign(request::Resign { round }) => step(Step::Resign, round),
            Request::Claim(request::Claim { round }) => step(Step::Claim, round),
            Request::Leave(_) => Action::Leave,
            Request::AddBot(request::AddBot { level }) => {
                Action::AddBot { player: Uuid::new_v4(), level: level.unwrap_or(Level::Normal) }
            }
            Request::Chat(request::Chat { text }) => Action::Chat { text },
            Request::Configure(request::Configure { chat, locked, game, rules, round }) => {
                Action::Configure { chat, locked, game, rules: rules.map(Box::new), round }
            }
            Request::Rename(request::Rename { name, player }) => Action::Rename { name, player },
            Request::Remove(request::Remove { player }) => Action::Remove { player },
        };
        encode(self.act(action).await, id)
    }

    async fn act(&mut self, action: Action) -> Answer {
        self.membership()?;
        let is_leaving = matches!(action, Action::Leave);
        match action {
            Action::Leave => {}
            Action::Chat { .. } => self.count_line()?,
            Action::SetList { .. } | Action::Rename { .. } => {
                may_store_extras(&self.account)?;
            }
            _ => self.may_store()?,
        }
        let seq = self.membership()?.act(action).await?;
        if is_leaving {
            self.membership = None;
        }
        Ok(Message::Ok { seq })
    }

    fn count_line(&mut self) -> Result<(), Failure> {
        may_store_extras(&self.account)?;
        let (&Membership { code, player, .. }, Account { address, chat, .. }) =
            (self.membership()?, &*self.account);
        chat.check().map_err(|wait| wait.because("too many chat lines from your address"))?;
        let chat_lines = self
            .chat_lines
            .get_or_insert_with(|| self.app.limiter.chat_lines(code, player, *address));
        chat_lines.take().map_err(|wait| wait.because("too many chat lines; slow down"))?;
        chat.charge(1);
        Ok(())
    }

    fn may_store(&self) -> Result<(), Failure> {
        self.account.storage.check().map_err(|wait| wait.because(STORED_TOO_MUCH))
    }

    fn membership(&self) -> Result<&Membership, Failure> {
        let refusal = || ErrorCode::NotInRoom.because("create, join, watch or resume a room first");
        Ok(self.membership.as_ref().ok_or_else(refusal)?)
    }
}

/// What a round can do without stops first, so that the rounds in play go on.
fn may_store_extras(account: &Account) -> Result<(), Failure> {
    account.storage.check_half().map_err(|wait| wait.because(STORED_TOO_MUCH))
}

//! What one connection may ask, and the one reply that each request gets.

mod entering;
mod matching;
mod past;
mod queries;

use std::sync::Arc;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use uuid::Uuid;

pub use self::matching::{SEEKERS_AT_ONCE, Seeker, make_matches};
use super::App;
use super::close::Close;
use super::failure::Failure;
use super::limits::{Account, Meter};
use super::live::{Dismissal, Membership};
use crate::protocol::request::{self, Id, Request};
use crate::protocol::{ErrorCode, Level, Message, Refusal};
use crate::room::{Action, Step, TypedSecret};

type Answered = Result<Message, Failure>;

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
            Ok(request) => self.dispatch(request, id.clone()).await,
            Err(failure) => Err(failure),
        };
        answer.or_else(|failure| match failure {
            Failure::Refused(refusal) => Ok(self.refuse(id, refusal)),
            Failure::InDoubt => Err(Close::Failed),
        })
    }

    pub fn answer_binary(&self) -> Utf8Bytes {
        self.app.metrics.requests.inc();
        let message = "binary frames are not read: send JSON as text";
        self.refuse(None, ErrorCode::BadRequest.because(message))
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
        let Some(membership) = &self.membership else { return Ok(None) };
        match membership.outbox.take() {
            Ok(frame) => Ok(frame),
            Err(Dismissal::Closed(close)) => Err(close),
            Err(Dismissal::Removed(reason)) => {
                self.membership = None;
                Ok(Some(Message::Removed { reason }.encode(None).into()))
            }
        }
    }

    async fn dispatch(&mut self, request: Request, id: Option<Id>) -> Result<Utf8Bytes, Failure> {
        let step = |step, round| Action::Step { step, round };
        let typed = |secret: request::Typed, hint, anyway: Option<bool>| TypedSecret {
            secret: secret.into(),
            hint,
            anyway: anyway.unwrap_or(false),
        };
        let answer = match request {
            Request::Create(_)
            | Request::Join(_)
            | Request::Watch(_)
            | Request::Resume(_)
            | Request::QuickMatch(_)
                if self.membership.is_some() =>
            {
                Err(ErrorCode::AlreadyInRoom.because("leave this room first").into())
            }
            Request::Create(create) => self.create(create).await,
            Request::Join(join) => self.join(join).await,
            Request::Watch(watch) => self.watch(watch).await,
            Request::Resume(resume) => self.resume(resume).await,
            Request::QuickMatch(quick_match) => self.quick_match(quick_match).await,
            Request::Peek(peek) => self.peek(peek).await,
            Request::ListRooms(list_rooms) => self.list_rooms(list_rooms).await,
            Request::RandomWord(random_word) => self.random_word(random_word).await,
            Request::About(_) => Ok(self.about()),
            Request::Ping(_) => Ok(Message::Pong {}),
            // These answers are large, and come encoded.
            Request::History(history) => return self.history(id, history.before).await,
            Request::Replay(replay) => return self.replay(id, replay).await,
            Request::Compare(compare) => return self.compare(id, compare.round).await,
            Request::Report(_) => return self.report(id).await,
            Request::Close(_) => {
                let seq = self.membership()?.close().await?;
                self.app.store.wiped().await;
                Ok(Message::Ok { seq })
            }
            Request::SetSecret(request::SetSecret { secret, hint, round, replace, anyway }) => {
                let (typed, replace) = (typed(secret, hint, anyway), replace.unwrap_or(false));
                self.act(Action::SetSecret { typed, salt: rand::random(), round, replace }).await
            }
            Request::SetList(request::SetList { secrets, from, anyway }) => {
                let salted = secrets
                    .into_iter()
                    .map(|one| (typed(one.secret, one.hint, anyway), rand::random()));
                let from = from.unwrap_or(0).into();
                self.act(Action::SetList { secrets: salted.collect(), from }).await
            }
            Request::Guess(request::Guess { guess, turn }) => {
                self.act(Action::Guess { guess: guess.into(), turn }).await
            }
            Request::Start(start) => self.act(step(Step::Start, start.round)).await,
            Request::End(end) => self.act(step(Step::End, end.round)).await,
            Request::Rematch(request::Rematch { round, secret: Some(secret), hint, anyway }) => {
                let typed = typed(secret, hint, anyway);
                self.act(Action::RematchWith { typed, salt: rand::random(), round }).await
            }
            Request::Rematch(rematch) => self.act(step(Step::Rematch, rematch.round)).await,
            Request::Resign(resign) => self.act(step(Step::Resign, resign.round)).await,
            Request::Claim(claim) => self.act(step(Step::Claim, claim.round)).await,
            Request::Leave(_) => self.act(Action::Leave).await,
            Request::AddBot(request::AddBot { level }) => {
                let level = level.unwrap_or(Level::Normal);
                self.act(Action::AddBot { player: Uuid::new_v4(), level }).await
            }
            Request::Chat(request::Chat { text }) => self.act(Action::Chat { text }).await,
            Request::Configure(request::Configure { chat, locked, game, rules, round, title }) => {
                let rules = rules.map(Box::new);
                self.act(Action::Configure { chat, locked, game, rules, round, title }).await
            }
            Request::SetRoster(request::SetRoster { names }) => {
                self.act(Action::SetRoster { names }).await
            }
            Request::Release(request::Release { player }) => {
                self.act(Action::Release { player }).await
            }
            Request::Rename(request::Rename { name, player }) => {
                self.act(Action::Rename { name, player }).await
            }
            Request::Remove(request::Remove { player }) => {
                self.act(Action::Remove { player }).await
            }
        };
        Ok(answer?.encode(id).into())
    }

    async fn act(&mut self, action: Action) -> Answered {
        let me = self.membership()?.player;
        let is_leaving = matches!(action, Action::Leave);
        match action {
            Action::Leave => {}
            Action::Chat { .. } => self.count_line()?,
            // The others read a new name as they do a line of chat.
            Action::Rename { player, .. } if player.is_none_or(|player| player == me) => {
                self.count_line()?
            }
            Action::SetList { .. } | Action::SetRoster { .. } | Action::Rename { .. } => {
                may_store_extras(&self.account)?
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

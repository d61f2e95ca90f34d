//! The task of one live room: its calls, in order, and what it shows after each.

mod closing;
mod committing;
mod mailbox;
mod timers;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;
use uuid::Uuid;

use self::committing::{Committed, Order};
use self::mailbox::{Mailbox, Taken, WaitingAction};
use super::members::{self, Members};
use super::registry::Shared;
use super::{Admission, Ask, Call, Entrance, Outbox, Welcome, snapshot_cache};
use crate::protocol::{ErrorCode, Phase, RoomCode};
use crate::room::{Action, Command, Context, Millis, Offer, Presence, Room, Step};
use crate::server::App;
use crate::server::failure::Failure;
use crate::server::limits::{Account, timed, timed_for_all};
use crate::store::Attendance;

/// In a room with more connections than this, news of what others do is gathered.
const SMALL_ROOM: usize = 8;
/// It then waits this long for each connection, so the cost a second stays in proportion to their
/// number and not to its square.
const GATHER_PER_MEMBER: Millis = 10;
const MAX_GATHER: Millis = 1000;
const PAIR_EVERY: Millis = 1000;
/// How soon a chore that the store failed is tried again.
pub const RETRY: Millis = 250;

struct LiveRoom<'a> {
    app: &'a Arc<App>,
    shared: &'a Shared,
    room: Arc<Room>,
    snapshot_seq: u64,
    /// The account behind the latest change, or until there is one, the account that had the room
    /// loaded. It pays for what follows unasked: a bot's answer, a clock's end and gathered news.
    last_actor: Arc<Account>,
    members: Members,
    presence: Presence,
    /// The room's connections on other nodes.
    elsewhere: Attendance,
    /// Whether seats or connections have changed since `presence` was worked out.
    has_comings_or_goings: bool,
    /// What the directory has from this node: the room's connections, and its free seat.
    here: Attendance,
    offer: Option<Offer>,
    has_published: bool,
    is_erased: bool,
    /// The milestone that every member has been shown.
    shown: (u32, Phase),
    gather_at: Option<Millis>,
    bot_at: Option<Millis>,
    /// When to look for another quick match that waits, while this one does.
    pair_at: Option<Millis>,
    /// Chores wait until then, after the store has failed one.
    retry_at: Option<Millis>,
}

/// Returns when no connection is left, with whether the directory was told anything. Each piece of
/// work is boxed, so that a room at rest does not carry the state of a load or a commit.
pub async fn run(
    app: &Arc<App>,
    opener: Arc<Account>,
    code: RoomCode,
    calls: mpsc::Receiver<Box<Call>>,
    shared: &Shared,
) -> bool {
    let mut mailbox = Mailbox::new(calls);
    let loading = Box::pin(LiveRoom::load(app, opener.clone(), code, shared));
    let mut live = match timed(loading, &opener).await {
        Ok(live) => live,
        Err(failure) => {
            mailbox.refuse_all(shared, failure).await;
            return false;
        }
    };
    while !live.is_erased {
        let chore_in =
            live.next_chore().map(|at| Duration::from_millis(at.saturating_sub(live.now())));
        let taken = tokio::select! {
            biased;
            taken = mailbox.next() => match taken {
                Some(taken) => Some(taken),
                None => break,
            },
            () = shared.wake.notified() => None,
            () = sleep(chore_in.unwrap_or_default()), if chore_in.is_some() => None,
        };
        live.has_comings_or_goings |= live.members.sweep();
        match taken {
            Some(Taken::Together(moves)) => {
                let accounts: Vec<_> = moves.iter().map(|one| one.account.clone()).collect();
                timed_for_all(Box::pin(live.act(moves)), &accounts).await;
            }
            Some(Taken::Alone(call)) => {
                let Call { account, ask } = *call;
                timed(Box::pin(live.answer(&account, ask)), &account).await;
            }
            None => {
                let account = live.last_actor.clone();
                timed(Box::pin(live.wake()), &account).await;
            }
        }
    }
    Box::pin(live.end(mailbox)).await;
    live.has_published
}

fn still_in(actor: Option<Uuid>) -> Result<Uuid, Failure> {
    Ok(actor.ok_or_else(|| ErrorCode::NotInRoom.because("you are no longer in the room"))?)
}

impl<'a> LiveRoom<'a> {
    async fn load(
        app: &'a Arc<App>,
        opener: Arc<Account>,
        code: RoomCode,
        shared: &'a Shared,
    ) -> Result<Box<Self>, Failure> {
        let (room, snapshot_seq) = snapshot_cache::restore(app, code).await?;
        tracing::debug!(seq = room.seq(), "loaded");
        Ok(Box::new(Self {
            app,
            shared,
            shown: room.milestone(),
            room: Arc::new(room),
            snapshot_seq,
            last_actor: opener,
            members: Members::default(),
            presence: Presence::default(),
            elsewhere: Attendance::default(),
            has_comings_or_goings: true,
            here: Attendance::default(),
            offer: None,
            has_published: false,
            is_erased: false,
            gather_at: None,
            bot_at: None,
            pair_at: None,
            retry_at: None,
        }))
    }

    /// States go out before the reply, so that a connection finds both and writes them together.
    async fn answer(&mut self, account: &Arc<Account>, ask: Ask) {
        match ask {
            Ask::Enter(entrance, outbox, reply) => {
                let welcome = self.admit(account, entrance, outbox.clone()).await;
                self.publish(self.members.owner(&outbox).as_slice()).await;
                let _ = reply.send(welcome);
            }
            Ask::Act(action, outbox, reply) => {
                let account = account.clone();
                self.act(vec![WaitingAction { account, action, outbox, reply }]).await;
            }
            Ask::Close(outbox, reply) => {
                let closed = self.close(self.members.owner(&outbox)).await;
                self.publish(&[]).await;
                let _ = reply.send(closed);
            }
            Ask::Look(reply) => {
                let caught_up = self.catch_up_if_shared().await;
                self.publish(&[]).await;
                let _ = reply.send(caught_up.map(|_| self.room.clone()));
            }
            Ask::Peek(token, reply) => {
                let refreshed = self.refresh().await;
                self.publish(&[]).await;
                let _ = reply.send(refreshed.map(|()| self.room.preview(token, self.context())));
            }
            #[cfg(test)]
            Ask::Panic => panic!("on purpose"),
        }
    }

    async fn act(&mut self, actions: Vec<WaitingAction>) {
        let (mut actors, mut orders, mut replies) = (Vec::new(), Vec::new(), Vec::new());
        for WaitingAction { account, action, outbox, reply } in actions {
            match still_in(self.members.owner(&outbox)) {
                Ok(actor) => {
                    actors.push(actor);
                    orders.push((account, Command::Act(actor, action)));
                    replies.push(reply);
                }
                Err(failure) => drop(reply.send(Err(failure))),
            }
        }
        let outcomes = self.commit_actions(&orders).await;
        let outcomes = outcomes.unwrap_or_else(|failure| vec![Err(failure); orders.len()]);
        self.publish(&actors).await;
        for (reply, outcome) in replies.into_iter().zip(outcomes) {
            let _ = reply.send(outcome);
        }
    }

    async fn commit_actions(&mut self, orders: &[Order]) -> Result<Vec<Committed>, Failure> {
        self.refresh_presence();
        let is_claim = |(_, command): &Order| {
            matches!(command, Command::Act(_, Action::Step { step: Step::Claim, .. }))
        };
        // Nobody loses for being away while the server was.
        if orders.iter().any(is_claim) {
            self.restart_waits().await?;
        }
        self.commit_together(orders).await
    }

    async fn wake(&mut self) {
        if !self.is_waiting_to_retry() && self.do_chores().await.is_err() {
            self.retry_at = Some(self.now() + RETRY);
        }
        self.publish(&[]).await;
    }

    /// Makes the room fit to be shown to someone who comes from outside.
    async fn refresh(&mut self) -> Result<(), Failure> {
        if self.app.store.is_shared() {
            self.catch_up_with_everything().await?;
        }
        self.refresh_presence();
        // Nobody is shown a clock that downtime has eaten into. If the store cannot be written,
        // they may still come in and look.
        let _ = self.run_clocks().await;
        let _ = self.restart_waits().await;
        Ok(())
    }

    async fn admit(
        &mut self,
        account: &Arc<Account>,
        entrance: Entrance,
        outbox: Arc<Outbox>,
    ) -> Result<Welcome, Failure> {
        self.refresh().await?;
        let bad_token = || ErrorCode::BadToken.because("that token opens no seat in this room");
        let is_waiting = matches!(self.room.offer(self.context()), Some(Offer::Waiting { .. }));
        let (player, watching_as) = match entrance {
            Entrance::Match(_) if !is_waiting => {
                return Err(ErrorCode::RoomFull.because("that seat is no longer on offer").into());
            }
            Entrance::Join(newcomer) | Entrance::Match(newcomer) => {
                let token = newcomer.token;
                self.commit(account, Command::Join(newcomer)).await?;
                (self.room.holder(token).ok_or_else(bad_token)?, None)
            }
            Entrance::Resume(token) => {
                match (self.room.holder(token), self.room.forwarding(token)) {
                    (None, Some(elsewhere)) => return Ok(Welcome::Forwarded(elsewhere)),
                    (holder, _) => (holder.ok_or_else(bad_token)?, None),
                }
            }
            Entrance::Watch(visit) => {
                let person = self.room.admit_spectator(&visit, self.context())?;
                (person.player, Some(person.name))
            }
        };
        self.members.add(player, watching_as, outbox, &self.room);
        self.has_comings_or_goings = true;
        let seeker = self.room.seeker().filter(|(_, seeker)| seeker.player == player);
        let (seq, pass) = (self.room.seq(), self.room.pass(player));
        Ok(Welcome::Admitted(Admission { player, seq, pass, seeker }))
    }

    /// Tells the members, `first` without delay, and the directory what has changed.
    async fn publish(&mut self, first: &[Uuid]) {
        if self.is_erased {
            return;
        }
        self.refresh_presence();
        self.update_members(first);
        let due = || self.now() + self.bot_pace();
        self.bot_at = self.room.bot_to_move().map(|_| self.bot_at.unwrap_or_else(due));
        self.update_directory().await;
        let is_waiting = matches!(self.offer, Some(Offer::Waiting { .. }));
        self.pair_at = is_waiting.then(|| self.pair_at.unwrap_or_else(|| self.now() + PAIR_EVERY));
    }

    fn update_members(&mut self, first: &[Uuid]) {
        let context = self.app.context(&self.presence);
        let is_milestone = std::mem::replace(&mut self.shown, self.room.milestone()) != self.shown;
        let is_for_all = self.members.len() <= SMALL_ROOM
            || is_milestone
            || self.gather_at.is_some_and(|at| at <= context.now);
        // Two who play each other never wait, however many watch.
        let room = &self.room;
        let is_one_of_two =
            |member| room.rules().seats() == 2 && room.people().any(|id| id == member);
        self.members
            .update(room, context, |id| is_for_all || first.contains(&id) || is_one_of_two(id));
        let wait = (GATHER_PER_MEMBER * self.members.len() as Millis).min(MAX_GATHER);
        self.gather_at =
            self.members.is_anyone_behind().then(|| self.gather_at.unwrap_or(context.now + wait));
    }

    async fn update_directory(&mut self) {
        let offer = self.room.offer(self.context()).filter(|_| !self.here.players.is_empty());
        if offer != self.offer {
            self.offer = offer;
            self.shared.must_publish.store(true, Ordering::Relaxed);
        }
        if !self.is_waiting_to_retry() && self.shared.must_publish.swap(false, Ordering::Relaxed) {
            self.has_published = true;
            let directory = &self.app.store.directory;
            if directory.publish(self.room.code(), &self.here, self.offer.as_ref()).await.is_err() {
                self.shared.must_publish.store(true, Ordering::Relaxed);
                self.retry_at = Some(self.now() + RETRY);
            }
        }
    }

    fn refresh_presence(&mut self) {
        if !std::mem::take(&mut self.has_comings_or_goings) {
            return;
        }
        let here = self.members.attendance();
        let presence =
            members::presence(&self.room, [&here, &self.elsewhere], &self.presence, self.now());
        if presence != self.presence {
            self.presence = presence;
            self.members.fall_behind();
        }
        if here != self.here {
            self.here = here;
            self.shared.must_publish.store(true, Ordering::Relaxed);
        }
    }

    fn now(&self) -> Millis {
        self.app.store.clock().now()
    }

    fn context(&self) -> Context<'_> {
        self.app.context(&self.presence)
    }
}

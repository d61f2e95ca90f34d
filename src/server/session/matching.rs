//! Pairing strangers.
//!
//! One lock, shared by all nodes, makes two arrivals find each other. Those who arrive while it is
//! taken are seated together in the next batch, so a crowd needs few batches.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::entering::{newcomer, open};
use super::{Answered, Session};
use crate::protocol::request::QuickMatch;
use crate::protocol::{ErrorCode, RoomCode};
use crate::room::{MatchQueue, Newcomer, Opening, ValidRules};
use crate::server::App;
use crate::server::failure::Failure;
use crate::server::limits::Account;
use crate::server::live::offers::{Found, enter_any, find};
use crate::server::live::{Entered, Entrance};
use crate::server::work::Turn;
use crate::store::{MATCHMAKING_WAIT, OfferQuery};

/// Few enough that a batch ends well before the database takes its lock back.
pub const SEEKERS_AT_ONCE: usize = 64;

/// Someone who has asked for a quick match, and has no answer yet.
pub struct Seeker {
    person: Newcomer,
    queue: MatchQueue,
    rules: ValidRules,
    may_be_resent: bool,
    account: Arc<Account>,
    reply: oneshot::Sender<Result<Entered, Failure>>,
}

impl Session {
    pub(super) async fn quick_match(&mut self, request: QuickMatch) -> Answered {
        let message = "this server has no quick matches: `create` a room and share its code";
        ErrorCode::BadRequest.unless(self.app.policy.allows_strangers, message)?;
        let QuickMatch { game, name, language, token, format, rounds, real_words, words } = request;
        let (language, format) = (language.unwrap_or_default(), format.unwrap_or_default());
        let queue = MatchQueue::new(game, language, format, real_words.unwrap_or(false));
        let rules = ValidRules::quick(queue, rounds, words)?;
        let may_be_resent = token.is_some();
        let (person, token) = newcomer(name, token)?;
        let (account, (reply, answer)) = (self.account.clone(), oneshot::channel());
        let seeker = Seeker { person, queue, rules, may_be_resent, account, reply };
        let seating = timeout(MATCHMAKING_WAIT, async {
            let _turn = Turn::take(&self.account).await?;
            self.app.seekers.send(seeker).await.map_err(|_| busy())?;
            answer.await.map_err(|_| busy())?
        });
        let entered = seating.await.map_err(|_| busy())??;
        Ok(self.finish_entering(entered, Some(token)))
    }
}

fn busy() -> Failure {
    ErrorCode::Unavailable.because("matchmaking is busy; try again").into()
}

/// Seats this node's seekers, a batch at a time.
pub async fn make_matches(app: Arc<App>, mut seekers: mpsc::Receiver<Seeker>) {
    while let Some(first) = seekers.recv().await {
        let batch = async {
            let others = std::iter::from_fn(|| seekers.try_recv().ok());
            let arrivals = std::iter::once(first).chain(others);
            let mut queues = HashMap::<MatchQueue, Vec<Seeker>>::new();
            for seeker in arrivals.filter(|seeker| !seeker.reply.is_closed()).take(SEEKERS_AT_ONCE)
            {
                queues.entry(seeker.queue).or_default().push(seeker);
            }
            join_all(queues.into_values().map(|queue| seat_all(&app, queue))).await;
        };
        // Without the lock, the first seeker is dropped, and so refused.
        if let Err(error) = app.store.directory.matchmaking(batch).await {
            tracing::debug!(%error, "cannot make matches");
        }
    }
}

/// Seats the seekers of one queue. Each pass answers at least one.
async fn seat_all(app: &Arc<App>, mut seekers: Vec<Seeker>) {
    loop {
        let unseated = join_all(seekers.into_iter().map(|seeker| seeker.find_own_seat(app))).await;
        let mut unseated = unseated.into_iter().flatten();
        let Some(first) = unseated.next() else { return };
        // Whoever waits already goes first, and may be one of these seekers in another tab.
        let waiting = find(app, OfferQuery::Waiting(first.queue)).await;
        seekers = match first.join_any(app, waiting).await {
            None => unseated.collect(),
            Some(first) => pair_off(app, std::iter::once(first).chain(unseated).collect()).await,
        };
    }
}

/// Makes matches of seekers, all at once, and returns those who must look again.
async fn pair_off(app: &Arc<App>, seekers: Vec<Seeker>) -> Vec<Seeker> {
    // A token that comes twice finds its seat in the next pass.
    let mut tokens = HashSet::new();
    let (distinct, repeated): (Vec<_>, Vec<_>) =
        seekers.into_iter().partition(|seeker| tokens.insert(seeker.person.token));
    let mut distinct = distinct.into_iter();
    let pairs = std::iter::from_fn(|| Some((distinct.next()?, distinct.next())));
    let matches = join_all(pairs.map(|(host, guest)| async move {
        let room = host.open_room(app).await;
        guest?.join_any(app, Ok(Vec::from_iter(room))).await
    }));
    matches.await.into_iter().flatten().chain(repeated).collect()
}

/// A method that returns the seeker has found them no seat; otherwise they have had their answer.
impl Seeker {
    async fn find_own_seat(self, app: &Arc<App>) -> Option<Self> {
        if !self.may_be_resent {
            return Some(self);
        }
        let token = self.person.token;
        let made = find(app, OfferQuery::Made(self.queue, token)).await;
        self.try_rooms(app, made, Entrance::Resume(token)).await
    }

    async fn join_any(self, app: &Arc<App>, rooms: Found) -> Option<Self> {
        let entrance = Entrance::Match(self.person.clone());
        self.try_rooms(app, rooms, entrance).await
    }

    async fn try_rooms(self, app: &Arc<App>, rooms: Found, entrance: Entrance) -> Option<Self> {
        let entering = async { enter_any(app, &self.account, rooms?, entrance).await };
        let Some(answer) = entering.await.transpose() else { return Some(self) };
        let _ = self.reply.send(answer);
        None
    }

    /// Answers with a new room, and returns its code if the seeker is in it.
    async fn open_room(self, app: &Arc<App>) -> Option<RoomCode> {
        let quick = Some(self.queue.language);
        let opening = Opening { quick, ..Opening::new(self.rules, self.person) };
        let answer = open(app, &self.account, &opening).await;
        let room = answer.as_ref().ok().map(|(membership, _)| membership.code);
        self.reply.send(answer).ok().and(room)
    }
}

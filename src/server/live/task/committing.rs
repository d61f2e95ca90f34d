//! Decide, store, apply; and catching up when another node has stored first.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::LiveRoom;
use crate::protocol::{ErrorCode, Removal};
use crate::room::{Change, Command, Context, Damage, Entry, Event, Millis, Room};
use crate::server::close::Close;
use crate::server::failure::Failure;
use crate::server::limits::Account;
use crate::server::live::{Dismissal, snapshot_cache};
use crate::store::{Appended, Run};

/// Each lost race means that someone else's change went in, so even a full party spread over many
/// nodes gets through in far fewer.
const ATTEMPTS: usize = 200;
/// A room that never empties leaves a snapshot this often, so that a restart has little to fold.
const SNAPSHOT_EVERY: u64 = 2000;

/// A command, and the account that pays for what it stores.
pub type Order = (Arc<Account>, Command);
/// The version of the room that holds a command's effect, or why it has none.
pub type Committed = Result<u64, Failure>;

impl LiveRoom<'_> {
    pub async fn commit(&mut self, account: &Arc<Account>, command: Command) -> Committed {
        let outcomes = self.commit_together(&[(account.clone(), command)]).await?;
        outcomes.into_iter().next().unwrap_or(Err(Failure::InDoubt))
    }

    /// Carries out commands in their order, after whatever the clocks did before them.
    pub async fn commit_together(&mut self, orders: &[Order]) -> Result<Vec<Committed>, Failure> {
        for _ in 0..ATTEMPTS {
            let now = self.run_clocks().await?;
            if let Some(outcomes) = self.attempt_together(orders, now).await? {
                return Ok(outcomes);
            }
        }
        Err(ErrorCode::Unavailable.because("the room is too busy; try again").into())
    }

    /// Tries a command that nobody waits for, once: after a lost race it may be out of date.
    pub async fn attempt(&mut self, command: Command, now: Millis) -> Result<(), Failure> {
        let outcomes = self.attempt_together(&[(self.last_actor.clone(), command)], now).await?;
        outcomes.into_iter().flatten().try_for_each(|outcome| outcome.map(drop))
    }

    /// Decides each command on the room that the one before would leave, and stores all in one trip.
    /// Even a refusal may rest on an earlier command, so no outcome holds unless that trip succeeds.
    /// Gives `None` if the copy was behind and has caught up, so that all must be decided again.
    async fn attempt_together(
        &mut self,
        orders: &[Order],
        now: Millis,
    ) -> Result<Option<Vec<Committed>>, Failure> {
        let (store, context) = (&self.app.store, Context { now, ..self.context() });
        let mut run = Run::starting_at(self.room.code(), self.room.seq() + 1);
        let (mut latest, mut changes) = (self.room.clone(), Vec::new());
        let decide = |(account, command): &'_ Order| {
            if let Some(change) = latest.decide(command, context)? {
                let bytes = store.extend(&mut run, &change.entry)?;
                latest = change.room.clone();
                changes.push((account.clone(), bytes, change));
            }
            Ok(latest.seq())
        };
        let outcomes = orders.iter().map(decide).collect();
        if changes.is_empty() {
            // No write will test these answers, so they must come from a copy that is up to date.
            return Ok((!self.catch_up_if_shared().await?).then_some(outcomes));
        }
        match store.append_run(run).await? {
            Appended::Stored { .. } => {
                for (account, bytes, change) in changes {
                    account.storage.charge(bytes);
                    self.last_actor = account;
                    self.apply(change);
                }
                Ok(Some(outcomes))
            }
            Appended::Conflict if self.catch_up().await? => Ok(None),
            // Nothing newer, and yet no place for the entries: the store has lost the last one.
            Appended::Conflict => {
                Err(Damage { seq: self.room.seq(), problem: "is missing" }.into())
            }
        }
    }

    /// Takes on a change that this node has stored.
    fn apply(&mut self, Change { entry, room }: Change) {
        self.app.metrics.changes.inc();
        let before = std::mem::replace(&mut self.room, room);
        self.update_cache(before, &entry);
        self.announce(&entry);
    }

    /// Brings the cache up to date, if that is due, without keeping the room waiting.
    fn update_cache(&mut self, before: Arc<Room>, entry: &Entry) {
        let closing = before.closes_history_page(entry).then_some(before);
        if closing.is_some() || self.is_snapshot_due(SNAPSHOT_EVERY) {
            self.snapshot_seq = self.room.seq();
            let (app, room) = (self.app.clone(), self.room.clone());
            self.app.tasks.spawn(async move { snapshot_cache::keep(&app, room, closing).await });
        }
    }

    /// Whether a snapshot would save more than it costs, and this many entries besides.
    pub fn is_snapshot_due(&self, entries: u64) -> bool {
        let unsaved = self.room.seq() - self.snapshot_seq;
        unsaved >= entries && unsaved >= self.room.snapshot_cost()
    }

    /// Folds in what other nodes have stored, and tells whether there was anything.
    pub async fn catch_up(&mut self) -> Result<bool, Failure> {
        let entries = self.app.store.load(self.room.code(), self.room.seq()).await?;
        if entries.is_empty() {
            return self.check_existence().await.map(|()| false);
        }
        let mut room = Room::clone(&self.room);
        entries.iter().try_for_each(|entry| room.apply(entry))?;
        self.room = Arc::new(room);
        entries.iter().for_each(|entry| self.announce(entry));
        self.refresh_presence();
        Ok(true)
    }

    /// With one node, a copy cannot fall behind.
    pub async fn catch_up_if_shared(&mut self) -> Result<bool, Failure> {
        Ok(self.app.store.is_shared() && self.catch_up().await?)
    }

    /// Also learns who is connected to other nodes.
    pub async fn catch_up_with_everything(&mut self) -> Result<(), Failure> {
        self.elsewhere = self.app.store.directory.elsewhere(self.room.code()).await?;
        self.has_comings_or_goings = true;
        // What it finds may be a last entry that outlived the room.
        if self.catch_up().await? { self.check_existence().await } else { Ok(()) }
    }

    /// Follows up the notices that have come from other nodes.
    pub async fn follow_notices(&mut self) -> Result<(), Failure> {
        let shared = self.shared;
        if shared.is_stale.swap(false, Ordering::Relaxed) {
            let caught_up = self.catch_up_with_everything().await;
            caught_up.inspect_err(|_| shared.is_stale.store(true, Ordering::Relaxed))?;
        } else if shared.latest_seq.load(Ordering::Relaxed) > self.room.seq() {
            self.catch_up().await?;
        }
        Ok(())
    }

    /// Acts on an entry that is stored and applied, whichever node stored it.
    fn announce(&mut self, entry: &Entry) {
        tracing::trace!(seq = entry.seq, "changed");
        self.members.fall_behind();
        let ending = match entry.events.first() {
            Some(Event::Forwarded { .. }) => Dismissal::Closed(Close::Moved),
            _ => Dismissal::Removed(Removal::Unseated),
        };
        for event in &entry.events {
            match *event {
                Event::Joined { .. } | Event::Returned { .. } => self.has_comings_or_goings = true,
                Event::Left { player }
                | Event::Expelled { player }
                | Event::Released { player } => {
                    self.members.remove(player, ending);
                    self.has_comings_or_goings = true;
                }
                // Another node may have moved for the bot, whose next move has a pause of its own.
                Event::Guessed { player, .. } if self.room.bot_to_move() == Some(player) => {
                    self.bot_at = None
                }
                _ => event.chat_line(entry.seq).into_iter().for_each(|line| self.members.say(line)),
            }
        }
    }
}

//! What a room does unasked: clocks, bots, pairing and catching up. In a cluster every node with a copy
//! may try, and the store lets one of them succeed.

use std::collections::BTreeSet;
use std::time::Duration;

use super::LiveRoom;
use crate::bot;
use crate::protocol::ErrorCode;
use crate::room::{Action, BotTask, Command, Millis, SecretSource};
use crate::server::failure::Failure;
use crate::server::live::offers;
use crate::server::work::{Turn, WorkError};
use crate::store::clock;

/// The room answers nobody while its bot waits for a turn, so the bot does not wait long.
const BOT_PATIENCE: Duration = Duration::from_millis(250);

impl LiveRoom<'_> {
    pub fn next_chore(&self) -> Option<Millis> {
        let begin_at = self.room.is_ready_to_begin(&self.presence).then_some(0);
        let end_at = self.room.ends_without_absent_at(self.context());
        let writes = [self.room.next_deadline(), begin_at, end_at, self.bot_at, self.pair_at]
            .into_iter()
            .flatten()
            .min();
        self.retry_at.or(writes).into_iter().chain(self.gather_at).min()
    }

    pub fn is_waiting_to_retry(&self) -> bool {
        self.retry_at.is_some_and(|at| self.now() < at)
    }

    pub fn bot_pace(&self) -> Millis {
        clock::millis(self.app.config.times.bot_pace)
    }

    pub async fn do_chores(&mut self) -> Result<(), Failure> {
        self.retry_at = None;
        self.follow_notices().await?;
        self.refresh_presence();
        self.restart_waits().await?;
        self.run_clocks().await?;
        let end_at = self.room.ends_without_absent_at(self.context());
        if self.room.is_ready_to_begin(&self.presence) || end_at.is_some_and(|at| at <= self.now())
        {
            self.commit(&self.last_actor.clone(), Command::Tick).await?;
        }
        let now = self.now();
        if self.pair_at.take_if(|at| *at <= now).is_some()
            && let Some((queue, seeker)) = self.room.seeker()
        {
            let (app, seat) = (self.app.clone(), (self.room.code(), seeker.token));
            self.app.tasks.spawn(offers::pair_with_earlier(
                app,
                self.last_actor.clone(),
                seat,
                queue,
            ));
        }
        if self.bot_at.take_if(|at| *at <= now).is_some() {
            self.move_bot().await?;
        }
        Ok(())
    }

    /// Learns of an outage that has interrupted a wait for someone.
    pub async fn restart_waits(&mut self) -> Result<(), Failure> {
        let waits = self.presence.away.values().copied().chain(self.room.oldest_wait());
        if let Some(earliest) = waits.min().map(|began| began.max(self.presence.serving_since))
            && let Some((_, ended)) = self.app.store.uptime.downtime_since(earliest).await?
        {
            self.presence.serving_since = ended;
            self.members.fall_behind();
        }
        Ok(())
    }

    /// Makes up for any downtime, and then ends whatever has run out of time. Returns the moment up to
    /// which that is done.
    pub async fn run_clocks(&mut self) -> Result<Millis, Failure> {
        // Each turn stores an entry or learns of one, and the next finds less to do.
        loop {
            // Read first, so that the outage of any step in it is found.
            let now = self.now();
            if !self.room.is_timed() {
                return Ok(now);
            }
            match self.app.store.uptime.downtime_since(self.room.changed_at()).await? {
                // Dated no earlier than the outage's end, so that it is made up for only once.
                Some((millis, ended)) => {
                    self.attempt(Command::Extend(millis), now.max(ended)).await?
                }
                None if self.room.next_deadline().is_some_and(|at| at <= now) => {
                    self.attempt(Command::Tick, now).await?
                }
                None => return Ok(now),
            }
        }
    }

    async fn move_bot(&mut self) -> Result<(), Failure> {
        let Some((seat, task)) = self.room.bot_task() else { return Ok(()) };
        let (app, rules) = (self.app.clone(), self.room.rules().clone());
        let think = move || match task {
            BotTask::Set { used } => {
                let draw = |used| app.secrets.draw_secret(&rules, used);
                let none = BTreeSet::new();
                let (typed, salt) = draw(&used).or_else(|| draw(&none))?;
                Some(Action::SetSecret { typed, salt, round: None, replace: false })
            }
            BotTask::Guess { level, board } => {
                let guess = bot::guess(level, rules.game, &board, &mut rand::rng())?;
                Some(Action::Guess { guess, turn: None })
            }
        };
        let account = self.last_actor.clone();
        let thinking =
            async { self.app.bots.run(Turn::within(BOT_PATIENCE, &account).await?, think).await };
        let action = match thinking.await {
            // It asks again after a pause, even where its moves have none.
            Err(WorkError::Busy(_)) => {
                self.bot_at = Some(self.now() + self.bot_pace().max(clock::millis(BOT_PATIENCE)));
                return Ok(());
            }
            action => action?,
        };
        let action =
            action.ok_or_else(|| ErrorCode::Unavailable.because("the bot found no move"))?;
        self.attempt(Command::Act(seat, action), self.now()).await
    }
}

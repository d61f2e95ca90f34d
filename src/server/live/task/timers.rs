//! What a room does unasked: clocks, bots and catching up. In a cluster every node with a copy
//! may try, and the store lets one of them succeed.

use std::time::Duration;

use super::LiveRoom;
use crate::bot;
use crate::protocol::ErrorCode;
use crate::room::{Action, BotTask, Command, Millis, TypedSecret};
use crate::server::failure::Failure;
use crate::server::work::{Turn, WorkError};
use crate::store::clock;
use crate::words::Word;

/// The room answers nobody while its bot waits for a turn, so the bot does not wait long.
const BOT_PATIENCE: Duration = Duration::from_millis(250);

impl LiveRoom<'_> {
    pub fn next_chore(&self) -> Option<Millis> {
        let writes = self.room.next_deadline().into_iter().chain(self.bot_at).min();
        self.retry_at.or(writes).into_iter().chain(self.gather_at).min()
    }

    pub fn is_waiting_to_retry(&self) -> bool {
        self.retry_at.is_some_and(|at| clock::now() < at)
    }

    pub fn bot_pace(&self) -> Millis {
        clock::millis(self.app.config.times.bot_pace)
    }

    pub async fn do_chores(&mut self) -> Result<(), Failure> {
        self.retry_at = None;
        self.follow_notices().await?;
        self.restart_graces().await?;
        self.run_clocks().await?;
        if self.bot_at.take_if(|at| *at <= clock::now()).is_some() {
            self.move_bot().await?;
        }
        Ok(())
    }

    /// Nobody can come back during an outage, so an absence counts from the end of the last one.
    pub async fn restart_graces(&mut self) -> Result<(), Failure> {
        if let Some(&earliest) = self.presence.away.values().min()
            && let Some((_, ended)) = self.app.store.uptime.downtime_since(earliest).await?
        {
            self.presence.away.values_mut().for_each(|since| *since = ended.max(*since));
            self.members.fall_behind();
        }
        Ok(())
    }

    /// Makes up for any downtime, and then ends whatever has run out of time.
    pub async fn run_clocks(&mut self) -> Result<(), Failure> {
        // Each turn stores an entry or learns of one, and the next finds less to do.
        while self.room.is_timed() {
            let downtime = self.app.store.uptime.downtime_since(self.room.changed_at()).await?;
            let now = clock::now();
            let (command, at) = match downtime {
                // Dated no earlier than the outage's end, so that it is made up for only once.
                Some((millis, ended)) => (Command::Extend(millis), now.max(ended)),
                None if self.room.next_deadline().is_some_and(|at| at <= now) => {
                    (Command::Tick, now)
                }
                None => break,
            };
            self.attempt(&self.last_actor.clone(), &command, at).await?;
        }
        Ok(())
    }

    async fn move_bot(&mut self) -> Result<(), Failure> {
        let Some((seat, task)) = self.room.bot_task() else { return Ok(()) };
        let (app, rules) = (self.app.clone(), self.room.rules().game);
        let think = move || match task {
            BotTask::Set => {
                let Word { secret, hint } = bot::secret(rules, &app.words, &mut rand::rng());
                let (typed, salt) = (TypedSecret { secret, hint }, rand::random());
                Some(Action::SetSecret { typed, salt, round: None, replace: false })
            }
            BotTask::Guess { level, board } => {
                let guess = bot::guess(level, rules, &board, &mut rand::rng())?;
                Some(Action::Guess { guess, turn: None })
            }
        };
        let account = self.last_actor.clone();
        let thinking =
            async { self.app.bots.run(Turn::within(BOT_PATIENCE, &account).await?, think).await };
        let action = match thinking.await {
            // It asks again after a pause, even where its moves have none.
            Err(WorkError::Busy(_)) => {
                self.bot_at = Some(clock::now() + self.bot_pace().max(clock::millis(BOT_PATIENCE)));
                return Ok(());
            }
            action => action?,
        };
        let action =
            action.ok_or_else(|| ErrorCode::Unavailable.because("the bot found no move"))?;
        // One attempt: if another node has moved for the bot, this move is out of date.
        self.attempt(&account, &Command::Act(seat, action), clock::now()).await?;
        Ok(())
    }
}

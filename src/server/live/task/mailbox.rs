//! The calls that wait for a room, and which of them are stored together.

use std::sync::Arc;

use tokio::sync::mpsc;

use crate::room::{Action, Step};
use crate::server::failure::Failure;
use crate::server::limits::Account;
use crate::server::live::registry::Shared;
use crate::server::live::{Ask, Call, Outbox, Reply};

/// What a room takes up at one time.
pub enum Taken {
    Alone(Box<Call>),
    /// Moves that were waiting one behind another.
    Together(Vec<WaitingAction>),
}

pub struct WaitingAction {
    pub account: Arc<Account>,
    pub action: Action,
    pub outbox: Arc<Outbox>,
    pub reply: Reply<u64>,
}

impl WaitingAction {
    /// Takes an action of the kind that a whole class takes at once. Each costs about the same, so
    /// their accounts can share the cost evenly, and none changes who is in the room.
    fn of_move(call: Box<Call>) -> Result<Self, Box<Call>> {
        match call.ask {
            Ask::Act(
                action @ (Action::Guess { .. }
                | Action::Chat { .. }
                | Action::Step { step: Step::Rematch | Step::Resign, .. }),
                outbox,
                reply,
            ) => Ok(Self { account: call.account, action, outbox, reply }),
            _ => Err(call),
        }
    }
}

pub struct Mailbox {
    calls: mpsc::Receiver<Box<Call>>,
    /// The call that ended the last moves.
    held: Option<Box<Call>>,
}

impl Mailbox {
    pub fn new(calls: mpsc::Receiver<Box<Call>>) -> Self {
        Self { calls, held: None }
    }

    /// Waits for one call and never for a second. Gives `None` when no connection is left.
    pub async fn next(&mut self) -> Option<Taken> {
        let first = match self.held.take() {
            Some(call) => call,
            None => self.calls.recv().await?,
        };
        let mut moves = match WaitingAction::of_move(first) {
            Ok(first) => vec![first],
            Err(call) => return Some(Taken::Alone(call)),
        };
        while self.held.is_none()
            && moves.len() < self.calls.max_capacity()
            && let Ok(call) = self.calls.try_recv()
        {
            match WaitingAction::of_move(call) {
                Ok(next) => moves.push(next),
                Err(call) => self.held = Some(call),
            }
        }
        Some(Taken::Together(moves))
    }

    /// Drops every call, and leaves the reason where their callers will look.
    pub async fn refuse_all(mut self, shared: &Shared, failure: Failure) {
        let _ = shared.refusal.set(failure);
        self.calls.close();
        while self.calls.recv().await.is_some() {}
    }
}

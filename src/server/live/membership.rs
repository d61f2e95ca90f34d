//! A connection's end of its place in a room.

use std::ops::RangeInclusive;
use std::sync::Arc;

use uuid::Uuid;

use super::registry::{Registry, RoomSender};
use super::{Admission, Ask, Dismissal, Entrance, Outbox, Welcome, snapshot_cache};
use crate::protocol::{ErrorCode, Preview, RoomCode};
use crate::room::{Action, History, TokenHash};
use crate::server::App;
use crate::server::close::Close;
use crate::server::failure::Failure;
use crate::server::limits::Account;

/// A seat moves only when its player comes back to a quick match that found nobody.
const MAX_FORWARDINGS: usize = 6;

/// Dropping this takes the connection out of the room, and leaves its seat as it is.
pub struct Membership {
    pub code: RoomCode,
    pub player: Uuid,
    pub outbox: Arc<Outbox>,
    pub(super) sender: RoomSender,
}

pub type Entered = (Membership, Admission);

impl Membership {
    pub async fn enter(
        app: &Arc<App>,
        account: &Arc<Account>,
        mut code: RoomCode,
        entrance: Entrance,
    ) -> Result<Entered, Failure> {
        for _ in 0..=MAX_FORWARDINGS {
            let sender = Registry::sender(app, account, code);
            // Made first, so that the room lets go of a connection that ends while it enters.
            let mut this = Self { code, player: Uuid::nil(), outbox: Arc::default(), sender };
            let call = |reply| Ask::Enter(entrance.clone(), this.outbox.clone(), reply);
            match this.sender.ask(call).await? {
                Welcome::Admitted(admission) => {
                    this.player = admission.player;
                    return Ok((this, admission));
                }
                Welcome::Forwarded(elsewhere) => code = elsewhere,
            }
        }
        Err(ErrorCode::Unavailable.because("the room does not answer; try again").into())
    }

    /// Returns the version of the room that holds the action's effect.
    pub async fn act(&self, action: Action) -> Result<u64, Failure> {
        self.sender.ask(|reply| Ask::Act(action, self.outbox.clone(), reply)).await
    }

    /// Erases the room, and returns the version that it had.
    pub async fn close(&self) -> Result<u64, Failure> {
        self.sender.ask(|reply| Ask::Close(self.outbox.clone(), reply)).await
    }

    /// The room as it stands, with no more of its past than it holds itself.
    pub async fn look(&self) -> Result<History, Failure> {
        Ok(History::new(self.sender.ask(Ask::Look).await?, self.player))
    }

    /// Adds to a history what it lacks of some rounds.
    pub async fn fetch(
        &self,
        app: &App,
        history: &mut History,
        rounds: &RangeInclusive<u32>,
    ) -> Result<(), Failure> {
        let shared = &self.sender.shared;
        for number in history.pages_for(rounds) {
            history.add(snapshot_cache::history_page(app, shared, self.code, number).await?);
        }
        Ok(())
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.outbox.end(Dismissal::Closed(Close::Gone));
        self.sender.shared.wake.notify_one();
    }
}

/// Looks at a room from outside.
pub async fn peek(
    app: &Arc<App>,
    account: &Arc<Account>,
    code: RoomCode,
    token: Option<TokenHash>,
) -> Result<Preview, Failure> {
    let preview = Registry::sender(app, account, code).ask(|reply| Ask::Peek(token, reply)).await?;
    Ok(Preview { opened_at: preview.opened_at.map(|at| app.store.clock().date_of(at)), ..preview })
}

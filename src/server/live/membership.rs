//! A connection's end of its place in a room.

use std::ops::Deref;
use std::sync::Arc;

use tokio::sync::{MutexGuard, oneshot};

use super::registry::{Link, Registry};
use super::{Admission, Call, Ending, Entrance, Outbox};
use crate::protocol::ErrorCode;
use crate::room::archive::Archive;
use crate::room::{Action, RoomCode};
use crate::server::App;
use crate::server::failure::Failure;
use crate::server::socket::Close;

/// A task that is just ending takes no call, and the next attempt starts a new one.
const ATTEMPTS: usize = 3;

/// Dropping this takes the connection out of the room, and leaves its seat as it is.
pub struct Membership {
    pub code: RoomCode,
    pub admission: Admission,
    pub outbox: Arc<Outbox>,
    pub(super) link: Link,
}

impl Membership {
    pub async fn enter(
        app: &Arc<App>,
        code: RoomCode,
        entrance: Entrance,
    ) -> Result<Self, Failure> {
        for _ in 0..ATTEMPTS {
            let link = Registry::link(app, code);
            let mut this =
                Self { code, admission: Admission::default(), outbox: Arc::default(), link };
            let (reply, answer) = oneshot::channel();
            let call = Call::Enter(entrance.clone(), this.outbox.clone(), reply);
            if this.link.mailbox.send(Box::new(call)).await.is_ok() {
                this.admission = answer.await.map_err(|_| Failure::InDoubt)??;
                return Ok(this);
            }
        }
        Err(ErrorCode::Unavailable.because("the room does not answer; try again").into())
    }

    /// Returns the version of the room that holds the action's effect.
    pub async fn act(&self, action: Action) -> Result<u64, Failure> {
        let (reply, answer) = oneshot::channel();
        let call = Box::new(Call::Act(action, self.outbox.clone(), reply));
        self.link.mailbox.send(call).await.map_err(|_| Failure::InDoubt)?;
        answer.await.map_err(|_| Failure::InDoubt)?
    }

    /// The room's finished rounds, up to date with the store.
    pub async fn archive(&self, app: &App) -> Result<impl Deref<Target = Archive>, Failure> {
        let mut kept = self.link.shared.archive.lock().await;
        let entries = app.store.load(self.code, kept.as_ref().map_or(0, |kept| kept.seq())).await?;
        // Taken out, so that an archive that met damage is not kept.
        let (mut archive, code) = (kept.take().unwrap_or_default(), self.code);
        let folding =
            tokio::task::spawn_blocking(move || archive.extend(code, &entries).map(|()| archive));
        let archive = folding.await.map_err(|_| Failure::InDoubt)??;
        Ok(MutexGuard::map(kept, |kept| &mut **kept.insert(archive)))
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.outbox.end(Ending::Closed(Close::Gone));
        self.link.shared.wake.notify_one();
    }
}

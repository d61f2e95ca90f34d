//! The end of a room that has been erased, by its host or the operator, on this node or another.

use tokio::sync::mpsc;
use uuid::Uuid;

use super::{LiveRoom, refuse, still_in};
use crate::clock;
use crate::protocol::RequestType;
use crate::room::Millis;
use crate::server::failure::Failure;
use crate::server::live::{Call, erase};

/// Longer than any write can be under way.
const IN_FLIGHT: Millis = 10_000;

impl LiveRoom<'_> {
    pub async fn close(&mut self, actor: Option<Uuid>) -> Result<u64, Failure> {
        // No write tests this leave, so it must come from a copy that is up to date.
        if self.app.store.is_shared() {
            self.catch_up().await?;
        }
        self.room.permit(still_in(actor)?, RequestType::Close, self.context())?;
        erase(self.app, self.room.code()).await?;
        tracing::info!("the host erased the room");
        self.is_erased = true;
        Ok(self.room.seq())
    }

    /// Fails, and marks the room's end, if the store no longer has it.
    pub async fn check_existence(&mut self) -> Result<(), Failure> {
        let (store, code) = (&self.app.store, self.room.code());
        if store.exists(code).await? {
            return Ok(());
        }
        // An entry that was on its way while another node erased the room has outlived it.
        if store.is_shared() && clock::now() < self.room.changed_at() + IN_FLIGHT {
            store.erase(code).await?;
        }
        self.is_erased = true;
        Err(Failure::no_such_room())
    }

    /// Tells the members, and refuses whatever they ask before they have heard.
    pub async fn end(&mut self, calls: &mut mpsc::Receiver<Box<Call>>) {
        // If this fails, the registry keeps trying.
        let _ = self.app.store.directory.withdraw(self.room.code()).await;
        self.members.close();
        while let Some(call) = calls.recv().await {
            refuse(*call, &Failure::no_such_room());
        }
    }
}

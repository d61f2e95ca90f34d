//! The end of a live room: everyone has gone, or its host or the operator has erased it, on any node.

use uuid::Uuid;

use super::mailbox::Mailbox;
use super::{LiveRoom, still_in};
use crate::protocol::RequestType;
use crate::room::Millis;
use crate::server::failure::Failure;
use crate::server::live::{erase, snapshot_cache};

/// Longer than any write can be under way.
const IN_FLIGHT: Millis = 10_000;
/// Fewer entries than this load about as quickly as a snapshot would.
const SNAPSHOT_AFTER: u64 = 16;

impl LiveRoom<'_> {
    pub async fn close(&mut self, actor: Option<Uuid>) -> Result<u64, Failure> {
        // Erasing checks no version, so the permission must come from a copy that is up to date.
        self.catch_up_if_shared().await?;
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
        if store.is_shared() && self.now() < self.room.changed_at() + IN_FLIGHT {
            store.erase(code).await?;
        }
        self.is_erased = true;
        Err(Failure::no_such_room())
    }

    /// An erased room tells its members, and refuses whatever they ask before they have heard.
    /// One that has only emptied leaves a snapshot.
    pub async fn end(&mut self, mailbox: Mailbox) {
        if self.is_erased {
            // If this fails, the registry keeps trying.
            let _ = self.app.store.directory.withdraw(self.room.code()).await;
            self.members.close();
            mailbox.refuse_all(self.shared, Failure::no_such_room()).await;
        } else if self.is_snapshot_due(SNAPSHOT_AFTER) && !self.app.stopping.is_cancelled() {
            snapshot_cache::keep(self.app, self.room.clone(), None).await;
        }
    }
}

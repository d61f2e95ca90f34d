//! The limit on chat, which belongs to a person and so outlasts their connection.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use uuid::Uuid;

use super::{ClientIp, Meter};
use crate::protocol::RoomCode;

#[derive(Default)]
pub struct ChatLimits(Mutex<HashMap<RoomCode, Vec<Speaker>>>);

struct Speaker {
    person: Uuid,
    address: ClientIp,
    /// Shared with each connection that the person has spoken on.
    lines: Arc<Meter>,
}

impl Speaker {
    fn has_gone(&self) -> bool {
        Arc::strong_count(&self.lines) == 1
    }
}

impl ChatLimits {
    /// A person's allowance of lines. Anyone can leave and come back as a stranger, so a newcomer
    /// carries on with that of someone from their address who has just gone.
    pub fn of(
        &self,
        room: RoomCode,
        person: Uuid,
        address: ClientIp,
        fresh: impl FnOnce() -> Meter,
    ) -> Arc<Meter> {
        let mut rooms = self.0.lock();
        let speakers = rooms.entry(room).or_default();
        let own = speakers.iter().position(|speaker| speaker.person == person);
        let left =
            || speakers.iter().position(|speaker| speaker.address == address && speaker.has_gone());
        let lines =
            own.or_else(left).map_or_else(|| fresh().into(), |at| speakers.remove(at).lines);
        speakers.push(Speaker { person, address, lines: lines.clone() });
        lines
    }

    pub fn forget_idle(&self) {
        self.0.lock().retain(|_, speakers| {
            speakers.retain(|speaker| !speaker.has_gone() || !speaker.lines.is_full());
            !speakers.is_empty()
        });
    }
}

//! The limit on chat, which belongs to a person and so outlasts their connection.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use uuid::Uuid;

use super::{Address, Meter};
use crate::protocol::RoomCode;

#[derive(Default)]
pub struct Voices(Mutex<HashMap<RoomCode, Vec<Voice>>>);

struct Voice {
    person: Uuid,
    address: Address,
    /// Shared with each connection that the person has spoken on.
    lines: Arc<Meter>,
}

impl Voice {
    fn has_gone(&self) -> bool {
        Arc::strong_count(&self.lines) == 1
    }
}

impl Voices {
    /// A person's allowance of lines. Anyone can leave and come back as a stranger, so a newcomer
    /// carries on with that of someone from their address who has just gone.
    pub fn of(
        &self,
        room: RoomCode,
        person: Uuid,
        address: Address,
        fresh: impl FnOnce() -> Meter,
    ) -> Arc<Meter> {
        let mut rooms = self.0.lock();
        let voices = rooms.entry(room).or_default();
        let own = voices.iter().position(|voice| voice.person == person);
        let left = || voices.iter().position(|voice| voice.address == address && voice.has_gone());
        let lines = own.or_else(left).map_or_else(|| fresh().into(), |at| voices.remove(at).lines);
        voices.push(Voice { person, address, lines: lines.clone() });
        lines
    }

    pub fn forget_idle(&self) {
        self.0.lock().retain(|_, voices| {
            voices.retain(|voice| !voice.has_gone() || !voice.lines.is_full());
            !voices.is_empty()
        });
    }
}

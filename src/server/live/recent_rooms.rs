//! The large rooms that were loaded last. A whole class looks at the same challenges from its first
//! screen, and each look would otherwise unpack every pupil's boards again.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::protocol::RoomCode;
use crate::room::Room;

/// A room with fewer changes is quick to load, and would only push the others out.
const MIN_CHANGES: u64 = 64;
/// Ten classes with ten challenges each, about twice over. A room's changes stand for its memory.
const MAX_ROOMS: usize = 256;
const MAX_CHANGES: u64 = 1_000_000;

/// A room, and the version of the snapshot that it was loaded from, or 0.
pub type Loaded = (Room, u64);

/// The last to be loaded comes first. The store may have changed or lost any of them since.
#[derive(Default)]
pub struct RecentRooms(Mutex<VecDeque<Loaded>>);

impl RecentRooms {
    pub fn take(&self, code: RoomCode) -> Option<Loaded> {
        let mut rooms = self.0.lock();
        let at = rooms.iter().position(|(room, _)| room.code() == code)?;
        rooms.remove(at)
    }

    pub fn put(&self, loaded @ (room, _): &Loaded) {
        if room.seq() < MIN_CHANGES {
            return;
        }
        let mut rooms = self.0.lock();
        rooms.retain(|(other, _)| other.code() != room.code());
        rooms.push_front(loaded.clone());
        let mut changes = 0;
        rooms.truncate(MAX_ROOMS);
        rooms.retain(|(room, _)| {
            changes += room.seq();
            changes <= MAX_CHANGES
        });
    }
}

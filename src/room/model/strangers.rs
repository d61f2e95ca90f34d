//! How much of a room's past someone may see. Among friends that is all of it, but where strangers
//! come and go, nobody is shown what was said or played before they came.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::room::Room;

/// A point in a room's life: its version, and the round that was then on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub seq: u64,
    pub round: u32,
}

impl Room {
    pub fn is_open_to_strangers(&self) -> bool {
        self.public || self.quick.is_some()
    }

    /// Whether there is anything to keep from someone who takes a seat now.
    pub fn has_private_past(&self) -> bool {
        self.is_open_to_strangers() && (self.round.number > 1 || !self.chat.is_empty())
    }

    pub(in crate::room) fn moment(&self) -> Moment {
        Moment { seq: self.seq, round: self.round.number }
    }

    /// Where the past begins for someone. A spectator's coming is not stored, and any player could
    /// watch from a second tab, so theirs begins when the seats last changed.
    pub(in crate::room) fn visible_from(&self, viewer: Uuid) -> Moment {
        match self.seat(viewer) {
            Some(seat) => seat.visible_from,
            None if self.is_open_to_strangers() => self.seats_changed,
            None => Moment::default(),
        }
    }
}

//! The steps of a challenge: opening its list, moving a guesser on through it, and closing it.

use uuid::Uuid;

use super::{Decided, Draft};
use crate::protocol::Reason;
use crate::room::{Event, Side};

impl Draft<'_> {
    pub fn open_list(&mut self) -> Decided {
        self.emit(Event::GuessingBegan)?;
        self.emit(Event::ListOpened)?;
        self.deal_to_all()
    }

    pub fn move_on(&mut self, player: Uuid) -> Decided {
        self.emit(Event::MovedOn { player })?;
        self.deal(player, true)
    }

    /// Each solver has had their point as they went, so nobody scores now.
    pub fn close_list(&mut self) -> Decided {
        self.emit(Event::Configured { chat: self.room.chat_on, locked: true })?;
        self.emit(Event::Finished {
            winner: Side::Setter,
            reason: Reason::Ended,
            scorers: Vec::new(),
        })
    }
}

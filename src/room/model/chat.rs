//! The latest lines of a room's chat, and who may read them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::protocol::ChatLine;
use crate::room::model::format::Pace;
use crate::room::record::event::Event;
use crate::room::{Context, Room};

/// The lines that a newcomer, or someone who refreshed, is shown.
const RECENT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chat(VecDeque<Said>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Said {
    line: ChatLine,
    /// The version of the room in which the speaker gave up their seat.
    left_at: Option<u64>,
}

impl Chat {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, line: ChatLine) {
        self.0.drain(..(self.0.len() + 1).saturating_sub(RECENT));
        self.0.push_back(Said { line, left_at: None });
    }

    pub fn mark_left(&mut self, player: Uuid, seq: u64) {
        let theirs = self.0.iter_mut().filter(|said| said.line.player == player);
        theirs.for_each(|said| said.left_at = Some(seq));
    }
}

impl Room {
    pub fn has_chat(&self, context: Context) -> bool {
        self.chat_on && context.policy.allows_chat && self.shape().pace == Pace::Together
    }

    /// The recent lines that `viewer` may see, but for those of anyone who was removed, or had gone
    /// before `viewer` came.
    pub fn recent_chat(&self, viewer: Uuid) -> impl Iterator<Item = ChatLine> {
        let since = self.seat(viewer).map_or(u64::MAX, |seat| seat.since);
        let met =
            self.visible_chat(viewer).filter(move |said| said.left_at.is_none_or(|at| since < at));
        met.map(|said| &said.line).filter(|line| !self.names.is_struck(line.player)).map(|line| {
            ChatLine {
                name: self.names.current(line.player, &line.name).to_owned(),
                ..line.clone()
            }
        })
    }

    /// Those whose recent lines a client may still be showing, and should not.
    pub fn retracted(&self, viewer: Uuid) -> Vec<Uuid> {
        let speakers = self.visible_chat(viewer).map(|said| said.line.player);
        let mut struck: Vec<Uuid> = speakers.filter(|&id| self.names.is_struck(id)).collect();
        struck.sort_unstable();
        struck.dedup();
        struck
    }

    fn visible_chat(&self, viewer: Uuid) -> impl Iterator<Item = &Said> {
        let from = self.visible_from(viewer).seq;
        self.chat.0.iter().filter(move |said| said.line.seq > from)
    }
}

impl Event {
    /// The line that this event adds to the chat, if it is part of entry `seq` and adds one.
    pub fn chat_line(&self, seq: u64) -> Option<ChatLine> {
        let Self::Said { player, name, text } = self else { return None };
        Some(ChatLine { player: *player, name: name.clone(), text: text.clone(), seq })
    }
}

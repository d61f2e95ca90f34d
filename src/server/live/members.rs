//! A room's connections on this node, and telling them what they should know.

use std::sync::Arc;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use uuid::Uuid;

use super::{Dismissal, Outbox};
use crate::protocol::{ChatLine, Message, Person, Removal};
use crate::room::{Context, Millis, Presence, Room};
use crate::server::close::Close;
use crate::store::Attendance;

/// Tabs, and dead sockets not yet noticed. Beyond this the oldest makes way.
const CONNECTIONS_PER_SEAT: usize = 32;

struct Member {
    id: Uuid,
    /// A spectator's name. A player's is in the room.
    watching_as: Option<String>,
    outbox: Arc<Outbox>,
    /// Whether the room has changed since this member's last state.
    is_behind: bool,
}

impl Drop for Member {
    /// A member with no other ending was dropped by a room that failed.
    fn drop(&mut self) {
        self.outbox.end(Dismissal::Closed(Close::Failed));
    }
}

/// In order of arrival.
#[derive(Default)]
pub struct Members(Vec<Member>);

impl Members {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, id: Uuid, watching_as: Option<String>, outbox: Arc<Outbox>, room: &Room) {
        if let Some(oldest) = self.of(id).rev().nth(CONNECTIONS_PER_SEAT - 1) {
            oldest.outbox.end(Dismissal::Removed(Removal::Replaced));
        }
        room.recent_chat(id).for_each(|line| outbox.put_chat(chat_frame(line)));
        self.0.push(Member { id, watching_as, outbox, is_behind: true });
    }

    /// Whom an outbox belongs to, unless they have been removed.
    pub fn owner(&self, outbox: &Arc<Outbox>) -> Option<Uuid> {
        self.0.iter().find(|member| Arc::ptr_eq(&member.outbox, outbox)).map(|member| member.id)
    }

    pub fn remove(&mut self, id: Uuid, ending: Dismissal) {
        self.of(id).for_each(|member| member.outbox.end(ending));
        self.sweep();
    }

    pub fn close(&mut self) {
        self.0.drain(..).for_each(|member| member.outbox.end(Dismissal::Removed(Removal::Closed)));
    }

    /// Drops those whose connection has gone, and tells whether there were any.
    pub fn sweep(&mut self) -> bool {
        let before = self.0.len();
        self.0.retain(|member| !member.outbox.has_ended());
        self.0.len() < before
    }

    pub fn attendance(&self) -> Attendance {
        let mut here = Attendance::default();
        for Member { id, watching_as, .. } in &self.0 {
            match watching_as {
                Some(name) => here.spectators.push(Person { player: *id, name: name.clone() }),
                None if here.players.contains(id) => {}
                None => here.players.push(*id),
            }
        }
        here
    }

    pub fn say(&self, line: ChatLine) {
        let frame = chat_frame(line);
        self.0.iter().for_each(|member| member.outbox.put_chat(frame.clone()));
    }

    pub fn fall_behind(&mut self) {
        self.0.iter_mut().for_each(|member| member.is_behind = true);
    }

    pub fn is_anyone_behind(&self) -> bool {
        self.0.iter().any(|member| member.is_behind)
    }

    /// Gives a fresh state to each member who is behind and whom `chosen` picks.
    pub fn update(&mut self, room: &Room, context: Context, chosen: impl Fn(Uuid) -> bool) {
        for member in self.0.iter_mut().filter(|member| member.is_behind && chosen(member.id)) {
            let state = Message::State(Box::new(room.view(member.id, context)));
            member.outbox.put_state(state.encode(None).into());
            member.is_behind = false;
        }
    }

    fn of(&self, id: Uuid) -> impl DoubleEndedIterator<Item = &Member> {
        self.0.iter().filter(move |member| member.id == id)
    }
}

/// Who is connected now, given who was: an absence keeps the moment at which it began.
pub fn presence(
    room: &Room,
    attendances: [&Attendance; 2],
    was: &Presence,
    now: Millis,
) -> Presence {
    let is_away = |player: &Uuid| !attendances.iter().any(|nodes| nodes.players.contains(player));
    let since = |player| (player, was.away.get(&player).copied().unwrap_or(now));
    Presence {
        away: room.people().filter(is_away).map(since).collect(),
        spectators: attendances.iter().flat_map(|nodes| nodes.spectators.iter().cloned()).collect(),
        serving_since: was.serving_since,
    }
}

fn chat_frame(line: ChatLine) -> Utf8Bytes {
    Message::Chat(line).encode(None).into()
}

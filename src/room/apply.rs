//! Folding events into a room. They record outcomes, so nothing is decided here.

use std::sync::Arc;

use super::event::{Charter, Damage, Entry, Event};
use super::round::{Play, Round, Sealed, Stage, commitment};
use super::view::{ChatLine, Person, Reason};
use super::{Millis, Room, RoomCode, Seat};

/// The lines of chat that a newcomer, or someone who refreshed, is shown.
const RECENT_CHAT: usize = 30;

/// Why an event does not fit the room, as the end of a [`Damage`]'s sentence.
pub(super) type Misfit = &'static str;

impl Room {
    /// Rebuilds a room from its record. An empty record is no room.
    pub fn restore(code: RoomCode, record: &[Entry]) -> Result<Option<Self>, Damage> {
        let Some(first) = record.first() else { return Ok(None) };
        let mut room = match first.events.first() {
            Some(Event::Created(charter)) => Self::unopened(code, charter),
            _ => Err("does not open the room"),
        }
        .map_err(|problem| Damage { seq: first.seq, problem })?;
        record.iter().try_for_each(|entry| room.apply(entry))?;
        Ok(Some(room))
    }

    /// The room at version 0.
    pub(super) fn unopened(code: RoomCode, charter: &Charter) -> Result<Self, Misfit> {
        Ok(Self {
            code,
            seq: 0,
            changed_at: 0,
            rules: charter.game.rules().map_err(|_| "has impossible rules")?,
            turn_seconds: charter.turn_seconds,
            guessers: charter.guessers,
            public: charter.public,
            quick: charter.quick,
            chat_on: true,
            locked: false,
            seats: Vec::new(),
            arrivals: 0,
            vacant_since: 0,
            round: Round::FIRST,
            recent_chat: Arc::default(),
        })
    }

    /// Folds in the next entry. After an error the room is of no further use.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damage> {
        if entry.seq != self.seq + 1 {
            return Err(Damage { seq: self.seq + 1, problem: "is missing" });
        }
        (self.seq, self.changed_at) = (entry.seq, entry.at);
        let folded = entry.events.iter().try_for_each(|event| self.fold(event));
        folded.map_err(|problem| Damage { seq: entry.seq, problem })
    }

    /// Folds in an event of the entry that `seq` and `changed_at` already name.
    pub(super) fn fold(&mut self, event: &Event) -> Result<(), Misfit> {
        const NO_SEAT: Misfit = "names a player with no seat";
        const NO_BOARD: Misfit = "names a player with no board";
        let at = self.changed_at;
        match *event {
            Event::Created(_) => self.vacant_since = at,
            Event::Joined { player, ref name, side, key } => {
                let person = Arc::new(Person { player, name: name.clone() });
                self.seats.push(Seat { person, side, key, score: 0, wants_rematch: false });
                self.arrivals += 1;
            }
            Event::Left { player } => {
                self.seats.retain(|seat| seat.id() != player);
                self.round.plays.retain(|play| play.ranked || play.person.player != player);
                self.vacant_since = at;
            }
            Event::Expelled { .. } => {}
            Event::Configured { chat, locked } => (self.chat_on, self.locked) = (chat, locked),
            Event::Said { .. } => {
                let lines = Arc::make_mut(&mut self.recent_chat);
                lines.extend(event.chat_line(self.seq));
                lines.drain(..lines.len().saturating_sub(RECENT_CHAT));
            }
            Event::SettingBegan { due } => self.round.stage = Stage::Setting { due },
            Event::SettingPaused => self.round.stage = Stage::Waiting,
            Event::SecretSet { ref secret, ref hint, ref salt } => {
                let (text, blank) = self.rules.set(secret).map_err(|_| "has an invalid secret")?;
                let commitment = commitment(salt, &text);
                let (hint, salt) = (hint.clone(), salt.clone());
                self.round.secret = Some(Arc::new(Sealed { text, hint, salt, commitment, blank }));
            }
            Event::SecretDiscarded => self.round.secret = None,
            Event::GuessingBegan => {
                (self.round.stage, self.round.started_at) = (Stage::Guessing, at)
            }
            Event::BoardDealt { player, ranked, deadline } => {
                let person = self.seat(player).ok_or(NO_SEAT)?.person.clone();
                let board = self.round.secret.as_ref().ok_or("deals with no secret")?.blank.clone();
                self.round.plays.push(Play { person, board, ranked, deadline, end: None });
            }
            Event::Guessed { player, ref guess, candidates, deadline } => {
                let play = self.round.play_mut(player).ok_or(NO_BOARD)?;
                play.board.play(guess, candidates).map_err(|_| "has an invalid guess")?;
                play.deadline = deadline;
            }
            Event::BoardEnded { player, reason } => {
                self.round.play_mut(player).ok_or(NO_BOARD)?.close(reason, at);
            }
            Event::Finished { winner, reason, ref scorers } => {
                self.round.stage = Stage::Finished { winner, reason };
                self.round.plays.iter_mut().for_each(|play| play.close(Reason::Ended, at));
                for seat in &mut self.seats {
                    seat.score += u32::from(scorers.contains(&seat.id()));
                }
            }
            Event::RematchAsked { player } => {
                let seat = self.seats.iter_mut().find(|seat| seat.id() == player);
                seat.ok_or(NO_SEAT)?.wants_rematch = true;
            }
            Event::RoundOpened { swap } => {
                self.round = self.round.next();
                for seat in &mut self.seats {
                    seat.wants_rematch = false;
                    seat.side = if swap { seat.side.other() } else { seat.side };
                }
            }
            Event::Extended { millis } => self.extend(millis),
        }
        Ok(())
    }

    fn extend(&mut self, millis: Millis) {
        if let Stage::Setting { due } = &mut self.round.stage {
            *due = due.saturating_add(millis);
        }
        for deadline in self.round.plays.iter_mut().filter_map(|play| play.deadline.as_mut()) {
            *deadline = deadline.saturating_add(millis);
        }
    }
}

impl Event {
    /// The line that this event adds to the chat, if it is part of entry `seq` and adds one.
    pub fn chat_line(&self, seq: u64) -> Option<ChatLine> {
        let Self::Said { player, name, text } = self else { return None };
        Some(ChatLine { player: *player, name: name.clone(), text: text.clone(), seq })
    }
}

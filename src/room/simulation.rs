//! Plays a room from arbitrary bytes and asserts what must always hold, for the property tests and
//! the fuzzer.

#![allow(clippy::unwrap_used)]

use std::sync::Arc;

use uuid::Uuid;

use super::archive::Archive;
use super::event::{Charter, Event, TokenHash};
use super::refusal::ErrorCode;
use super::round::{Sealed, commitment};
use super::view::{Person, Phase, Role, Rules};
use super::*;
use crate::game::view::Board;
use crate::game::{Game, Level};

const POLICY: Policy = Policy {
    grace: 50_000,
    secret_time: 90_000,
    max_rounds: 12,
    max_changes: 300,
    max_spectators: 2,
};
const SPECTATOR: Uuid = Uuid::max();
/// Secrets and guesses that are often valid, often close, and sometimes right.
const TEXTS: [&str; 16] = [
    "a", "o", "ñ", "n", "l", "z", "ola", "Año", "¿la ó?", "121", "122", "211", "112", "221",
    "1 1 1", "",
];

struct Simulation<'a> {
    bytes: &'a [u8],
    now: Millis,
    presence: Presence,
    ids: u128,
}

/// Returns the room's record, so that a test can tell that something happened.
pub fn simulate(bytes: &[u8]) -> Vec<Entry> {
    let spectators = vec![Person { player: SPECTATOR, name: "Eva".into() }];
    let presence = Presence { spectators, ..Presence::default() };
    let mut simulation = Simulation { bytes, now: 1, presence, ids: 0 };
    let (code, opening) = (RoomCode::parse("K7QM2X").unwrap(), simulation.opening());
    let opened = Room::open(code, &opening, simulation.context()).unwrap();
    let (mut room, mut record) = (opened.room, vec![opened.entry]);
    while !simulation.bytes.is_empty() {
        let command = simulation.command(&room);
        match room.decide(&command, simulation.context()) {
            Ok(Some(change)) => {
                check_progress(&room, &change.room, simulation.context());
                room = change.room;
                record.push(change.entry);
                check_seats(&room);
                check_views(&room, simulation.context());
            }
            Ok(None) => {}
            Err(refusal) => assert_ne!(refusal.code, ErrorCode::Unavailable, "{refusal}"),
        }
    }
    check_record(&room, &record);
    record
}

impl Simulation<'_> {
    fn below(&mut self, limit: usize) -> usize {
        usize::from(self.bytes.split_off_first().copied().unwrap_or(0)) % limit
    }

    fn text(&mut self) -> String {
        match TEXTS.get(self.below(TEXTS.len() + 1)) {
            Some(&text) => text.into(),
            None => {
                let length = self.below(12).min(self.bytes.len());
                String::from_utf8_lossy(self.bytes.split_off(..length).unwrap()).into()
            }
        }
    }

    fn id(&mut self) -> Uuid {
        self.ids += 1;
        Uuid::from_u128(self.ids)
    }

    fn newcomer(&mut self) -> Newcomer {
        Newcomer { player: self.id(), name: None, token: TokenHash::of(&self.below(8).to_string()) }
    }

    fn someone(&mut self, room: &Room) -> Uuid {
        room.seats.get(self.below(2 * room.seats.len() + 1) / 2).map_or(SPECTATOR, Seat::id)
    }

    fn context(&self) -> Context<'_> {
        Context { now: self.now, policy: &POLICY, presence: &self.presence }
    }

    fn opening(&mut self) -> Opening {
        let shared = Rules {
            turn_seconds: [None, Some(20)][self.below(2)],
            guessers: [None, Some(3)][self.below(2)],
            ..Rules::default()
        };
        let (game, rules) = if self.below(2) == 0 {
            (Game::Hangman, Rules { max_misses: Some(3), ..shared })
        } else {
            let digits = Some("1-2".into());
            (
                Game::TorosVacas,
                Rules { length: Some(3), digits, max_guesses: Some(Some(3)), ..shared },
            )
        };
        let (charter, side) =
            (Charter::new(game, rules, true).unwrap(), [Side::Setter, Side::Guesser]);
        Opening {
            charter,
            creator: self.newcomer(),
            side: side[self.below(2)],
            bot: None,
            chat: true,
        }
    }

    fn command(&mut self, room: &Room) -> Command {
        self.now += 30 * self.below(256) as Millis;
        let actor = self.someone(room);
        let step = |step| Action::Step { step, round: None };
        let action = match self.below(48) {
            0..4 => return Command::Join(self.newcomer()),
            4 => return Command::Extend(1000),
            5..8 => {
                if self.presence.away.remove(&actor).is_none() {
                    self.presence.away.insert(actor, self.now);
                }
                return Command::Tick;
            }
            8..16 => {
                let salt = u128::MAX - self.id().as_u128();
                Action::SetSecret {
                    secret: self.text(),
                    hint: Some(self.text()),
                    salt,
                    round: None,
                }
            }
            16..20 => step(Step::Rematch),
            20..23 => step(Step::Start),
            23 => step(Step::End),
            24 => step(Step::Resign),
            25 => step(Step::Claim),
            26 => Action::Leave,
            27 => Action::AddBot { player: self.id(), level: Level::Easy },
            28 => Action::Chat { text: self.text() },
            29 => Action::Configure {
                chat: Some(self.below(4) > 0),
                locked: Some(self.below(4) == 0),
            },
            30 => Action::Remove { player: self.someone(room) },
            _ => Action::Guess { guess: self.text(), turn: None },
        };
        Command::Act(actor, action)
    }
}

fn check_progress(before: &Room, after: &Room, context: Context) {
    assert_eq!(after.seq, before.seq + 1);
    let has_finished =
        before.round.phase() != Phase::Finished && after.round.phase() == Phase::Finished;
    for seat in &after.seats {
        let Some(old) = before.seat(seat.id()) else {
            assert_eq!(seat.score, 0);
            continue;
        };
        assert!(seat.score == old.score || has_finished && seat.score == old.score + 1);
        let turns = [before, after].map(|room| room.view(seat.id(), context).turn);
        assert!(turns[0] + u64::from(after.round.number > before.round.number) <= turns[1]);
    }
}

fn check_seats(room: &Room) {
    assert!(room.seats_of(Side::Setter).count() <= 1);
    assert!(room.seats_of(Side::Guesser).count() <= room.guessers.into());
    assert!(room.round.number <= POLICY.max_rounds);
    let has_open_board = room.round.plays.iter().any(|play| play.is_open());
    assert_eq!(
        has_open_board,
        room.round.phase() == Phase::Guessing,
        "a round in play can be played"
    );
    let has_setter = room.seats_of(Side::Setter).count() == 1;
    match room.round.phase() {
        Phase::Waiting => {
            assert!(room.is_party() || room.free_side().is_some());
            assert!(has_setter || room.round.secret.is_none(), "a secret leaves with its setter");
        }
        Phase::Setting | Phase::Guessing => {
            assert!(room.is_party() && has_setter || room.free_side().is_none())
        }
        Phase::Finished => {}
    }
}

/// Until the round ends, nobody's view but the setter's depends on the secret's text or salt.
fn check_views(room: &Room, context: Context) {
    let Some(sealed) = &room.round.secret else { return };
    assert_eq!(sealed.commitment, commitment(&sealed.salt, &sealed.text));
    let mut twin = room.clone();
    twin.round.secret = Some(Arc::new(Sealed {
        text: "another".into(),
        salt: "another".into(),
        hint: sealed.hint.clone(),
        commitment: sealed.commitment.clone(),
        blank: sealed.blank.clone(),
    }));
    for viewer in room.seats.iter().map(Seat::id).chain([SPECTATOR]) {
        let view = room.view(viewer, context);
        let may_know = view.you.role == Role::Setter || view.phase == Phase::Finished;
        assert_eq!(view != twin.view(viewer, context), may_know);
        assert!(view.board.is_none() || !room.is_party() || view.you.role == Role::Guesser);
        if let (Some(Board::Hangman(board)), Phase::Guessing) = (&view.board, view.phase) {
            let shown =
                crate::game::letter::Letter::all_in(&board.mask, Default::default()).unwrap();
            let is_earned = shown.iter().all(|letter| board.guessed.contains(&letter.as_char()));
            assert!(is_earned || !board.mask.contains('_'));
        }
    }
}

/// The record, read back from its stored form, makes the same room and all its finished rounds.
fn check_record(room: &Room, record: &[Entry]) {
    let read_back = |entry: &Entry| Entry {
        events: serde_json::from_str(&serde_json::to_string(&entry.events).unwrap()).unwrap(),
        ..*entry
    };
    let record: Vec<Entry> = record.iter().map(read_back).collect();
    assert!(Room::restore(room.code, &record).unwrap().as_ref() == Some(room));
    let mut snapshot = room.snapshot().unwrap();
    assert!(Room::from_snapshot(&snapshot).as_ref() == Some(room));
    let middle = snapshot.len() / 2;
    snapshot[middle] ^= 1;
    assert!(Room::from_snapshot(&snapshot).is_none());
    let mut archive = Archive::default();
    archive.extend(room.code, &record).unwrap();
    let events = record.iter().flat_map(|entry| &entry.events);
    let finished = events.filter(|event| matches!(event, Event::Finished { .. })).count();
    assert_eq!(archive.page(None).0.len(), finished);
}

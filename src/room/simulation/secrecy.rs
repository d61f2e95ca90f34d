//! Who may know the secret that differs between the two worlds, and that nobody else can tell.

use super::script::MARKED_SALTS;
use super::*;
use crate::game::letter::Letter;
use crate::game::view::Board;
use crate::protocol::{Format, State};
use crate::room::record::event::{Event, Sealed};
use crate::room::show::history::History;

#[derive(Default)]
pub struct Secrecy {
    is_placed: bool,
    is_public: bool,
    known_to: BTreeSet<Uuid>,
}

fn is_marked(sealed: &Sealed) -> bool {
    sealed.salt == format!("{:032x}", MARKED_SALTS[0])
}

impl Secrecy {
    pub fn is_placed(&self) -> bool {
        self.is_placed
    }

    /// The promise of each format, written out apart from the code that keeps it.
    pub fn note(&mut self, command: &Command, entry: &Entry, room: &Room) {
        let places = |event: &Event| match event {
            Event::SecretSet(sealed)
            | Event::SecretHidden { sealed, .. }
            | Event::NextSecretHidden { sealed, .. } => is_marked(sealed),
            Event::ListSet { secrets, .. } => secrets.iter().any(is_marked),
            _ => false,
        };
        if entry.events.iter().any(places)
            && !std::mem::replace(&mut self.is_placed, true)
            && let Command::Act(
                author,
                Action::SetSecret { .. } | Action::SetList { .. } | Action::RematchWith { .. },
            ) = command
        {
            self.known_to.insert(*author);
        }
        let format = room.rules().format;
        for round in room.current_rounds() {
            let has_it = round.puzzles.iter().any(|puzzle| is_marked(&puzzle.sealed));
            self.is_public |=
                has_it && round.phase() == Phase::Finished && format != Format::Challenge;
            let is_on_it =
                |play: &&Play| is_marked(&round.puzzle_for(play.player()).unwrap().sealed);
            for play in round.plays().filter(is_on_it).filter(|play| !play.is_open()) {
                self.is_public |= format == Format::Duel;
                if play.is_solved() || format == Format::Challenge {
                    self.known_to.insert(play.player());
                }
            }
        }
    }

    pub fn check(&self, rooms: &[Room; 2], context: Context) {
        let viewers = || rooms[0].seats.iter().map(Seat::id).chain([SPECTATOR]);
        viewers().for_each(|viewer| check_board(&rooms[0].view(viewer, context)));
        if !self.is_placed || self.is_public {
            return;
        }
        let outside = |room: &Room| (room.offer(context), room.preview(None, context));
        assert!(outside(&rooms[0]) == outside(&rooms[1]), "the secret shows from outside");
        for viewer in viewers().filter(|viewer| !self.known_to.contains(viewer)) {
            let [ours, theirs] = rooms.each_ref().map(|room| frames(room, viewer, context));
            assert!(ours == theirs, "a secret has leaked");
        }
    }
}

/// All that a viewer can get from a room, but for the commitments.
fn frames(room: &Room, viewer: Uuid, context: Context) -> impl PartialEq + use<> {
    let mut state = room.view(viewer, context);
    state.commitment = None;
    state.rival.iter_mut().for_each(|rival| rival.commitment.clear());
    let history = History::new(room.clone().into(), viewer);
    let rounds = room.current_rounds().map(|round| round.number);
    let players = || room.seats.iter().map(|seat| Some(seat.id())).chain([None]);
    let boards = rounds.flat_map(|round| players().map(move |player| (round, player)));
    let replays: Vec<_> = boards.map(|(round, player)| history.board(round, player)).collect();
    let report = history.report_span().map(|rounds| history.report(rounds));
    (state, history.summaries(history.rounds_before(None)), replays, report)
}

/// A board in play shows only the letters that were earned, and only to those who may see it.
fn check_board(state: &State) {
    let has_begun = matches!(state.phase, Phase::Guessing | Phase::Finished);
    assert!(!state.unlisted || has_begun || state.secret.is_some(), "`unlisted` shows early");
    let is_shared = state.rules.guessers.is_some();
    let is_own = state.you.role == crate::protocol::Role::Guesser || state.phase == Phase::Finished;
    assert!(!is_shared || state.rival.is_none() && (state.board.is_none() || is_own));
    if let (Some(Board::Hangman(board)), Phase::Guessing) = (&state.board, state.phase) {
        let shown = Letter::all_in(&board.mask, Default::default()).unwrap();
        let is_earned = shown.iter().all(|letter| board.guessed.contains(&letter.as_char()));
        assert!(is_earned || !board.mask.contains('_'));
    }
}

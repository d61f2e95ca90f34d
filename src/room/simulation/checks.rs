//! What holds of every room, at every step.

use super::*;
use crate::game::text::likeness;
use crate::protocol::RequestType::{self, Guess, Rematch, SetList, SetSecret, Start};
use crate::protocol::{Awaiting, State, VerdictKind};
use crate::room::model::format::{Lead, Setters};
use crate::room::record::event::Event;
use crate::room::show::history::History;

/// The requests that bring a game nearer to its end.
pub const MOVES: [RequestType; 5] = [SetSecret, SetList, Guess, Start, Rematch];

/// A plain request is refused for its role or its moment exactly when `can` leaves it out.
pub fn can_agrees(room: &Room, command: &Command, refusal: Option<&Refusal>, context: Context) {
    use ErrorCode::{ChatOff, RoomFull, Unavailable, WrongPhase, WrongRole};
    let code = refusal.map(|refusal| refusal.code);
    assert_ne!(code, Some(Unavailable), "{refusal:?}");
    let Command::Act(actor, action) = command else { return };
    match action {
        Action::SetSecret { replace: true, .. } | Action::Configure { game: Some(_), .. } => return,
        Action::SetRoster { .. }
        | Action::Release { .. }
        | Action::Rename { player: Some(_), .. } => return,
        Action::RematchWith { .. } if !room.view(*actor, context).sets_next => {
            return assert!(
                code.is_some(),
                "a secret was taken from someone who does not set next"
            );
        }
        _ => {}
    }
    let kind = action.kind();
    match room.view(*actor, context).can.contains(&kind) {
        true => assert!(
            !matches!(code, Some(WrongRole | WrongPhase | ChatOff | RoomFull)),
            "`can` has {kind:?}, which got {refusal:?}"
        ),
        false => assert!(code.is_some(), "`can` lacks {kind:?}, which was accepted"),
    }
}

/// With someone to play against, somebody has a move.
pub fn is_not_stuck(room: &Room, has_had_setter: bool, context: Context) {
    let has_move = |seat: &Seat| {
        let state = room.view(seat.id(), context);
        let is_through =
            room.own_pace.is_some() && state.progress.is_some_and(|progress| progress.over);
        let helps = |kind: &RequestType| match kind {
            Rematch => !seat.wants_rematch,
            SetList => state.list.is_empty() && !room.round.has_begun(),
            _ => MOVES.contains(kind),
        };
        is_through || state.can.iter().any(helps)
    };
    let awaits_someone = room.seats.len() < 2
        || room.view(SPECTATOR, context).awaiting == Some(Awaiting::Return)
        || room.lacks_setter() && !has_had_setter;
    let mut people = room.seats.iter().filter(|seat| seat.bot().is_none());
    assert!(
        awaits_someone || room.bot_to_move().is_some() || people.any(has_move),
        "it is stuck at {:?}",
        room.view(SPECTATOR, context)
    );
}

/// Whoever is awaited can do what is awaited of them, and a match's end names its players only.
pub fn awaited_and_verdicts(room: &Room, context: Context) {
    let states: Vec<State> = room.seats.iter().map(|seat| room.view(seat.id(), context)).collect();
    for state in &states {
        let is_awaited =
            state.players.iter().any(|one| one.player == state.you.player && one.awaited);
        let can = |kind| state.can.contains(&kind);
        let can_do_it = match state.awaiting {
            Some(Awaiting::Secret) => can(SetSecret) || can(SetList),
            Some(Awaiting::Return) => context.presence.away.contains_key(&state.you.player),
            Some(Awaiting::Start) => can(Start),
            Some(Awaiting::Guess) => can(Guess),
            Some(Awaiting::Rematch) => can(Rematch),
            _ => false,
        };
        assert!(can_do_it || !is_awaited, "{state:?} awaits what its viewer cannot do");
        assert!(is_awaited || !can(Guess), "{state:?} does not await a guesser");
        assert_eq!(state.result.is_some(), state.phase == Phase::Finished);
    }
    let of_round = |state: &State| state.result.as_ref()?.verdict;
    let of_match = |state: &State| state.progress.as_ref()?.verdict;
    if let ([one, other], Lead::Consent) = (&states[..], room.shape().lead) {
        for verdict in [of_round, of_match] {
            use VerdictKind::*;
            let kinds = verdict(one).zip(verdict(other)).map(|(a, b)| (a.kind, b.kind));
            let agree = matches!(
                kinds,
                // A race that is solved at one moment scores for both.
                None | Some(
                    (Won, Lost | Won)
                        | (Lost, Won)
                        | (Drawn, Drawn)
                        | (Counted, Counted)
                        | (Over, Over)
                )
            );
            assert!(agree, "two players are told {kinds:?}");
        }
    }
}

pub fn progress(before: &Room, after: &Room, entry: &Entry, context: Context) {
    assert_eq!(after.seq, before.seq + 1);
    let has = |test: fn(&Event) -> bool| entry.events.iter().any(test);
    let is_new_match = has(|event| matches!(event, Event::MatchBegan));
    let may_score = has(|event| matches!(event, Event::Finished { .. } | Event::Scored { .. }));
    if has(|event| matches!(event, Event::RematchAsked { .. }))
        && after.round.number > before.round.number
    {
        for seat in &before.seats {
            let sets =
                after.round.setter == Some(seat.id()) || after.shape().setters == Setters::Each;
            let is_for_two = after.shape().lead == Lead::Consent;
            assert_eq!(before.view(seat.id(), context).sets_next, sets && is_for_two);
            let is_hidden = seat.next_secret.is_some();
            assert!(!(sets && is_hidden) || after.round.puzzle_by(seat.id()).is_some());
        }
    }
    for player in after.seats.iter().map(Seat::id) {
        let [old, new] = [before, after].map(|room| room.current_match.table.score(player));
        let old = if is_new_match { 0 } else { old };
        assert!(new == old || may_score && new == old + 1);
        if before.seat(player).is_some() {
            let [old, new] = [before, after].map(|room| room.view(player, context));
            let is_same_role = old.you.role == new.you.role;
            assert!(
                !is_same_role && old.round == new.round
                    || old.turn + u64::from(new.round > old.round) <= new.turn
            );
        }
    }
}

pub fn seats(room: &Room) {
    assert!(room.seats.len() <= room.rules().seats().min(room.upcoming().seats()));
    assert!(
        room.round.number <= POLICY.max_rounds
            || room.current_match.first_round <= POLICY.max_rounds
    );
    assert!(room.round.setter.is_none_or(|setter| room.seat(setter).is_some()));
    let names: BTreeSet<String> = room.seated_names().map(likeness).collect();
    assert_eq!(names.len(), room.seats.len(), "two players have one name");
    let is_in_play = room.round.phase() == Phase::Guessing;
    assert!(
        room.open_plays().next().is_some() == is_in_play || room.own_pace.is_some() && is_in_play
    );
    for puzzle in &room.round.puzzles {
        assert_eq!(puzzle.commitment, commitment(&puzzle.sealed.salt, &puzzle.sealed.secret));
        let has_author = room.seats.iter().any(|seat| puzzle.is_by(seat.id()));
        assert!(has_author || room.round.has_begun(), "a secret leaves with its setter");
    }
}

/// The record, read back from its stored form, makes the same room and all its finished rounds.
pub fn record(room: &Room, record: &[Entry]) {
    let read_back = |entry: &Entry| Entry {
        events: serde_json::from_str(&serde_json::to_string(&entry.events).unwrap()).unwrap(),
        ..*entry
    };
    let record: Vec<Entry> = record.iter().map(read_back).collect();
    let restored = Room::restore(room.code, &record).unwrap();
    assert!(restored.as_ref() == Some(room), "the record makes another room");
    let mut snapshot = room.snapshot().unwrap();
    assert!(Room::from_snapshot(&snapshot).as_ref() == Some(room));
    let middle = snapshot.len() / 2;
    snapshot[middle] ^= 1;
    assert!(Room::from_snapshot(&snapshot).is_none());

    let among_friends = Room { public: false, quick: None, ..room.clone() };
    let history = History::new(among_friends.into(), SPECTATOR);
    let events = record.iter().flat_map(|entry| &entry.events);
    let finished = events.filter(|event| matches!(event, Event::Finished { .. })).count();
    let is_hidden = room.own_pace.is_some() && room.round.phase() == Phase::Finished;
    assert_eq!(
        history.summaries(history.rounds_before(None)).0.len(),
        finished - usize::from(is_hidden)
    );
}

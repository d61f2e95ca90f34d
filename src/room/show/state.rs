//! The state that each viewer is sent.

use uuid::Uuid;

use crate::protocol::{
    ListEntry, Next, Outcome, Phase, Player, Risk, Rival, Role, Stake, Standing, State, TableLine,
    You,
};
use crate::room::model::format::{Boards, Lead, Pace, Setters};
use crate::room::model::round::{Play, Puzzle};
use crate::room::model::table::Line;
use crate::room::model::viewer::Viewer;
use crate::room::record::event::Sealed;
use crate::room::{Context, Millis, Room};

/// As much of a puzzle as one viewer may know.
#[derive(Default)]
struct Disclosure {
    hint: Option<String>,
    secret: Option<String>,
    commitment: Option<String>,
    salt: Option<String>,
    unlisted: bool,
}

impl Room {
    /// The room as `player` may see it. Anyone without a seat is a spectator.
    pub fn view(&self, player: Uuid, context: Context) -> State {
        let viewer = self.viewer(player);
        let (Viewer { round, role, phase, .. }, rules, shape) =
            (viewer, self.rules(), self.shape());
        let play = viewer.shown_play();
        let Disclosure { hint, secret, commitment, salt, unlisted } =
            viewer.puzzle().map(|puzzle| viewer.disclose(puzzle, play)).unwrap_or_default();
        let left_until = |moment: Millis| moment.saturating_sub(context.now);
        let deadline = match phase {
            Phase::Setting => self.next_deadline(),
            _ => play.and_then(|play| play.deadline),
        };
        let is_host = self.host() == Some(player);
        let spectators = &context.presence.spectators;
        let audience = spectators.iter().filter(|_| is_host);
        let list = self
            .current_match
            .list()
            .iter()
            .filter(|_| role == Role::Setter && phase != Phase::Guessing);
        let (awaiting, awaited) = viewer.awaited(context).unzip();
        let (claim, risk) = (viewer.claim(context), viewer.loss_by_idling(context));
        State {
            room: self.code.to_string(),
            seq: self.seq,
            game: rules.game.game(),
            round: round.number,
            phase,
            turn: viewer.turn(),
            rules: rules.view(),
            alphabet: rules.game.alphabet(),
            you: You { player, role },
            players: self.players(&awaited.unwrap_or_default(), context),
            awaiting,
            board: play.map(|play| play.board.view()),
            standings: self.standings(),
            hint,
            secret,
            commitment,
            salt,
            result: viewer.result(),
            clock_ms: deadline.map(left_until),
            claim_in_ms: claim.map(|claim| left_until(claim.from)),
            claim_for: claim.map(|claim| match claim.stake {
                Stake::Seat if self.is_match_at_stake() => Stake::Match,
                stake => stake,
            }),
            at_risk: risk.map(|risk| Risk { stake: risk.stake, in_ms: left_until(risk.from) }),
            spectators: spectators.len(),
            audience: audience.map(|person| self.names.person(person)).collect(),
            public: self.public,
            quick: self.quick.is_some(),
            locked: self.is_locked(),
            chat_off: !self.has_chat(context),
            can: viewer.can(context),
            seats: Some(rules.seats()).filter(|&seats| seats != 2),
            led: shape.lead == Lead::Leader,
            own_pace: shape.pace == Pace::Own,
            rival: viewer.rival(),
            outline: viewer
                .puzzle()
                .filter(|_| phase == Phase::Guessing && play.is_none())
                .and_then(Puzzle::outline),
            progress: viewer.match_view(),
            table: if viewer.sees_table() { self.table_view() } else { Vec::new() },
            next: self.next.as_ref().map(|next| Next {
                game: next.game.game(),
                rules: next.view(),
                new_match: !self.match_survives() && !self.current_match.is_over(),
            }),
            list: list.map(|entry| unplayed(entry)).collect(),
            exposed_in_ms: risk
                .filter(|_| phase == Phase::Setting)
                .map(|risk| left_until(risk.from)),
            retracted: self.retracted(player),
            sets_next: viewer.sets_next(),
            next_secret: viewer.seat.and_then(|seat| seat.next_secret.as_deref()).map(unplayed),
            unlisted,
            to_beat: viewer.guesses_to_beat(),
            title: self.title.as_deref().map(str::to_owned),
            roster: if is_host { self.roster_view().collect() } else { Vec::new() },
        }
    }

    fn players(&self, awaited: &[Uuid], context: Context) -> Vec<Player> {
        let (host, each_sets) = (self.host(), self.shape().setters == Setters::Each);
        let (table, counts_guesses) = (&self.current_match.table, self.rules().counts_guesses());
        let is_of_two = self.shape().lead == Lead::Consent;
        let players = self.seats.iter().map(|seat| Player {
            player: seat.id(),
            name: self.names.of(&seat.person).to_owned(),
            role: self.side_of(seat.id()).into(),
            online: !context.presence.away.contains_key(&seat.id()),
            score: table.score(seat.id()),
            guesses: table.line(seat.id()).filter(|_| counts_guesses).map(|line| line.cost),
            matches: match is_of_two {
                true => seat.matches_won + u32::from(self.current_match.is_won_by(seat.id())),
                false => 0,
            },
            host: host == Some(seat.id()),
            rematch: seat.wants_rematch,
            awaited: awaited.contains(&seat.id()),
            bot: seat.bot(),
            ready: each_sets && self.round.puzzle_by(seat.id()).is_some(),
            released: self.roster.is_released(seat.id()),
        });
        players.collect()
    }

    fn standings(&self) -> Vec<Standing> {
        if !self.shape().is_ranked() {
            return Vec::new();
        }
        let seated = self.round.plays().filter(|play| self.seat(play.player()).is_some());
        let mut plays: Vec<&Play> = seated.collect();
        self.round.sort_best_first(&mut plays);
        let standing = |play: &Play| Standing {
            player: play.player(),
            found: play.board.found(),
            misses: play.board.misses(),
            guesses: play.board.guess_count(),
            finished: play.end.map(|(reason, _)| reason),
            unranked: !play.ranked,
        };
        plays.into_iter().map(standing).collect()
    }

    pub(super) fn table_view(&self) -> Vec<TableLine> {
        let view = |(place, line): (usize, &Line)| TableLine {
            player: line.person.player,
            name: self.names.of(&line.person).to_owned(),
            place,
            score: line.score,
            solved: line.solved,
            misses: line.misses,
            cost: line.cost,
            played: line.played,
            left: line.left,
        };
        self.current_match.table.placed(self.round.standing_setter()).map(view).collect()
    }
}

/// A secret for a round to come, which only its setter is shown.
fn unplayed(sealed: &Sealed) -> ListEntry {
    ListEntry { secret: sealed.secret.clone(), hint: sealed.hint.clone() }
}

impl Viewer<'_> {
    /// The puzzle that a state is about: that of the board on show, or the viewer's own, or the one
    /// that everyone is to guess.
    fn puzzle(&self) -> Option<&Puzzle> {
        let shape = self.room.shape();
        let is_for_all = shape.setters != Setters::Each && shape.pace == Pace::Together;
        match self.shown_play() {
            Some(play) => self.round.puzzle_for(play.player()),
            None if is_for_all => self.round.puzzles.first().map(AsRef::as_ref),
            None => self.seat.and(self.round.puzzle_by(self.player)),
        }
    }

    /// The one place that lets a round's secret into a state. `play` is the board on show with the puzzle.
    fn disclose(&self, puzzle: &Puzzle, play: Option<&Play>) -> Disclosure {
        let is_own = self.seat.is_some() && puzzle.is_by(self.player);
        let has_no_guesser_left =
            self.room.shape().boards == Boards::Open && play.is_some_and(|play| !play.is_open());
        let is_out = self.phase == Phase::Finished || has_no_guesser_left;
        let (sealed, has_clues) = (&puzzle.sealed, is_own || self.round.has_begun());
        Disclosure {
            hint: sealed.hint.clone().filter(|_| has_clues),
            unlisted: has_clues && self.round.rules.unlisted_word(&sealed.secret).is_some(),
            secret: (is_own || is_out).then(|| sealed.secret.clone()),
            commitment: Some(puzzle.commitment.clone()),
            salt: is_out.then(|| sealed.salt.clone()),
        }
    }

    fn rival(&self) -> Option<Rival> {
        let shown = self.shown_play().filter(|_| self.room.shape().boards == Boards::Open)?;
        let play = self.round.plays().find(|play| play.player() != shown.player())?;
        let Disclosure { hint, secret, commitment, salt, unlisted } =
            self.disclose(self.round.puzzle_for(play.player())?, Some(play));
        let (player, board) = (play.player(), play.board.view());
        Some(Rival { player, board, secret, hint, commitment: commitment?, salt, unlisted })
    }

    fn result(&self) -> Option<Outcome> {
        let room = self.room;
        match room.own_pace {
            _ if self.phase != Phase::Finished => None,
            Some(_) => Some(room.result(&self.own_pace_recap(self.round), self.player)),
            None => Some(room.result(room.recent.last()?, self.player)),
        }
    }

    fn sees_table(&self) -> bool {
        let is_between_rounds = self.phase != Phase::Guessing && self.rounds_played() > 0;
        is_between_rounds || self.role == Role::Setter && self.room.shape().pace == Pace::Own
    }
}

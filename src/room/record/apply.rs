//! Folding events into a room. They record outcomes, so nothing is decided here.

use std::sync::Arc;

use uuid::Uuid;

use crate::protocol::{Person, Reason, RoomCode};
use crate::room::model::format::Setters;
use crate::room::model::matches::Match;
use crate::room::model::own_pace::OwnPace;
use crate::room::model::round::{Ending, Play, Puzzle, Round, Stage};
use crate::room::model::table::Table;
use crate::room::record::event::{Damage, Entry, Event, Sealed};
use crate::room::record::stored_rules::StoredRulesV1;
use crate::room::{Millis, Room, Seat, ValidRules};

/// Why an event does not fit the room, as the end of a [`Damage`]'s sentence.
pub type Misfit = &'static str;
pub(super) type Folded = Result<(), Misfit>;

const BAD_RULES: Misfit = "has impossible rules";
const BAD_SECRET: Misfit = "has an invalid secret";
pub(super) const NO_SEAT: Misfit = "names a player with no seat";
const NO_BOARD: Misfit = "names a player with no board";

impl Room {
    /// Rebuilds a room from its record. An empty record is no room.
    pub fn restore(code: RoomCode, record: &[Entry]) -> Result<Option<Self>, Damage> {
        let Some(first) = record.first() else { return Ok(None) };
        let mut room = match first.events.first() {
            Some(Event::Created(stored)) => Self::unopened(code, stored),
            _ => Err("does not open the room"),
        }
        .map_err(|problem| Damage { seq: first.seq, problem })?;
        record.iter().try_for_each(|entry| room.apply(entry))?;
        Ok(Some(room))
    }

    /// The room at version 0.
    pub fn unopened(code: RoomCode, stored: &StoredRulesV1) -> Result<Self, Misfit> {
        let rules = stored.read().ok_or(BAD_RULES)?;
        Ok(Self {
            code,
            seq: 0,
            changed_at: 0,
            key: Default::default(),
            public: stored.public,
            quick: stored.quick,
            chat_on: true,
            locked: false,
            seats: Vec::new(),
            arrivals: 0,
            vacant_since: 0,
            seats_changed: Default::default(),
            vacated: None,
            forwarding: None,
            current_match: Arc::new(Match::new(1, 0, &rules, Table::default())),
            round: Round::first(rules),
            own_pace: None,
            next: None,
            recent: Arc::default(),
            drawn: Arc::default(),
            names: Arc::default(),
            roster: Arc::default(),
            title: None,
            hosted_from: 1,
            chat: Arc::default(),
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
    pub fn fold(&mut self, event: &Event) -> Folded {
        match *event {
            Event::Created(_) => {
                self.vacant_since = self.changed_at;
                self.begin_match();
            }
            Event::Joined { player, ref name, side, key } => {
                self.seat_person(Arc::new(Person { player, name: name.clone() }), side, key);
            }
            Event::PastHidden { player } => self.seat_mut(player)?.visible_from = self.moment(),
            Event::Left { player } => self.empty_seat(player),
            Event::Expelled { .. } => {}
            Event::Struck { player } => self.strike(player),
            Event::Forwarded { token, to } => self.forwarding = Some(Arc::new((token, to))),
            Event::Appointed { player } => self.round.setter = Some(player),
            Event::Renamed { player, ref name } => {
                Arc::make_mut(&mut self.names).rename(player, name.clone());
            }
            Event::NameFixed { player } => Arc::make_mut(&mut self.names).fix(player),
            Event::Titled { ref title } => self.title = title.as_deref().map(Arc::from),
            Event::RosterSet { ref names } => Arc::make_mut(&mut self.roster).set_names(names),
            Event::NameTaken { player, ref name } => {
                let person = self.current_match.table.line(player).ok_or(NO_SEAT)?.person.clone();
                Arc::make_mut(&mut self.roster)
                    .give(name, person)
                    .ok_or("takes a name that is not on the roster")?;
            }
            Event::Released { player } => Arc::make_mut(&mut self.roster).release(player),
            Event::Returned { player, token } => self.take_back(player, token)?,
            Event::Said { .. } => {
                let chat = Arc::make_mut(&mut self.chat);
                event.chat_line(self.seq).into_iter().for_each(|line| chat.add(line));
            }
            Event::Configured { chat, locked } => (self.chat_on, self.locked) = (chat, locked),

            Event::RulesProposed(ref stored) => {
                let rules = stored.as_ref().map(|stored| stored.read().ok_or(BAD_RULES));
                self.propose(rules.transpose()?);
            }
            Event::RuleAdded(ref rule) => {
                rule.add_to(self.next.as_mut().unwrap_or(&mut self.round.rules));
            }
            Event::RulesSet(ref stored) => {
                let Round { number, first_turn, setter, .. } = self.round;
                let rules = stored.read().ok_or(BAD_RULES)?;
                Arc::make_mut(&mut self.current_match).follow(&rules);
                let setter = setter.filter(|_| rules.shape().setters == Setters::One);
                self.round = Round { number, first_turn, setter, ..Round::first(rules) };
                self.next = None;
            }
            Event::MatchBegan => self.begin_match(),
            Event::MatchCutShort { cause, winner } => {
                Arc::make_mut(&mut self.current_match).cut_short(cause, winner, &self.round);
                self.forget_rematches();
                self.update_last_recap();
            }
            Event::ListSet { from, ref secrets } => {
                Arc::make_mut(&mut self.current_match).set_list(from, secrets, &self.round);
                self.update_last_recap();
            }

            Event::SettingBegan { due } => self.round.stage = Stage::Setting { due },
            Event::SettingPaused => self.round.stage = Stage::Waiting,
            Event::SecretSet(ref sealed) => {
                self.round.puzzles = vec![self.puzzle(self.round.setter, sealed)?];
                self.note_drawn(self.round.setter, sealed);
            }
            Event::SecretDiscarded => self.round.puzzles.clear(),
            Event::SecretHidden { player, ref sealed } => {
                let puzzle = self.puzzle(Some(player), sealed)?;
                self.round.puzzles.retain(|puzzle| !puzzle.is_by(player));
                self.round.puzzles.push(puzzle);
                self.note_drawn(Some(player), sealed);
            }
            Event::NextSecretHidden { player, ref sealed } => {
                self.seat_mut(player)?.next_secret = Some(Arc::new(sealed.clone()));
            }
            Event::SecretWithdrawn { player } => {
                self.round.puzzles.retain(|puzzle| !puzzle.is_by(player));
            }

            Event::GuessingBegan => self.round.stage = Stage::Guessing,
            Event::ListOpened => self.open_list()?,
            Event::BoardDealt { player, ranked, deadline } => {
                self.deal(player, ranked, deadline)?
            }
            Event::Guessed { player, ref guess, candidates, deadline } => {
                self.own_pace.iter_mut().for_each(OwnPace::count_guess);
                if !self.current_match.has_had_guess() {
                    Arc::make_mut(&mut self.current_match).count_guess();
                }
                let (now, play) = (self.changed_at, self.play_mut(player)?);
                play.board.play(guess, candidates).map_err(|_| "has an invalid guess")?;
                (play.moved_at, play.deadline) = (now, deadline);
            }
            Event::BoardWithdrawn { player } => self.round_mut(player)?.drop_board_of(player),
            Event::BoardEnded { player, reason } => self.end_play(player, reason)?,
            Event::Scored { player } => self.table_mut().count_point(player),
            Event::MovedOn { player } => {
                self.own_pace.as_mut().and_then(|own| own.move_on(player)).ok_or(NO_BOARD)?;
            }
            Event::Finished { winner, reason, ref scorers } => {
                self.finish(Ending { winner, reason, scorers: scorers.clone() })?;
            }
            Event::RematchAsked { player } => {
                let (now, seat) = (self.changed_at, self.seat_mut(player)?);
                seat.wants_rematch = true;
                seat.waiting_since.get_or_insert(now);
            }
            Event::RoundOpened { swap } => self.open_round(swap),
            Event::Extended { millis } => self.extend(millis)?,
        }
        Ok(())
    }

    fn propose(&mut self, rules: Option<ValidRules>) {
        self.next = rules;
        let host = self.host();
        for seat in &mut self.seats {
            seat.withdraw_rematch();
            if Some(seat.id()) == host {
                seat.waiting_since = None;
            }
        }
    }

    fn begin_match(&mut self) {
        for seat in &mut self.seats {
            seat.matches_won += u32::from(self.current_match.is_won_by(seat.id()));
        }
        let first_round = self.round.first_not_begun();
        // Those on the roster who have left stay in every report.
        let gone = self.roster.holders().filter(|holder| self.seat(holder.player).is_none());
        let table = Table::of(self.seats.iter().map(|seat| &seat.person), gone);
        self.current_match =
            Arc::new(Match::new(first_round, self.changed_at, self.rules(), table));
    }

    /// Notes a word that no person chose, so that it does not come again.
    fn note_drawn(&mut self, author: Option<Uuid>, sealed: &Sealed) {
        let is_by_person = self.people().any(|person| Some(person) == author);
        if !is_by_person && self.rules().language().is_some() {
            Arc::make_mut(&mut self.drawn).insert(sealed.secret.clone());
        }
    }

    fn puzzle(&self, author: Option<Uuid>, sealed: &Sealed) -> Result<Arc<Puzzle>, Misfit> {
        let author = author.map(|author| self.seat(author).ok_or(NO_SEAT)).transpose()?;
        let author = author.map(|seat| seat.person.clone());
        Puzzle::new(self.round.rules.game, author, sealed).map_err(|_| BAD_SECRET)
    }

    fn open_list(&mut self) -> Folded {
        let list = self.current_match.list().iter();
        let puzzles = list.map(|sealed| self.puzzle(self.round.setter, sealed));
        self.own_pace = Some(OwnPace::open(&self.round, puzzles.collect::<Result<_, _>>()?));
        Ok(())
    }

    fn deal(&mut self, player: Uuid, ranked: bool, deadline: Option<Millis>) -> Folded {
        let (person, dealt_at) =
            (self.seat(player).ok_or(NO_SEAT)?.person.clone(), self.changed_at);
        let round = self.round_mut(player)?;
        let board = round.puzzle_for(player).ok_or("deals with no secret")?.blank.clone();
        round.plays.push(Arc::new(Play {
            person,
            board,
            ranked,
            dealt_at,
            moved_at: dealt_at,
            deadline,
            end: None,
        }));
        Ok(())
    }

    fn end_play(&mut self, player: Uuid, reason: Reason) -> Folded {
        let at = self.changed_at;
        let play = self.play_mut(player)?;
        (play.end, play.deadline) = (Some((reason, at)), None);
        let play = self.round_of(player).plays.iter().find(|play| play.player() == player);
        let play = play.ok_or(NO_BOARD)?.clone();
        self.table_mut().count_board(&play);
        Ok(())
    }

    fn finish(&mut self, ending: Ending) -> Folded {
        for player in self.still_playing() {
            self.end_play(player, Reason::Ended)?;
        }
        let (at, ending) = (self.changed_at, Arc::new(ending));
        self.round.stage = Stage::Finished { at, ending: ending.clone() };
        let count = self.current_rounds().count() as u32;
        Arc::make_mut(&mut self.current_match).count_rounds(count, &ending.scorers, &self.round);
        if self.own_pace.is_none() {
            let recap = self.recap(&self.round, &self.round.plays().collect::<Vec<_>>());
            if self.is_on_new_history_page() {
                self.recent = Arc::default();
            }
            Arc::make_mut(&mut self.recent).push(Arc::new(recap));
        }
        Ok(())
    }

    fn open_round(&mut self, swap: bool) {
        self.round = self.round.next();
        self.vacant_since = self.changed_at;
        if swap && let Some(setter) = self.round.setter {
            self.round.setter = self.opponent(setter).map(Seat::id);
        }
        self.forget_rematches();
    }

    fn forget_rematches(&mut self) {
        for seat in &mut self.seats {
            seat.withdraw_rematch();
            seat.waiting_since = None;
        }
    }

    fn extend(&mut self, millis: Millis) -> Folded {
        if let Stage::Setting { due } = &mut self.round.stage {
            *due = due.saturating_add(millis);
        }
        for player in self.still_playing() {
            let deadline = &mut self.play_mut(player)?.deadline;
            *deadline = deadline.map(|deadline| deadline.saturating_add(millis));
        }
        Ok(())
    }

    fn still_playing(&self) -> Vec<Uuid> {
        self.open_plays().map(Play::player).collect()
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        &mut Arc::make_mut(&mut self.current_match).table
    }

    pub(super) fn seat_mut(&mut self, player: Uuid) -> Result<&mut Seat, Misfit> {
        self.seats.iter_mut().find(|seat| seat.id() == player).ok_or(NO_SEAT)
    }

    fn round_mut(&mut self, player: Uuid) -> Result<&mut Round, Misfit> {
        self.seat(player).ok_or(NO_SEAT)?;
        match &mut self.own_pace {
            Some(own) => own.round_mut(player).ok_or("goes past the end of the list"),
            None => Ok(&mut self.round),
        }
    }

    fn play_mut(&mut self, player: Uuid) -> Result<&mut Play, Misfit> {
        self.round_mut(player)?.play_mut(player).ok_or(NO_BOARD)
    }
}

//! Deciding a command. The decision is worked out on a copy of the room, so that each step sees
//! the effect of the last, and a refusal or a failed commit leaves the room itself untouched.

use uuid::Uuid;

use super::apply::Misfit;
use super::event::{Entry, Event};
use super::refusal::{ErrorCode, Refusal};
use super::view::Phase;
use super::{Action, Command, Context, Opening, Room, RoomCode, Side, Step};

/// An entry to store, and the room that it makes.
pub struct Change {
    pub entry: Entry,
    pub room: Room,
}

pub(super) type Decided = Result<(), Refusal>;

pub(super) struct Draft<'a> {
    pub room: Room,
    pub context: Context<'a>,
    events: Vec<Event>,
}

impl Room {
    pub fn open(code: RoomCode, opening: &Opening, context: Context) -> Result<Change, Refusal> {
        let room = Self::unopened(code, &opening.charter).map_err(broken)?;
        let mut draft = Draft::of(room, context);
        draft.emit(Event::Created(opening.charter.clone()))?;
        draft.seat_founders(opening)?;
        Ok(draft.into_change())
    }

    /// Gives `None` when the command is in order and has nothing to change.
    pub fn decide(&self, command: &Command, context: Context) -> Result<Option<Change>, Refusal> {
        let mut draft = Draft::of(self.clone(), context);
        match command {
            Command::Join(newcomer) => draft.join(newcomer),
            Command::Act(player, action) => draft.act(*player, action),
            Command::Tick => draft.tick(),
            Command::Extend(millis) => draft.emit(Event::Extended { millis: *millis }),
        }?;
        Ok((!draft.events.is_empty()).then(|| draft.into_change()))
    }
}

impl<'a> Draft<'a> {
    fn of(mut room: Room, context: Context<'a>) -> Self {
        room.seq += 1;
        room.changed_at = room.changed_at.max(context.now);
        Self { room, context, events: Vec::new() }
    }

    fn into_change(self) -> Change {
        let entry = Entry { seq: self.room.seq, at: self.room.changed_at, events: self.events };
        Change { entry, room: self.room }
    }

    fn act(&mut self, player: Uuid, action: &Action) -> Decided {
        match *action {
            Action::SetSecret { ref secret, ref hint, salt, round } => {
                self.set_secret(player, secret, hint.as_deref(), salt, round)
            }
            Action::Guess { ref guess, turn } => self.guess(player, guess, turn),
            Action::Step { step: Step::Start, round } => self.start(player, round),
            Action::Step { step: Step::End, round } => self.end(player, round),
            Action::Step { step: Step::Rematch, round } => self.rematch(player, round),
            Action::Step { step: Step::Resign, round } => self.resign(player, round),
            Action::Step { step: Step::Claim, round } => self.claim(player, round),
            Action::Leave => self.unseat(player),
            Action::AddBot { player: bot, level } => self.add_bot(player, bot, level),
            Action::Chat { ref text } => self.chat(player, text),
            Action::Configure { chat, locked } => self.configure(player, chat, locked),
            Action::Remove { player: target } => self.remove(player, target),
        }
    }

    pub fn emit(&mut self, event: Event) -> Decided {
        self.room.fold(&event).map_err(broken)?;
        self.events.push(event);
        Ok(())
    }

    pub fn require_seat(&self, player: Uuid) -> Result<Side, Refusal> {
        let side = self.room.seat(player).map(|seat| seat.side);
        side.ok_or_else(|| ErrorCode::WrongRole.because("a spectator cannot do that"))
    }

    pub fn require_side(&self, player: Uuid, side: Side) -> Decided {
        let cause = match side {
            Side::Setter => "only the setter can do that",
            Side::Guesser => "only a guesser can do that",
        };
        ErrorCode::WrongRole.unless(self.require_seat(player)? == side, cause)
    }

    /// Checks the round that a request names, if any, and then the phase.
    pub fn require_moment(&self, round: Option<u32>, phases: &[Phase]) -> Decided {
        let (number, phase) = self.room.milestone();
        let is_current = round.is_none_or(|round| round == number);
        ErrorCode::StaleTurn.unless(is_current, format_args!("this is round {number}"))?;
        let cause = match phase {
            Phase::Waiting => "the round has not started",
            Phase::Setting => "the secret has not been set",
            Phase::Guessing => "the round is in play",
            Phase::Finished => "the round is over",
        };
        ErrorCode::WrongPhase.unless(phases.contains(&phase), cause)
    }

    /// Guards every change that could be repeated without end.
    pub fn require_space(&self) -> Decided {
        ErrorCode::RoomExhausted.unless(
            self.room.seq <= self.context.policy.max_changes,
            "this room has stored all the changes that it may; open a new one",
        )
    }
}

/// A decision that does not fit its own room is a bug, and must not reach the store.
fn broken(misfit: Misfit) -> Refusal {
    ErrorCode::Unavailable.because(format_args!("internal error: the change {misfit}"))
}

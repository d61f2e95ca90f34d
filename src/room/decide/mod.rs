//! Deciding a command. The decision is worked out on a copy of the room, so that each step sees
//! the effect of the last, and a refusal or a failed commit leaves the room itself untouched.

pub mod command;
mod hosting;
mod own_pace;
mod playing;
mod roster;
mod rounds;
mod seating;
mod setting;

use std::sync::Arc;

use uuid::Uuid;

use crate::protocol::{ErrorCode, Reason, Refusal, RequestType, RoomCode};
use crate::room::model::format::Pace;
use crate::room::model::judging::RoundEnd;
use crate::room::model::own_pace::OwnPace;
use crate::room::model::permissions::{Denial, Permit};
use crate::room::record::apply::Misfit;
use crate::room::record::event::{EarlyEnd, Entry, Event};
use crate::room::record::stored_rules::{StoredRulesV1, StoredRulesV2};
use crate::room::{Action, Command, Context, Opening, Room, Step, ValidRules};

/// An entry to store, and the room that it makes.
pub struct Change {
    pub entry: Entry,
    pub room: Arc<Room>,
}

type Decided = Result<(), Refusal>;

struct Draft<'a> {
    room: Room,
    context: Context<'a>,
    events: Vec<Event>,
}

impl Room {
    pub fn open(code: RoomCode, opening: &Opening, context: Context) -> Result<Change, Refusal> {
        opening.rules.require_open_day(context.date)?;
        let public = opening.public && context.policy.allows_strangers;
        let stored = StoredRulesV1::new(&opening.rules, public, opening.quick);
        let mut draft = Draft::of(Self::unopened(code, &stored).map_err(broken)?, context);
        draft.emit(Event::Created(stored))?;
        if *draft.room.rules() != opening.rules {
            draft.emit_rules(&opening.rules, Event::RulesSet)?;
        }
        draft.seat_founders(opening)?;
        Ok(draft.into_change())
    }

    /// Gives `None` when the command is in order and has nothing to change.
    pub fn decide(&self, command: &Command, context: Context) -> Result<Option<Change>, Refusal> {
        if let Command::Act(player, action) = command {
            self.check(*player, action, context)?;
        }
        let mut draft = Draft::of(self.clone(), context);
        match command {
            Command::Join(newcomer) => draft.join(newcomer),
            Command::Act(player, action) => draft.act(*player, action),
            Command::Tick => draft.tick(),
            Command::Extend(millis) => draft.emit(Event::Extended { millis: *millis }),
        }?;
        Ok((!draft.events.is_empty()).then(|| draft.into_change()))
    }

    /// Checks the role, then the turn or round that the request names, and then the phase.
    fn check(&self, player: Uuid, action: &Action, context: Context) -> Decided {
        let viewer = self.viewer(player);
        let permit = |kind| viewer.permit(kind, context);
        let permit: Permit = match *action {
            Action::SetSecret { replace: true, .. } => viewer.may_replace_secret(),
            Action::RematchWith { .. } => permit(RequestType::Rematch).and(viewer.may_set_next()),
            Action::Rename { player: Some(other), .. } if other != player => viewer.hosts(),
            Action::SetRoster { .. } | Action::Release { .. } => viewer.keeps_roster(),
            Action::Configure { game: Some(_), .. } | Action::Configure { rules: Some(_), .. } => {
                viewer.hosts().and(viewer.between_rounds())
            }
            _ => permit(action.kind()),
        };
        if let Err(denial @ Denial { code: ErrorCode::WrongRole, .. }) = permit {
            return Err(denial.into());
        }
        let (unit, named, current) = match *action {
            Action::Guess { turn, .. } => ("turn", turn, viewer.turn()),
            Action::SetSecret { round, .. }
            | Action::Step { round, .. }
            | Action::RematchWith { round, .. }
            | Action::Configure { round, .. } => {
                ("round", round.map(u64::from), viewer.round.number.into())
            }
            _ => return Ok(permit?),
        };
        let is_current = named.is_none_or(|named| named == current);
        ErrorCode::StaleTurn.unless(is_current, format_args!("this is {unit} {current}"))?;
        Ok(permit?)
    }
}

impl Action {
    pub(super) fn kind(&self) -> RequestType {
        match self {
            Self::SetSecret { .. } => RequestType::SetSecret,
            Self::SetList { .. } => RequestType::SetList,
            Self::Guess { .. } => RequestType::Guess,
            Self::Step { step: Step::Start, .. } => RequestType::Start,
            Self::Step { step: Step::End, .. } => RequestType::End,
            Self::Step { step: Step::Rematch, .. } | Self::RematchWith { .. } => {
                RequestType::Rematch
            }
            Self::Step { step: Step::Resign, .. } => RequestType::Resign,
            Self::Step { step: Step::Claim, .. } => RequestType::Claim,
            Self::Leave | Self::MoveTo(_) => RequestType::Leave,
            Self::AddBot { .. } => RequestType::AddBot,
            Self::Chat { .. } => RequestType::Chat,
            Self::Configure { .. } | Self::SetRoster { .. } | Self::Release { .. } => {
                RequestType::Configure
            }
            Self::Remove { .. } => RequestType::Remove,
            Self::Rename { .. } => RequestType::Rename,
        }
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
        Change { entry, room: Arc::new(self.room) }
    }

    /// Carries out an action that the player is permitted.
    fn act(&mut self, player: Uuid, action: &Action) -> Decided {
        let is_own_pace = self.room.shape().pace == Pace::Own;
        match *action {
            Action::Step { step: Step::Start, .. } if is_own_pace => self.open_list(),
            Action::Step { step: Step::Rematch, .. } if is_own_pace => self.move_on(player),
            Action::Step { step: Step::End, .. } if is_own_pace => self.close_list(),
            Action::SetSecret { ref typed, salt, .. } => self.set_secret(player, typed, salt),
            Action::SetList { ref secrets, from } => self.set_list(secrets, from),
            Action::Guess { ref guess, .. } => self.guess(player, guess),
            Action::Step { step: Step::Start, .. } => self.begin_guessing(),
            Action::Step { step: Step::End, .. } => self.finish(RoundEnd::Stopped(Reason::Ended)),
            Action::Step { step: Step::Rematch, .. } => self.rematch(player),
            Action::RematchWith { ref typed, salt, .. } => {
                self.hide_next_secret(player, typed, salt)?;
                self.rematch(player)
            }
            Action::Step { step: Step::Resign, .. } => self.resign(player),
            Action::Step { step: Step::Claim, .. } => self.claim(player),
            Action::Leave => self.unseat(player, EarlyEnd::Left),
            Action::MoveTo(room) => self.move_to(player, room),
            Action::AddBot { player, level } => self.add_bot(player, level),
            Action::Chat { ref text } => self.chat(player, text),
            Action::Configure { chat, locked, game, ref rules, ref title, .. } => {
                self.change_rules(game, rules.as_deref())?;
                self.set_title(title.as_deref())?;
                self.configure(chat, locked)
            }
            Action::SetRoster { ref names } => self.set_roster(names),
            Action::Release { player: target } => self.release(player, target),
            Action::Remove { player: target } => self.remove(player, target),
            Action::Rename { ref name, player: other } => {
                self.rename(player, other.unwrap_or(player), name)
            }
        }
    }

    fn emit(&mut self, event: Event) -> Decided {
        self.room.fold(&event).map_err(broken)?;
        self.events.push(event);
        Ok(())
    }

    /// Stores rules with the `event` that sets or proposes them.
    fn emit_rules(&mut self, rules: &ValidRules, event: fn(StoredRulesV2) -> Event) -> Decided {
        let (stored, added) = rules.stored();
        self.emit(event(stored))?;
        added.into_iter().try_for_each(|rule| self.emit(Event::RuleAdded(rule)))
    }

    /// Guards every change that could be repeated without end.
    fn require_space(&self) -> Decided {
        let uncounted = self.room.own_pace.as_ref().map_or(0, OwnPace::moves);
        ErrorCode::RoomExhausted.unless(
            self.room.seq - uncounted <= self.context.policy.max_changes,
            "this room has stored all the changes that it may; open a new one",
        )
    }
}

/// A decision that does not fit its own room is a bug, and must not reach the store.
fn broken(misfit: Misfit) -> Refusal {
    ErrorCode::Unavailable.because(format_args!("internal error: the change {misfit}"))
}

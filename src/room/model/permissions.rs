//! What each person may ask for. The same checks refuse a request and give a state its `can`, so the
//! two cannot disagree.

use uuid::Uuid;

use super::format::{Lead, Pace, Setters};
use super::round::Play;
use super::viewer::Viewer;
use crate::protocol::ErrorCode::{self, *};
use crate::protocol::{Phase, Refusal, RequestType, Role};
use crate::room::{Context, Room};

/// A refusal that allocates nothing, since a state's `can` checks every type of request.
#[derive(Clone, Copy)]
pub struct Denial {
    pub code: ErrorCode,
    message: &'static str,
}

pub type Permit = Result<(), Denial>;

impl From<Denial> for Refusal {
    fn from(Denial { code, message }: Denial) -> Self {
        code.because(message)
    }
}

fn require(holds: bool, code: ErrorCode, message: &'static str) -> Permit {
    if holds { Ok(()) } else { Err(Denial { code, message }) }
}

impl Room {
    /// Whether someone may make a request of this type now.
    pub fn permit(&self, player: Uuid, kind: RequestType, context: Context) -> Result<(), Refusal> {
        Ok(self.viewer(player).permit(kind, context)?)
    }
}

impl RequestType {
    pub(crate) const ALL: [Self; 15] = {
        use RequestType::*;
        [
            SetSecret, SetList, Guess, Start, End, Resign, Rematch, Claim, Leave, AddBot, Chat,
            Configure, Remove, Rename, Close,
        ]
    };
}

impl Viewer<'_> {
    pub fn can(&self, context: Context) -> Vec<RequestType> {
        let mut can = RequestType::ALL.to_vec();
        can.retain(|&kind| self.permit(kind, context).is_ok());
        can
    }

    pub fn permit(&self, kind: RequestType, context: Context) -> Permit {
        let (room, shape) = (self.room, self.room.shape());
        match kind {
            RequestType::SetSecret => {
                self.may_replace_secret()?;
                let is_unset = self.round.puzzle_by(self.player).is_none();
                require(is_unset, WrongPhase, "the secret is already set")
            }
            RequestType::SetList => {
                let may = self.role == Role::Setter && shape.has_standing_setter();
                require(may, WrongRole, "only the setter of a party or a challenge has a list")?;
                self.between_rounds()?;
                let message = "the next round begins a new match: open it first";
                require(room.match_survives(), WrongPhase, message)
            }
            RequestType::Guess => {
                self.is(Role::Guesser, "only a guesser can do that")?;
                self.during(&[Phase::Guessing])?;
                require(self.play.is_some_and(Play::is_open), WrongPhase, "your board has ended")
            }
            RequestType::Start => {
                self.leads()?;
                self.during(&[Phase::Waiting])?;
                require(self.round.has_its_secrets(), WrongPhase, "set the secret first")?;
                let has_company = room.seats.len() > 1 || shape.pace == Pace::Own;
                require(has_company, WrongPhase, "nobody else has come yet")
            }
            RequestType::End => {
                self.leads()?;
                require(shape.lead == Lead::Leader, WrongRole, "a round of two cannot be ended")?;
                self.during(&[Phase::Guessing])
            }
            RequestType::Resign => {
                self.takes_part()?;
                self.during(&[Phase::Setting, Phase::Guessing])?;
                require(self.play.is_none_or(Play::is_open), WrongPhase, "your board has ended")
            }
            RequestType::Rematch => {
                self.takes_part()?;
                if (shape.lead, shape.pace) == (Lead::Leader, Pace::Together) {
                    self.leads()?;
                }
                self.during(&[Phase::Finished])?;
                let has_more = shape.pace == Pace::Together || !self.is_match_over();
                require(has_more, WrongPhase, "the challenge has no more secrets for you")
            }
            RequestType::Claim => {
                self.is_seated()?;
                let is_due = self.claim(context).is_some_and(|claim| claim.from <= context.now);
                require(is_due, WrongPhase, "nobody has kept you waiting for long enough")
            }
            RequestType::AddBot => {
                self.is_seated()?;
                require(room.stays_for_two(), BadRequest, "a `bot` plays only in a room of two")?;
                require(room.has_free_seat(), RoomFull, "every seat is taken")
            }
            RequestType::Chat => {
                let message = "only those who are still playing the round may chat until it ends";
                require(!self.could_spoil(), WrongRole, message)?;
                require(room.has_chat(context), ChatOff, "the chat is off in this room")
            }
            RequestType::Configure | RequestType::Remove | RequestType::Close => self.hosts(),
            RequestType::Rename => self.may_rename_self(context),
            RequestType::Leave => Ok(()),
            RequestType::Unknown => require(false, BadRequest, "there is no such request"),
        }
    }

    pub fn may_replace_secret(&self) -> Permit {
        self.is(Role::Setter, "only the setter can do that")?;
        let message = "a challenge takes its secrets as a list: send `set_list`";
        require(self.room.shape().pace == Pace::Together, WrongRole, message)?;
        self.during(&[Phase::Waiting, Phase::Setting])
    }

    pub fn may_set_next(&self) -> Permit {
        require(self.sets_next(), WrongRole, "only one of two who sets next can send a `secret`")
    }

    pub fn between_rounds(&self) -> Permit {
        self.during(&[Phase::Waiting, Phase::Setting, Phase::Finished])?;
        require(self.room.own_pace.is_none(), WrongPhase, "a challenge has only one match")
    }

    pub fn hosts(&self) -> Permit {
        require(self.room.host() == Some(self.player), WrongRole, "only the host can do that")
    }

    pub fn keeps_roster(&self) -> Permit {
        self.hosts()?;
        let are_groups = self.room.rules().is_for_group() && self.room.upcoming().is_for_group();
        require(are_groups, BadRequest, "only a party, a group's race or a challenge has a roster")
    }

    /// Everyone reads a name, so while a group guesses it is guarded as a line of chat is. One who
    /// has made no guess yet has nothing to tell, and may mend a slip.
    fn may_rename_self(&self, context: Context) -> Permit {
        let room = self.room;
        let is_given =
            room.roster.holder(self.player).is_some() || room.names.is_fixed(self.player);
        require(
            !is_given || room.host() == Some(self.player),
            WrongRole,
            "only the host can change your name",
        )?;
        let is_group_guessing =
            room.rules().is_for_group() && room.round.phase() == Phase::Guessing;
        let is_fresh = self.play.is_some_and(|play| play.ranked && play.is_untouched())
            && (room.own_pace.is_none() || self.rounds_played() == 0);
        match is_group_guessing && !is_fresh && self.role != Role::Setter {
            true => self.permit(RequestType::Chat, context),
            false => Ok(()),
        }
    }

    /// Whether this person may know a secret that a group is still racing for: they have finished,
    /// or came late and may be a solver who left, or have no seat.
    fn could_spoil(&self) -> bool {
        let shape = self.room.shape();
        let is_race_on =
            (shape.lead, shape.pace, self.phase) == (Lead::Leader, Pace::Together, Phase::Guessing);
        let is_playing = self.play.is_some_and(|play| play.is_open() && play.ranked);
        is_race_on && !is_playing && self.role != Role::Setter
    }

    fn is_seated(&self) -> Permit {
        require(self.seat.is_some(), WrongRole, "a spectator cannot do that")
    }

    fn is(&self, role: Role, message: &'static str) -> Permit {
        self.is_seated()?;
        require(self.role == role, WrongRole, message)
    }

    fn takes_part(&self) -> Permit {
        match self.room.shape().pace {
            Pace::Together => self.is_seated(),
            Pace::Own => self.is(Role::Guesser, "only a guesser can do that"),
        }
    }

    fn leads(&self) -> Permit {
        match self.room.shape().setters {
            Setters::Server => self.hosts(),
            Setters::One | Setters::Each => self.is(Role::Setter, "only the setter can do that"),
        }
    }

    fn during(&self, phases: &[Phase]) -> Permit {
        let message = match self.phase {
            Phase::Waiting => "the round has not started",
            Phase::Setting => "the secret has not been set",
            Phase::Guessing => "the round is in play",
            Phase::Finished => "the round is over",
        };
        require(phases.contains(&self.phase), WrongPhase, message)
    }
}

//! How the formats differ. Once its rules are checked, a room asks a [`Shape`] and names no format.

use serde::{Deserialize, Serialize};

use crate::protocol::{BoardOutcome, Format};
use crate::room::model::rules::ValidRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub setters: Setters,
    pub lead: Lead,
    pub pace: Pace,
    pub scoring: Scoring,
    pub boards: Boards,
}

/// Who sets the secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setters {
    One,
    /// Each player, for the other.
    Each,
    Server,
}

/// What begins the guessing, and who opens the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lead {
    /// Two seats. Guessing begins when both are taken and ready, and both ask for the next round.
    Consent,
    /// One person's `start` and `rematch`: the setter's or, where there is none, the host's.
    Leader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Together,
    /// Every round of a list is open at once, and each guesser goes through them alone.
    Own,
}

impl Pace {
    /// What became of a secret for someone who never touched it.
    pub fn without_board(self) -> BoardOutcome {
        match self {
            Self::Together => BoardOutcome::Absent,
            Self::Own => BoardOutcome::NotReached,
        }
    }
}

/// Who scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The guesser for solving, and else the setter. There is nobody to rank.
    Side,
    /// Each solver, and the setter if there is none.
    Solvers,
    /// The solved board with the fewest misses. A tie is a draw.
    FewestMisses,
    /// The same, but the quicker board takes a tie.
    FewestMissesSoonest,
}

/// Who sees a board in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Open,
    /// Its guesser alone, because others have the same secret to find.
    Private,
}

impl ValidRules {
    pub fn shape(&self) -> Shape {
        use self::Boards::*;
        use self::Lead::*;
        use self::Pace::*;
        use self::Scoring::*;
        use self::Setters::*;
        let (setters, lead, pace, scoring, boards) = match (self.format, self.guessers) {
            (Format::Classic, 1) => (One, Consent, Together, Side, Open),
            (Format::Classic, _) => (One, Leader, Together, Solvers, Private),
            (Format::Duel, _) => (Each, Consent, Together, FewestMisses, Open),
            // Where nobody need hurry, the quicker board is only that of whoever came first.
            (Format::Race, 2) if self.relaxed => (Server, Consent, Together, FewestMisses, Private),
            (Format::Race, 2) => (Server, Consent, Together, FewestMissesSoonest, Private),
            (Format::Race, _) => (Server, Leader, Together, FewestMissesSoonest, Private),
            (Format::Challenge, _) => (One, Leader, Own, Solvers, Private),
        };
        Shape { setters, lead, pace, scoring, boards }
    }

    pub fn seats(&self) -> usize {
        match self.shape().setters {
            Setters::One => usize::from(self.guessers) + 1,
            Setters::Each => 2,
            Setters::Server => self.guessers.into(),
        }
    }

    /// Whether it is a party, a race of three or more, or a challenge.
    pub fn is_for_group(&self) -> bool {
        self.shape().lead == Lead::Leader && !self.is_solo()
    }

    /// Whether the room has one seat, so that its rounds wait for nobody.
    pub fn is_solo(&self) -> bool {
        self.seats() == 1
    }
}

impl Shape {
    /// How many secrets people must set before guessing can begin.
    pub fn secrets_awaited(self) -> usize {
        match self.setters {
            Setters::One => 1,
            Setters::Each => 2,
            Setters::Server => 0,
        }
    }

    /// Whether the same person sets round after round, and so stands outside the table and may
    /// bring a list.
    pub fn has_standing_setter(self) -> bool {
        self.setters == Setters::One && self.lead == Lead::Leader
    }

    /// Whether there are boards to compare.
    pub fn is_ranked(self) -> bool {
        self.scoring != Scoring::Side
    }
}

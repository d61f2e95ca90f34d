//! How a request can fail.

use crate::protocol::{ErrorCode, Refusal};
use crate::room::event::Damage;
use crate::store::StoreError;

#[derive(Clone, Debug)]
pub enum Failure {
    Refused(Refusal),
    /// The request may have been stored. No reply would be honest, so the connection is closed
    /// and the client finds out when it resumes.
    InDoubt,
}

impl Failure {
    pub fn no_such_room() -> Self {
        ErrorCode::RoomNotFound.because("no room has that code").into()
    }

    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            Self::InDoubt => None,
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Damage> for Failure {
    fn from(damage: Damage) -> Self {
        tracing::error!(%damage, "the room is damaged");
        ErrorCode::Unavailable.because("this room's record is damaged").into()
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        tracing::debug!(%error, "the store failed a request");
        match error {
            StoreError::Unavailable(_) => ErrorCode::Unavailable
                .because("the server cannot reach its store; try again")
                .into(),
            StoreError::InDoubt(_) => Self::InDoubt,
            StoreError::Damaged(damage) => damage.into(),
        }
    }
}

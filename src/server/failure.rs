//! How a request can fail.

use super::limits::Wait;
use super::work::WorkError;
use crate::protocol::{ErrorCode, Refusal};
use crate::room::Damage;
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

impl Wait {
    /// The only way to make a `rate_limited`, so that each says when to try again.
    pub fn because(self, cause: &str) -> Failure {
        let retry_in_ms = Some(self.millis());
        Refusal { retry_in_ms, ..ErrorCode::RateLimited.because(cause) }.into()
    }
}

impl From<Wait> for Failure {
    fn from(wait: Wait) -> Self {
        wait.because("too much is being asked at once; try again shortly")
    }
}

impl From<WorkError> for Failure {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Busy(wait) => wait.into(),
            WorkError::Panicked => {
                ErrorCode::Unavailable.because("the server failed at that").into()
            }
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
            StoreError::Full => ErrorCode::Unavailable
                .because("the server's storage is full: games go on, with no new rooms and no chat")
                .into(),
            StoreError::InDoubt(_) => Self::InDoubt,
            StoreError::Damaged(damage) => damage.into(),
        }
    }
}

//! Why a connection ends, and the close frame that says so.

use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Utf8Bytes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    /// The client closed it, or can no longer be written to.
    Gone,
    Silent,
    BrokenFrame,
    NotUtf8,
    TooBig,
    Failed,
    Stopping,
    /// Its seat is in another room now. Only the answer to a `resume` can tell a client that.
    Moved,
    TooSlow,
}

impl Close {
    pub fn frame(self) -> Option<CloseFrame> {
        let (code, reason) = match self {
            Self::Gone => return None,
            Self::Silent => (CloseCode::Away, "no answer to pings"),
            Self::BrokenFrame => (CloseCode::Protocol, "broken frame"),
            Self::NotUtf8 => (CloseCode::Invalid, "invalid UTF-8"),
            Self::TooBig => (CloseCode::Size, "message too big"),
            Self::Failed => (CloseCode::Error, "resume to see where the room stands"),
            Self::Stopping => (CloseCode::Restart, "the server is restarting; come back"),
            Self::Moved => (CloseCode::Restart, "your seat has moved; resume to follow it"),
            Self::TooSlow => (CloseCode::Again, "reading too slowly"),
        };
        Some(CloseFrame { code, reason: Utf8Bytes::from_static(reason) })
    }
}

impl From<Error> for Close {
    fn from(error: Error) -> Self {
        match error {
            Error::Capacity(_) => Self::TooBig,
            Error::Utf8(_) => Self::NotUtf8,
            Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => Self::Gone,
            Error::Protocol(_) => Self::BrokenFrame,
            _ => Self::Gone,
        }
    }
}

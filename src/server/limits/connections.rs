//! The connections of one address. A player keeps one WebSocket, but their browser opens six more
//! connections for the page and leaves them idle, so the two kinds are counted apart.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Limits, permits};

/// With the default limit, every browser of a school can be loading the page at the same moment.
const HTTP_SLOTS_PER_SOCKET: usize = 2;

pub struct Connections {
    sockets: Arc<Semaphore>,
    http: Arc<Semaphore>,
    /// The HTTP slots that idle connections must leave free: three in four.
    spare: usize,
}

impl Connections {
    pub(super) fn new(limits: &Limits) -> Self {
        let sockets = limits.max_connections_per_address;
        let http = permits(limits, sockets.saturating_mul(HTTP_SLOTS_PER_SOCKET));
        let slots = http.available_permits();
        Self { sockets: permits(limits, sockets), http, spare: slots - slots / 4 }
    }

    pub fn socket_slot(&self) -> Option<OwnedSemaphorePermit> {
        self.sockets.clone().try_acquire_owned().ok()
    }

    /// There is none while no WebSocket could follow, so that a person reads why instead of getting
    /// a page that cannot connect.
    pub fn http_slot(&self) -> Option<OwnedSemaphorePermit> {
        let has_socket = self.sockets.available_permits() > 0;
        has_socket.then(|| self.http.clone().try_acquire_owned().ok())?
    }

    /// Whether a connection that falls idle must give way.
    pub fn is_crowded(&self) -> bool {
        self.http.available_permits() < self.spare
    }
}
